// The course of the match as a graph, which the reader can press or drag to move about.

/** @import { Frame } from "./model.js" */
import { bottomOf, opponent, token } from "./board.js";
import { byId, fill, html, svg } from "./dom.js";
import { isMistake, markSign } from "./marks.js";

const FULL = 1000;

/** @type {(frames: Frame[], at: number, go: (frame: Frame) => void) => void} */
export function drawGraph(frames, at, go) {
  const [graph, current] = [byId("graph"), frames[at]];
  const bottom = bottomOf(current);
  /** @type {(index: number) => number} */
  const across = (index) => (FULL * (index + 0.5)) / frames.length;
  // The bottom player's share rises from the bottom.
  let latest = FULL / 2;
  const heights = frames.map(({ step }) => {
    latest = step.level?.[0] ?? latest;
    return bottom === 0 ? FULL - latest : latest;
  });
  const line = `M0 ${heights[0]}${heights.map((y, index) => `L${across(index)} ${y}`).join("")}H${FULL}`;
  /** @type {(x: number, y: number) => string} */
  const place = (x, y) => `left:${(100 * x) / FULL}%;top:${(100 * y) / FULL}%`;

  const starts = frames.flatMap(({ game, step }, index) =>
    step === game.steps[0] ? [across(index - 0.5)] : [],
  );
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${FULL} ${FULL}`, preserveAspectRatio: "none" },
    svg("path", { class: `share-${opponent(bottom)}`, d: `${line}V0H0Z` }),
    svg("path", { class: `share-${bottom}`, d: `${line}V${FULL}H0Z` }),
    svg("path", {
      class: "grid",
      d: `M0 ${FULL / 2}H${FULL}${starts.map((x) => `M${x} 0V${FULL}`).join("")}`,
    }),
    svg("path", { class: "cursor", d: `M${across(at)} 0V${FULL}` }),
  );
  const signs = frames.flatMap(({ step }, index) => {
    const mark = step.marks?.find((mark) => isMistake(mark) && mark !== "error");
    const style = place(across(index), step.player === bottom ? FULL : 0);
    return mark ? [html("span", { class: "pin", style }, markSign(mark))] : [];
  });
  fill(graph, [picture, ...signs, html("span", { class: "pin dot", style: place(across(at), heights[at]) })]);

  const words = frames.findLast(({ step }, index) => index <= at && step.level)?.step.level?.[1];
  fill(byId("graph-title"), [token(bottom), current.match.graph, html("b", {}, words)]);
  graph.setAttribute("aria-valuemax", `${frames.length}`);
  graph.setAttribute("aria-valuenow", `${at + 1}`);
  graph.setAttribute("aria-valuetext", current.step.caption);

  /** @type {(event: PointerEvent) => void} */
  const follow = (event) => {
    const { left, width } = graph.getBoundingClientRect();
    const frame = frames[Math.floor(((event.clientX - left) / width) * frames.length)];
    if (event.buttons === 1 && frame && frame !== current) go(frame);
  };
  graph.onpointermove = follow;
  graph.onpointerdown = (event) => {
    graph.setPointerCapture(event.pointerId);
    follow(event);
  };
}

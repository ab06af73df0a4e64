// The list beside the board: a game's moves, or mistakes from the worst down.

/** @import { Frame } from "./model.js" */
import { token } from "./board.js";
import { button, byId, fill, html } from "./dom.js";
import { markSign } from "./marks.js";

/** @type {(frame: Frame, label: string, withLoss: boolean) => (HTMLElement | false | undefined)[]} */
function moveParts({ match, step }, label, withLoss) {
  const { player, dice, words, marks = [], decision } = step;
  return [
    html("span", { class: "row" }, label),
    player !== undefined && token(player),
    player !== undefined && html("span", { class: "unseen" }, match.names[player]),
    dice ? html("b", { class: "dice" }, dice) : undefined,
    html("span", { class: "words" }, words),
    ...(withLoss && decision
      ? [html("span", { class: "loss" }, decision.loss), markSign(decision.grade)]
      : marks.map(markSign)),
  ];
}

/** @type {(frames: Frame[], current: Frame, isRanking: boolean, go: (frame: Frame) => void) => void} */
export function drawMoves(frames, current, isRanking, go) {
  const list = byId("moves");
  // The list is one stop for the Tab key, and the arrow keys move within it.
  const stop = frames.includes(current) ? current : frames[0];
  const items = frames.map((frame, index) => {
    const { row } = frame.step;
    const label = isRanking ? index + 1 : row !== frames[index - 1]?.step.row && row;
    const state = frame === stop ? { id: "current-move" } : { tabindex: -1 };
    const choose = () => {
      go(frame);
      byId("current-move").focus({ preventScroll: true });
    };
    const attributes = { ...state, class: "move", "aria-current": frame === current, click: choose };
    return html("li", {}, button(attributes, ...moveParts(frame, `${label || ""}`, isRanking)));
  });
  fill(list, items);
  const item = items[frames.indexOf(stop)];
  if (!item) return;
  // Only the list scrolls, and never the page, so that the board stays in sight.
  const margin = 2 * item.offsetHeight;
  const least = item.offsetTop + item.offsetHeight + margin - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, least), item.offsetTop - margin);
}

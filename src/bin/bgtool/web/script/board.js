// Draws a board from the pieces and arrows that bgtool has placed, as it is or mirrored.

/** @import { Child } from "./dom.js" */
/** @import { BoardPiece, DrawnPlay, ReplayStep } from "./model.js" */
/** @import { Commands, Frame } from "./view.js" */
import { byId, fill, html, svg } from "./dom.js";
import { redraw, seating } from "./shell.js";
import { page } from "./unpack.js";

/** @typedef {{ play: DrawnPlay | null, tone: "played" | "other" | "illegal" }} ShownPlay */

/** @type {(player: number) => number} */
export const opponent = (player) => 1 - player;

/** @type {(frame: Frame) => number} */
export const bottomOf = ({ match }) => (seating.turned ? opponent(match.bottom) : match.bottom);

/** @type {(player: number) => HTMLElement} */
export const token = (player) => html("span", { class: `token player-${player}`, "aria-hidden": true });

/** Turns what bgtool has laid out, with player 1 at the bottom, to the reader's seat. @type {(bottom: number) => string} */
export function boardTransform(bottom) {
  const [xScale, xShift] = seating.mirrored ? [-1, page.board.width] : [1, 0];
  const [yScale, yShift] = bottom === 0 ? [-1, page.board.height] : [1, 0];
  return `matrix(${xScale} 0 0 ${yScale} ${xShift} ${yShift})`;
}

/** `bottom` is the player who sits there. @type {(step: ReplayStep, bottom: number, shown?: ShownPlay) => HTMLElement} */
export function boardPicture({ position, caption }, bottom, shown) {
  const { width, height, numbers, largeNumbers } = page.board;
  const across = seating.mirrored;
  const down = bottom === 0;
  const transform = boardTransform(bottom);
  /** @type {(pieces: BoardPiece[] | undefined) => SVGElement[]} */
  const placed = (pieces = []) =>
    pieces.map(([name, x, y, text]) => {
      const at = { x: across ? width - x : x, y: down ? height - y : y };
      return text
        ? svg("text", { class: name, dy: ".35em", ...at }, text)
        : svg("use", { href: `#${name}`, ...at });
    });
  const arrows = (shown?.play?.arrows ?? []).flatMap((d) => [
    svg("path", { class: "arrow-edge", d }),
    svg("path", { class: "arrow", d }),
  ]);
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": position?.xgid ?? caption },
    svg("use", { href: "#surface", transform }),
    position && svg("g", { class: "numbers" }, ...placed(numbers[position.onRoll])),
    position && svg("g", { class: "large-numbers" }, ...placed(largeNumbers[position.onRoll])),
    svg("g", { class: "pieces" }, ...placed(position?.pieces)),
    svg(
      "g",
      { class: `play ${shown?.tone ?? "played"}` },
      ...placed(shown?.play?.marks),
      svg("g", { transform }, ...arrows),
      ...placed(shown?.play?.counts),
    ),
    !position && svg("text", { class: "number", x: width / 2, y: height / 2 }, "This position is not known"),
  );
  return html("div", { class: "board" }, picture);
}

/** @type {(frame: Frame, player: number) => Child[]} */
function playerLine({ match, game, step }, player) {
  return [
    token(player),
    html(
      "span",
      { class: "who" },
      html("span", { class: step.player === player ? "name acting" : "name" }, match.names[player]),
      match.ratings && html("span", { class: "rating" }, match.ratings[player]),
    ),
    step.position && html("span", { class: "pips" }, `${step.position.pips[player]} pips`),
    html("span", { class: "score" }, (step.finalScores ?? game.scores)[player]),
  ];
}

/** Draws the board between its players, and gives the commands that turn it. @type {(frame: Frame, shown?: ShownPlay) => Commands} */
export function drawStage(frame, shown) {
  const bottom = bottomOf(frame);
  fill(byId("top-player"), playerLine(frame, opponent(bottom)));
  fill(byId("board"), [boardPicture(frame.step, bottom, shown)]);
  fill(byId("bottom-player"), playerLine(frame, bottom));
  return {
    turn() {
      seating.turned = !seating.turned;
      redraw();
    },
    mirror() {
      seating.mirrored = !seating.mirrored;
      redraw();
    },
  };
}

/** The play of a choice, or else the one made. @type {(step: ReplayStep, choice?: number) => ShownPlay} */
export function shownPlay({ decision, play, isIllegal }, choice) {
  if (decision && choice !== undefined && choice !== decision.made) {
    return { play: decision.choices[choice].play, tone: "other" };
  }
  return { play, tone: isIllegal ? "illegal" : "played" };
}

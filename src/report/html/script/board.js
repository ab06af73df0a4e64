// Draws a board from the pieces and arrows that bgtool has placed, as it is or mirrored.

/** @import { Commands, DrawnPlay, Frame, Piece, Player } from "./model.js" */
import { byId, fill, html, svg } from "./dom.js";
import { seating, thenRedraw } from "./shell.js";
import { page } from "./unpack.js";

/** @typedef {{ play: DrawnPlay | undefined, tone: "played" | "other" | "illegal" }} ShownPlay */

/** @type {(player: Player) => Player} */
export const opponent = (player) => (player === 0 ? 1 : 0);

/** @type {(frame: Frame) => Player} */
export const bottomOf = ({ match }) => (seating.turned ? opponent(match.bottom) : match.bottom);

/** @type {(player: Player) => HTMLElement} */
export const token = (player) => html("span", { class: `token player-${player}`, "aria-hidden": true });

/** @type {(frame: Frame, shown?: ShownPlay) => SVGElement} */
export function boardPicture(frame, shown) {
  const { width, height, numbers } = page;
  const { position, caption } = frame.step;
  const [across, down] = [seating.mirrored, bottomOf(frame) === 0];
  const transform = `matrix(${across ? -1 : 1} 0 0 ${down ? -1 : 1} ${across ? width : 0} ${down ? height : 0})`;
  /** @type {(pieces: Piece[] | undefined) => SVGElement[]} */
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
  const unknown = { class: "number", x: width / 2, y: height / 2 };
  return svg(
    "svg",
    {
      class: "board",
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": position?.xgid ?? caption,
    },
    svg("use", { href: "#surface", transform }),
    ...placed(position && numbers[position.onRoll]),
    svg("g", { class: "pieces" }, ...placed(position?.pieces)),
    svg(
      "g",
      { class: `play ${shown?.tone ?? "played"}` },
      ...placed(shown?.play?.marks),
      svg("g", { transform }, ...arrows),
      ...placed(shown?.play?.counts),
    ),
    !position && svg("text", unknown, "This position is not known"),
  );
}

/** @type {(frame: Frame, player: Player) => HTMLElement[]} */
function playerLine({ match, game, step }, player) {
  /** @type {(kind: string, text: string | undefined) => HTMLElement[]} */
  const part = (kind, text) => (text ? [html("span", { class: kind }, text)] : []);
  return [
    token(player),
    html("bdi", { class: step.player === player ? "name acting" : "name" }, match.names[player]),
    ...part("rating", match.ratings?.[player]),
    ...part("pips", step.position && `${step.position.pips[player]} pips`),
    ...part("score", game.scores[player]),
  ];
}

/** @type {(frame: Frame, shown?: ShownPlay) => Commands} */
export function drawStage(frame, shown) {
  fill(byId("top-player"), playerLine(frame, opponent(bottomOf(frame))));
  fill(byId("board"), [boardPicture(frame, shown)]);
  fill(byId("bottom-player"), playerLine(frame, bottomOf(frame)));
  return {
    turn: thenRedraw(() => {
      seating.turned = !seating.turned;
    }),
    mirror: thenRedraw(() => {
      seating.mirrored = !seating.mirrored;
    }),
  };
}

/** The play of a choice, or else the one made. @type {(frame: Frame, choice?: number) => ShownPlay} */
export function shownPlay({ step }, choice) {
  const other = choice === step.decision?.made ? undefined : step.decision?.choices[choice ?? -1];
  return other
    ? { play: other.play, tone: "other" }
    : { play: step.play, tone: step.illegal ? "illegal" : "played" };
}

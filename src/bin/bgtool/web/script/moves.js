// The list beside the board: a game's moves, mistakes from the worst down, or positions.

/** @import { Cursor } from "./cursor.js" */
/** @import { Child } from "./dom.js" */
/** @import { Frame } from "./view.js" */
import { token } from "./board.js";
import { button, byId, fill, html } from "./dom.js";
import { markSign } from "./marks.js";
import { revealBoard } from "./shell.js";

/** @type {(frame: Frame, label: string, isRanking: boolean) => Child[]} */
function moveParts({ match, step }, label, isRanking) {
  const { player, dice, words, marks, decision } = step;
  return [
    html("span", { class: "row" }, label),
    player !== null && token(player),
    player !== null && html("span", { class: "unseen" }, match.names[player]),
    dice && html("b", { class: "dice" }, dice),
    html("span", { class: "words" }, words),
    ...(isRanking && decision
      ? [html("span", { class: "loss" }, decision.loss), markSign(decision.mark)]
      : marks.map(markSign)),
  ];
}

/** The rows are built once for each list, so that a step costs the same however long the list is. */
export class MoveList {
  /** @type {Frame[]} */
  #frames = [];
  #isRanking = false;
  /** @type {HTMLElement | undefined} */
  #marked;

  /** @param {Cursor} cursor */
  constructor(cursor) {
    this.cursor = cursor;
    this.list = byId("moves");
    // The list is one stop for the Tab key. Up and down move within it, and elsewhere scroll the page.
    this.list.onkeydown = (event) => {
      const change = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!change) return;
      event.preventDefault();
      const neighbour = this.#frames[this.#frames.indexOf(cursor.frame) + change];
      if (neighbour) cursor.step(neighbour);
    };
  }

  /** A ranking numbers its rows, and gives their losses. @param {Frame[]} frames @param {boolean} isRanking */
  draw(frames, isRanking) {
    const isBuilt =
      isRanking === this.#isRanking &&
      frames.length === this.#frames.length &&
      frames.every((frame, index) => frame === this.#frames[index]);
    if (!isBuilt) this.#build(frames, isRanking);
    const item = this.list.children[frames.indexOf(this.cursor.frame)];
    this.#mark(/** @type {HTMLElement} */ (item.firstElementChild));
  }

  /** @param {Frame[]} frames @param {boolean} isRanking */
  #build(frames, isRanking) {
    this.#frames = frames;
    this.#isRanking = isRanking;
    const items = frames.map((frame, index) => {
      const { row } = frame.step;
      const rowLabel = row === frames[index - 1]?.step.row ? "" : `${row ?? ""}`;
      const choose = () => {
        this.cursor.jump(frame);
        this.#marked?.focus({ preventScroll: true });
        revealBoard();
      };
      const parts = moveParts(frame, isRanking ? `${index + 1}` : rowLabel, isRanking);
      return html("li", {}, button({ class: "move", tabindex: -1, click: choose }, ...parts));
    });
    fill(this.list, items);
  }

  /** @param {HTMLElement} move */
  #mark(move) {
    this.#marked?.removeAttribute("id");
    this.#marked?.removeAttribute("aria-current");
    this.#marked?.setAttribute("tabindex", "-1");
    this.#marked = move;
    move.id = "current-move";
    move.setAttribute("aria-current", "true");
    move.tabIndex = 0;

    // Only the list scrolls, and never the page, so that the board stays in sight.
    const { list } = this;
    const margin = 2 * move.offsetHeight;
    const least = move.offsetTop + move.offsetHeight + margin - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, least), move.offsetTop - margin);
  }
}

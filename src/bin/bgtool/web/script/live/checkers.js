// Moving the checkers by tap or drag. Which moves there are is bgtool's to say.

/** @import { DrawnPosition, MovesView } from "../model.js" */
/** @import { Frame } from "../view.js" */
import { boardTransform, bottomOf } from "../board.js";
import { button, byId, svg } from "../dom.js";
import { redraw } from "../shell.js";
import { page } from "../unpack.js";
import { ask, Latest } from "./server.js";

/** Lets the reader move one player's checkers on the board that is drawn. */
export class Hand {
  /** The point whose checker is picked up. @type {number | undefined} */
  #held;

  /**
   * @param {Frame} frame
   * @param {number} player
   * @param {number[][]} moves From where to where a checker may go.
   * @param {(from: number, to: number) => void} move
   */
  draw(frame, player, moves, move) {
    /** @type {(from: number | undefined) => number[]} */
    const targetsOf = (from) => moves.filter(([start]) => start === from).map(([, to]) => to);
    const areas = page.board.areas[player].map(([x, y, width, height], point) =>
      svg("rect", { x, y, width, height, "data-point": point }),
    );
    const layer = svg("g", { class: "areas", transform: boardTransform(bottomOf(frame)) }, ...areas);
    const picture = /** @type {SVGSVGElement} */ (byId("board").querySelector("svg"));
    picture.append(layer);
    picture.classList.toggle("movable", moves.length > 0);

    /** @type {(point: number | undefined) => void} */
    const hold = (point) => {
      this.#held = targetsOf(point).length > 0 ? point : undefined;
      for (const [index, area] of areas.entries()) {
        area.classList.toggle("held", index === this.#held);
        area.classList.toggle("target", targetsOf(this.#held).includes(index));
        area.classList.toggle("source", this.#held === undefined && targetsOf(index).length > 0);
      }
    };
    /** @type {(event: PointerEvent) => number | undefined} */
    const pointUnder = ({ clientX, clientY }) => {
      const under = document.elementFromPoint(clientX, clientY);
      return under instanceof SVGElement && areas.includes(under) ? areas.indexOf(under) : undefined;
    };
    /** Returns whether the checker that is held could go there. @type {(point: number | undefined) => boolean} */
    const putDown = (point) => {
      const from = this.#held;
      if (from === undefined || point === undefined || !targetsOf(from).includes(point)) return false;
      hold(undefined);
      move(from, point);
      return true;
    };

    const ghost = svg("use", { class: "ghost", href: player === 0 ? "#white" : "#black" });
    layer.onpointerdown = (event) => {
      const point = pointUnder(event);
      if (!putDown(point)) hold(point === this.#held ? undefined : point);
    };
    layer.onpointermove = (event) => {
      if (this.#held === undefined || event.buttons === 0) return;
      const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(
        picture.getScreenCTM()?.inverse(),
      );
      ghost.setAttribute("transform", `translate(${at.x} ${at.y})`);
      picture.append(ghost);
    };
    layer.onpointerup = (event) => {
      ghost.remove();
      putDown(pointUnder(event));
    };
    layer.onpointerleave = () => ghost.remove();
    hold(this.#held);
  }
}

/** A play that the reader makes with the checkers, move by move. */
export class HandPlay {
  #hand = new Hand();
  #latest = new Latest();
  /** The XGID of the position, with its dice. @type {string | undefined} */
  #id;
  /** @type {[number, number][]} */
  #made = [];
  /** @type {MovesView | undefined} */
  #view;

  /**
   * @param {(play: string) => void} finish It is called with the play, once that is whole.
   * @param {(work: () => Promise<void>) => Promise<void>} attempt
   */
  constructor(finish, attempt) {
    this.finish = finish;
    this.attempt = attempt;
  }

  /** Starts afresh in this position. Without one, nothing can be moved. @param {string | null | undefined} id */
  async begin(id) {
    this.#id = id ?? undefined;
    this.#made = [];
    this.#view = undefined;
    this.#latest.cancel();
    if (id) this.#view = await this.#latest.only(ask("moves", { id, moves: [] }));
  }

  /** The whole play, if the moves made are one. */
  get play() {
    return this.#made.length > 0 ? (this.#view?.play ?? undefined) : undefined;
  }

  /** The checkers as they stand, once one has moved. @returns {DrawnPosition | undefined} */
  get position() {
    return this.#made.length > 0 ? this.#view?.position : undefined;
  }

  /** `frame` with the checkers as they stand. @type {(frame: Frame) => Frame} */
  frame = (frame) => ({ ...frame, step: { ...frame.step, position: this.position ?? frame.step.position } });

  /** Call it after the board is drawn. @param {Frame} frame */
  draw(frame) {
    if (!this.#view) return;
    this.#hand.draw(frame, this.#view.position.onRoll, this.#view.moves, (from, to) =>
      this.#change([...this.#made, [from, to]]),
    );
  }

  takeBackButton() {
    const click = () => this.#change(this.#made.slice(0, -1));
    return this.#made.length > 0 && button({ id: "take-back", click }, "Take back");
  }

  /** @param {[number, number][]} moves */
  #change(moves) {
    const id = this.#id;
    if (!id) return;
    this.attempt(async () => {
      const view = await this.#latest.only(ask("moves", { id, moves }));
      if (!view) return;
      this.#made = moves;
      this.#view = view;
      redraw();
      if (this.play !== undefined) this.finish(this.play);
    });
  }
}

// Moving through a list of positions, and among the choices in each.

/** @import { AddressParts, Commands, Frame } from "./view.js" */
import { drawStage, shownPlay } from "./board.js";
import { choiceCommands } from "./decision.js";
import { announce, byId, fill } from "./dom.js";
import { redraw, redrawAfterJump } from "./shell.js";
import { stepPanel } from "./step.js";

/** The place in a list of frames, and the choice shown there. */
export class Cursor {
  /** @param {Frame[]} frames @param {Frame | undefined} start @param {URLSearchParams} address */
  constructor(frames, start, address) {
    this.frames = frames;
    this.frame = start ?? frames[0];
    const choice = Number(address.get("choice")) - 1;
    /** @type {number | undefined} */
    this.choice = this.frame.step.decision?.choices[choice] ? choice : undefined;
  }

  get at() {
    return this.frames.indexOf(this.frame);
  }

  /** @param {Frame} frame */
  #place(frame) {
    this.frame = frame;
    this.choice = undefined;
    announce(`${frame.step.caption}. ${frame.step.decision?.summary ?? ""}`);
  }

  /** Goes to a frame nearby. @type {(frame: Frame) => void} */
  step = (frame) => {
    this.#place(frame);
    redraw();
  };

  /** Goes to a frame, so that Back returns from it. @type {(frame: Frame) => void} */
  jump = (frame) => {
    this.#place(frame);
    redrawAfterJump();
  };

  /** @type {(choice: number) => void} */
  show = (choice) => {
    this.choice = choice;
    redraw();
  };

  /** The command that jumps to `frame`, if there is one. @param {Frame | undefined} frame */
  jumpTo(frame) {
    return frame && (() => this.jump(frame));
  }

  /** Draws the board and what is said about it, and gives the commands for both. @returns {Commands} */
  draw() {
    const { frame, show } = this;
    const { decision } = frame.step;
    const shown = this.choice ?? decision?.made ?? 0;
    const previous = this.frames[this.at - 1];
    const next = this.frames[this.at + 1];
    fill(byId("step"), stepPanel(frame, { shown, show }));
    return {
      ...drawStage(frame, shownPlay(frame.step, shown)),
      ...choiceCommands(decision, show),
      previous: previous && (() => this.step(previous)),
      next: next && (() => this.step(next)),
    };
  }

  /** @returns {AddressParts} */
  address() {
    return { choice: this.choice === undefined ? undefined : this.choice + 1 };
  }
}

// Moving through a list of positions, and among the choices in each.

/** @import { Frame } from "./model.js" */
import { drawStage, shownPlay } from "./board.js";
import { choiceCommands } from "./decision.js";
import { announce, byId, fill } from "./dom.js";
import { redraw } from "./shell.js";
import { stepPanel } from "./step.js";

/** The place in a list of frames, and the choice shown there. */
export class Cursor {
  /** @param {Frame[]} frames @param {number} at @param {URLSearchParams} address */
  constructor(frames, at, address) {
    this.frames = frames;
    this.at = frames[at] ? at : 0;
    const choice = Number(address.get("choice")) - 1;
    /** @type {number | undefined} */
    this.choice = this.frame.step.decision?.choices[choice] && choice;
  }

  get frame() {
    return this.frames[this.at];
  }

  /** @type {(frame: Frame) => void} */
  go = (frame) => {
    [this.at, this.choice] = [this.frames.indexOf(frame), undefined];
    redraw();
    announce(`${frame.step.caption}. ${frame.step.decision?.summary ?? ""}`);
  };

  /** @type {(choice: number) => void} */
  show = (choice) => {
    this.choice = choice;
    redraw();
  };

  /** The command that goes to `frame`, if there is one. @param {Frame | undefined} frame */
  to(frame) {
    return frame && (() => this.go(frame));
  }

  /** Draws the board and what is said about it, and gives the commands for both. */
  draw() {
    const { frame, frames, at, show } = this;
    const { decision } = frame.step;
    fill(byId("step"), stepPanel(frame, { shown: this.choice ?? decision?.made ?? 0, show }));
    return {
      ...drawStage(frame, shownPlay(frame, this.choice)),
      ...choiceCommands([...(decision?.choices.keys() ?? [])], show),
      previous: this.to(frames[at - 1]),
      next: this.to(frames[at + 1]),
    };
  }

  address() {
    return { choice: this.choice === undefined ? undefined : this.choice + 1 };
  }
}

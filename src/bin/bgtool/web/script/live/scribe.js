// Sends the changes to a record one after the other, and says what has become of each.

/** @import { SheetEdit, SheetView } from "../model.js" */
import { button } from "../dom.js";
import { buttonRow, Complaint } from "./parts.js";
import { ask, CHANGED_IN_A_TAB, CHANGED_ON_DISK, Refusal, reasonOf } from "./server.js";

export class Scribe {
  complaint = new Complaint();
  /** It ends when every request so far is answered. */
  #queue = Promise.resolve();
  /** How many changes have failed. A change that was typed before a failure was known is not sent. */
  #failures = 0;

  /** @param {number} number @param {SheetView} view @param {() => void} changed */
  constructor(number, view, changed) {
    this.number = number;
    this.view = view;
    this.changed = changed;
  }

  /** Does `work` once the requests before it are answered. @type {(work: () => Promise<void>) => Promise<void>} */
  inTurn = (work) => {
    this.#queue = this.#queue.then(work).catch((error) => this.complaint.show(reasonOf(error)));
    return this.#queue;
  };

  /** Returns whether the change is saved. @param {SheetEdit} edit */
  async send(edit) {
    const failures = this.#failures;
    let isSaved = false;
    await this.inTurn(async () => {
      if (failures !== this.#failures) return;
      try {
        this.view = await ask("edit", { sheet: this.number, revision: this.view.revision, edit });
        this.complaint.show();
        isSaved = true;
      } catch (error) {
        this.#failures += 1;
        await this.#explain(error);
      }
      this.changed();
    });
    return isSaved;
  }

  /** @param {unknown} error */
  async #explain(error) {
    const status = error instanceof Refusal ? error.status : undefined;
    const ways = buttonRow(
      button({ id: "reload", click: () => this.send({ kind: "reload" }) }, "Load the changed file"),
      button({ id: "save-apart", click: () => this.send({ kind: "saveApart" }) }, "Keep mine as a new file"),
    );
    this.complaint.show(reasonOf(error), status === CHANGED_ON_DISK && ways);
    if (status === CHANGED_IN_A_TAB) this.view = await ask("sheet", this.number);
  }
}

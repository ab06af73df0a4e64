// What the engine is asked about a position, and what it has answered so far.

/** @import { Child } from "../dom.js" */
/** @import { DecisionCard, FigureGrid, Inquiry, RolloutView } from "../model.js" */
import { button, html } from "../dom.js";
import { redraw } from "../shell.js";
import { buttonRow, download } from "./parts.js";
import { ask, Latest } from "./server.js";

/** @type {(grid: FigureGrid) => HTMLElement} */
function gridCard({ title, rows, notes }) {
  const lines = rows.map((cells, row) => {
    const drawn = cells.map(({ text, tone, detail }, column) =>
      html(row > 0 && column > 0 ? "td" : "th", { class: tone, title: detail || undefined }, text),
    );
    return html("tr", {}, ...drawn);
  });
  return html(
    "section",
    { class: "card figure-grid" },
    html("h2", {}, title),
    html("div", { class: "scroller" }, html("table", {}, html("tbody", {}, ...lines))),
    ...notes.map((note) => html("p", { class: "faint" }, note)),
  );
}

export class Questions {
  #verdicts = new Latest();
  #grids = new Latest();
  /** @type {DecisionCard | undefined} */
  card;
  /** @type {HTMLElement[]} */
  gridCards = [];
  /** How the figures were found, or that they are being worked out. */
  #status = "";
  /** The number of the rollout whose figures are shown. @type {number | null} */
  #rollout = null;
  #isRollingOut = false;

  /** @param {Inquiry} inquiry @param {(work: () => Promise<void>) => Promise<void>} attempt */
  constructor(inquiry, attempt) {
    this.inquiry = inquiry;
    this.attempt = attempt;
  }

  /** No answer that is on its way is wanted any more. */
  stop() {
    this.#isRollingOut = false;
    this.#verdicts.cancel();
    this.#grids.cancel();
  }

  /** Asks for the ranked choices again, with a change to the question. @param {Partial<Inquiry>} change */
  async advise(change) {
    this.stop();
    const inquiry = { ...this.inquiry, ...change };
    const card = await this.#verdicts.only(ask("advise", inquiry));
    if (!card) return;
    this.inquiry = inquiry;
    this.card = card;
    this.gridCards = [];
    this.#rollout = null;
    this.#status = "";
  }

  /** @param {string} level */
  async #lookDeeper(level) {
    this.#status = "Looking deeper…";
    redraw();
    await this.advise({ level });
    redraw();
  }

  async #rollOut() {
    this.stop();
    this.#isRollingOut = true;
    this.#status = "Rolling out…";
    /** @type {number | null} */
    let number = null;
    redraw();
    try {
      while (this.#isRollingOut) {
        /** @type {RolloutView | undefined} */
        const view = await this.#verdicts.only(ask("rollOut", { inquiry: this.inquiry, number }));
        if (!view) return;
        number = view.number;
        this.#rollout = number;
        this.card = view.card;
        this.#status = view.words;
        if (view.isFinished) this.#isRollingOut = false;
        redraw();
      }
    } catch (error) {
      this.#isRollingOut = false;
      redraw();
      throw error;
    }
  }

  /** @param {"scores" | "rolls"} name */
  async #showGrids(name) {
    const grids = await this.#grids.only(ask(name, this.inquiry));
    if (!grids) return;
    this.gridCards = grids.map(gridCard);
    redraw();
    this.gridCards[0]?.scrollIntoView({ block: "nearest" });
  }

  async savePage() {
    download("position.html", await ask("positionPage", { inquiry: this.inquiry, rollout: this.#rollout }));
  }

  /** They are made once, so that a press is not lost when the figures change under it. */
  #controls = {
    deeper: this.#control("deeper", "Look deeper", () =>
      this.#lookDeeper(this.inquiry.level === "normal" ? "deep" : "best"),
    ),
    rollOut: this.#control("roll-out", "Roll out", () => this.#rollOut()),
    stop: this.#control("stop", "Stop", async () => {
      // The games that are being played still count.
      this.#isRollingOut = false;
      redraw();
    }),
    scores: this.#control("scores", "Scores", () => this.#showGrids("scores")),
    rolls: this.#control("rolls", "Rolls", () => this.#showGrids("rolls")),
  };
  #row = buttonRow(...Object.values(this.#controls));

  /** @param {string} id @param {string} words @param {() => Promise<void>} work */
  #control(id, words, work) {
    return button({ id, click: () => this.attempt(work) }, words);
  }

  /** The buttons, which stay the same element. */
  controls() {
    const { deeper, rollOut, stop } = this.#controls;
    deeper.hidden = this.inquiry.level === "best";
    rollOut.hidden = this.#isRollingOut;
    stop.hidden = !this.#isRollingOut;
    return this.#row;
  }

  /** @returns {Child} */
  statusLine() {
    return this.#status && html("p", { id: "status", class: "faint", role: "status" }, this.#status);
  }
}

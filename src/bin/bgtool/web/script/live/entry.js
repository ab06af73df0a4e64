// Entering a match, and correcting it. One field takes the dice, the plays and all else.

/** @import { PromptView, SheetView, StepAddress, TurnAddress } from "../model.js" */
/** @import { Frame, View } from "../view.js" */
import { viewLink } from "../address.js";
import { drawStage, shownPlay } from "../board.js";
import { Cursor } from "../cursor.js";
import { button, byId, fill, html, menu } from "../dom.js";
import { MoveList } from "../moves.js";
import { drawHeading, perform, redraw } from "../shell.js";
import { commentBlock, contextLine } from "../step.js";
import { framesOf } from "../unpack.js";
import { HandPlay } from "./checkers.js";
import { findingsList, textEditor } from "./mending.js";
import { actionButtons, buttonRow, field, focusForTyping, form, homeLink, submitButton } from "./parts.js";
import { Scribe } from "./scribe.js";
import { ask } from "./server.js";

/** The turn that a step shows, unless it is a result or the place at which the record goes on. @type {(frame: Frame) => TurnAddress | null} */
const turnOf = ({ game, step }) =>
  /^\d+$/.test(step.key) ? { game: game.number, index: Number(step.key) } : null;

class Entry {
  typed = field({ id: "typed", "aria-label": "The dice, and the play", input: () => this.#suggest() });
  /** @type {PromptView | undefined} */
  prompt;
  /** The place among the plays offered of the one that Enter takes. */
  pick = 0;
  /** The step for which the plays are offered. @type {Frame | undefined} */
  #prompted;
  /** The last play filled itself in, so a play that is typed on after its dice is not needed. */
  #wasForced = false;
  /** The texts that have failed since the last one was saved. @type {string[]} */
  #unsaved = [];

  /** @param {number} number @param {SheetView} view @param {URLSearchParams} address */
  constructor(number, view, address) {
    this.scribe = new Scribe(number, view, () => this.#renew());
    const frames = framesOf(view.match);
    this.cursor = new Cursor(frames, frames.at(-1), address);
    this.cursor.frame = this.#frameAt({
      game: Number(address.get("game")),
      action: address.get("action") ?? "",
    });
    this.play = new HandPlay((play) => this.enter(`${this.#withDice()} ${play}`), this.scribe.inTurn);
    this.typed.onkeydown = (event) => this.#press(event);
  }

  /** The last step, if there is no such other. @param {StepAddress} address */
  #frameAt({ game, action }) {
    const { frames } = this.cursor;
    const found = frames.find((frame) => frame.game.number === game && frame.step.key === action);
    return found ?? frames[frames.length - 1];
  }

  /** @type {(address: StepAddress) => void} */
  goTo = (address) => this.cursor.jump(this.#frameAt(address));

  /** After a change, the end stays the end, and any other place stays where it is. */
  #renew() {
    const { frame, frames } = this.cursor;
    this.cursor.frames = framesOf(this.scribe.view.match);
    const action = frame === frames.at(-1) ? "" : frame.step.key;
    this.cursor.frame = this.#frameAt({ game: frame.game.number, action });
    redraw();
  }

  #withDice() {
    return (this.typed.value.startsWith("+") ? "+" : "") + (this.prompt?.dice ?? "");
  }

  /** Asks for the plays again if the reader has gone to another step. */
  follow() {
    if (this.#prompted === this.cursor.frame) return;
    this.#prompted = this.cursor.frame;
    this.prompt = undefined;
    this.play.begin(null);
    this.#suggest();
  }

  #suggest() {
    const text = this.typed.value;
    this.pick = 0;
    this.scribe.inTurn(async () => {
      const { frame } = this.cursor;
      const turn = turnOf(frame);
      const isStale = () => this.cursor.frame !== frame || !this.typed.value.startsWith(text);
      if (isStale() || (!turn && frame.step.key !== "next")) return;
      const prompt = await ask("suggest", { sheet: this.scribe.number, turn, text });
      if (isStale()) return;
      const rest = this.typed.value.slice(text.length);
      if (prompt.isForced && !turn && text === prompt.dice && /^\d*$/.test(rest)) {
        this.enter(text);
        this.typed.value = rest;
        this.#wasForced = true;
        return;
      }
      if (rest) return;
      this.prompt = prompt;
      await this.play.begin(prompt.mover === null ? null : prompt.position?.xgid);
      redraw();
    });
  }

  /** The field is emptied at once, so that typing can go on. If the action is not saved, its text comes back. @param {string} text */
  async enter(text, pick = 0) {
    const { cursor, typed } = this;
    const isNeedless = this.#wasForced && /^[\s:]/.test(text);
    const turn = turnOf(cursor.frame);
    this.#wasForced = false;
    typed.value = "";
    this.prompt = undefined;
    this.pick = 0;
    if (isNeedless) return;
    const isSaved = await this.scribe.send({ kind: "enter", turn, text, pick });
    if (isSaved) {
      this.#unsaved = [];
      if (turn && !text.startsWith("#")) perform("next");
      return;
    }
    // Of several actions that were typed ahead, the first goes back into the field, and all are listed.
    this.#unsaved.push(text);
    typed.value ||= text;
    redraw();
    this.#suggest();
  }

  /** What was entered but is not saved, as a line for the reader. */
  unsavedLine() {
    const words = `Not saved: ${this.#unsaved.join(" · ")}`;
    return this.#unsaved.length > 0 && html("p", { id: "unsaved", class: "summary error" }, words);
  }

  /** Types for a reader who has no keyboard. @param {string} text */
  append(text) {
    this.typed.value += text;
    this.#suggest();
  }

  deleteTurn() {
    const turn = turnOf(this.cursor.frame);
    if (turn) this.scribe.send({ kind: "delete", turn });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const change = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const command = { ArrowLeft: "previous", ArrowRight: "next", End: "end" }[event.key];
    if (change) {
      this.pick = Math.max(0, Math.min(this.pick + change, (this.prompt?.plays.length || Infinity) - 1));
      redraw();
    } else if (event.key === "Escape") {
      this.typed.value = "";
      this.#suggest();
    } else if (this.typed.value !== "") return;
    else if (command) perform(command);
    else if (event.key === "Delete") this.deleteTurn();
    else if (event.key === "z" && (event.ctrlKey || event.metaKey)) this.scribe.send({ kind: "undo" });
    else return;
    event.preventDefault();
  }
}

/** @type {(entry: Entry) => HTMLElement} */
function offeredPlays(entry) {
  const options = (entry.prompt?.plays ?? []).map(({ name }, pick) => {
    const click = () => entry.enter(entry.typed.value, pick);
    const state = { class: "option", "aria-pressed": pick === entry.pick, click };
    return html("li", {}, button(state, html("span", { class: "notation" }, name)));
  });
  return html("ol", { id: "plays", class: "options" }, ...options);
}

/** @type {(entry: Entry) => HTMLElement} */
function turnButtons(entry) {
  const { scribe, typed } = entry;
  const isTurn = turnOf(entry.cursor.frame) !== null;
  /** @type {(text: string) => () => void} */
  const startWith = (text) => () => {
    typed.value = "";
    entry.append(text);
    if (text === "+") focusForTyping(typed);
    else typed.focus();
  };
  return buttonRow(
    entry.play.takeBackButton(),
    isTurn &&
      button({ id: "insert", title: "Insert a turn before this (+)", click: startWith("+") }, "Insert"),
    isTurn &&
      button({ id: "delete", title: "Delete this turn (Delete)", click: () => entry.deleteTurn() }, "Delete"),
    button({ id: "comment", title: "Comment (#)", click: startWith("# ") }, "Comment"),
    scribe.view.canUndo && button({ id: "undo", click: () => scribe.send({ kind: "undo" }) }, "Undo"),
  );
}

/** @type {(number: number, view: SheetView, address: URLSearchParams) => View} */
export function entryView(number, view, address) {
  const entry = new Entry(number, view, address);
  const { cursor, scribe, typed, play } = entry;
  const list = new MoveList(cursor);
  const [heading, tools, findings, notes] = [1, 2, 3, 4].map(() => html("div", { class: "stack" }));
  const dice = ["1", "2", "3", "4", "5", "6"].map((die) =>
    button({ id: `die-${die}`, "aria-label": `A die of ${die}`, click: () => entry.append(die) }, die),
  );
  const clear = () => {
    typed.value = "";
    entry.append("");
  };
  const submit = () =>
    typed.value !== "" || entry.prompt?.dice ? entry.enter(typed.value, entry.pick) : undefined;
  fill(byId("step"), [
    heading,
    form({ class: "entry" }, submit, typed, submitButton("enter", "Enter")),
    html("div", { class: "buttons dice-pad" }, ...dice, button({ "aria-label": "Clear", click: clear }, "✕")),
    scribe.complaint.element,
    tools,
    findings,
    notes,
    textEditor(scribe),
  ]);

  return {
    layout: "list",
    draw() {
      entry.follow();
      const { frame, frames, at } = cursor;
      const { match, game, step } = frame;
      const { prompt } = entry;
      drawHeading(match.title, match.subtitle, [
        homeLink(),
        viewLink("analysis", "Analysis", { match: number }),
      ]);
      typed.placeholder = turnOf(frame) ? "Type to correct this turn" : "";
      fill(heading, [
        contextLine(frame),
        html("h2", { id: "caption" }, step.caption),
        step.comment && commentBlock(step.comment),
      ]);
      fill(tools, [
        entry.unsavedLine(),
        prompt && html("p", { id: "help-line", class: "faint" }, prompt.help),
        offeredPlays(entry),
        ...actionButtons(prompt?.actions ?? [], (text) =>
          entry.enter((typed.value[0] === "+" ? "+" : "") + text),
        ),
        turnButtons(entry),
      ]);
      fill(findings, findingsList(scribe, entry.goTo));
      fill(notes, [html("p", { id: "saved", class: "faint" }, scribe.view.notes.join(" "))]);

      const games = match.games.map(({ number, title }) => [`${number}`, title]);
      const gameMenu = menu("game", "Game", games, (chosen) =>
        entry.goTo({ game: Number(chosen), action: "1" }),
      );
      gameMenu.value = `${game.number}`;
      fill(byId("tabs"), [gameMenu]);
      list.draw(
        frames.filter((other) => other.game === game),
        false,
      );

      const isTyping = prompt !== undefined && (prompt.dice !== "" || typed.value.startsWith("+"));
      const shown = isTyping ? { ...frame, step: { ...step, position: prompt.position } } : frame;
      const arrows = play.position ? null : (prompt?.plays[entry.pick]?.arrows ?? null);
      const commands = drawStage(
        play.frame(shown),
        isTyping ? { play: arrows, tone: "other" } : shownPlay(step),
      );
      play.draw(shown);
      /** @type {(other: Frame | undefined) => (() => void) | undefined} */
      const stepTo = (other) => other && (() => cursor.step(other));
      return {
        ...commands,
        previous: stepTo(frames[at - 1]),
        next: stepTo(frames[at + 1]),
        end: stepTo(frames.at(-1)),
      };
    },
    address() {
      const { frame, frames } = cursor;
      const place = frame === frames.at(-1) ? {} : { game: frame.game.number, action: frame.step.key };
      return { sheet: number, ...place };
    },
    opened: () => focusForTyping(typed),
  };
}

// Playing against the engine.

/** @import { SheetView } from "../model.js" */
/** @import { View } from "../view.js" */
import { viewLink } from "../address.js";
import { drawStage, shownPlay } from "../board.js";
import { Cursor } from "../cursor.js";
import { decisionPanel } from "../decision.js";
import { button, byId, fill, html } from "../dom.js";
import { MoveList } from "../moves.js";
import { drawHeading, redraw } from "../shell.js";
import { contextLine } from "../step.js";
import { framesOf } from "../unpack.js";
import { HandPlay } from "./checkers.js";
import {
  actionButtons,
  buttonRow,
  field,
  focusForTyping,
  form,
  homeLink,
  labelled,
  submitButton,
} from "./parts.js";
import { Scribe } from "./scribe.js";

/** The engine's play stays on the board for this many milliseconds, unless the reader wants less motion. */
const PAUSE = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 900;

/** @type {(number: number, view: SheetView, address: URLSearchParams) => View} */
export function gameView(number, view, address) {
  const scribe = new Scribe(number, view, () => {});
  const steps = framesOf(view.match);
  const cursor = new Cursor(steps, steps.at(-1), address);
  const list = new MoveList(cursor);
  const typed = field({ id: "typed", "aria-label": "Your play, or a cube action" });
  const tutor = field({ id: "tutor", type: "checkbox", checked: address.has("tutor") ? "" : undefined });
  // The play is only made with Enter, so that it can still be taken back.
  const play = new HandPlay(() => focusForTyping(typed), scribe.inTurn);
  const [heading, tools] = [1, 2].map(() => html("div", { class: "stack" }));
  const proceed = submitButton("enter", "Play");
  /** What the tutor has warned of. */
  let warnedOf = "";
  let isOpen = true;
  let isBusy = false;

  /** Shows the record's end, or the action before it. @type {(back: number) => void} */
  function showEnd(back) {
    cursor.frames = framesOf(scribe.view.match);
    cursor.frame = cursor.frames.at(-1 - back) ?? cursor.frames[0];
    if (isOpen) redraw();
  }

  /** Makes the steps that need no decision, and then hands the checkers over. */
  async function goOn() {
    isBusy = true;
    await play.begin(null);
    while (isOpen && scribe.view.game?.isAutomatic && (await scribe.send({ kind: "advance" }))) {
      if (scribe.view.game?.toMove) break;
      showEnd(1);
      await new Promise((resume) => setTimeout(resume, PAUSE));
    }
    await scribe.inTurn(() => play.begin(scribe.view.game?.toMove));
    isBusy = false;
    showEnd(scribe.view.game?.isBetweenGames && scribe.view.game.actions.length > 0 ? 1 : 0);
  }

  /** @type {(text: string, hasTutor?: boolean) => Promise<void>} */
  async function act(text, hasTutor = tutor.checked) {
    if (isBusy) return;
    isBusy = true;
    const isDone = await scribe.send({ kind: "act", text, hasTutor });
    isBusy = false;
    warnedOf = text;
    if (!isDone || scribe.view.warning) return showEnd(0);
    typed.value = "";
    await goOn();
    focusForTyping(typed);
  }

  function warning() {
    const card = scribe.view.warning;
    const again = () => {
      scribe.view.warning = null;
      typed.value = "";
      goOn();
    };
    const ways = buttonRow(
      button({ id: "think-again", class: "primary", click: again }, "Think again"),
      button({ id: "insist", click: () => act(warnedOf, false) }, "Do it anyway"),
    );
    return card ? [ways, decisionPanel(card)] : [];
  }

  const submit = () => act(typed.value || (play.play ?? ""));
  const saved = html("p", { id: "saved", class: "faint" });
  fill(byId("tabs"), [labelled("Tutor: warn me of a blunder", tutor)]);
  tutor.onchange = redraw;
  fill(byId("step"), [
    heading,
    form({ class: "entry" }, submit, typed, proceed),
    scribe.complaint.element,
    tools,
    saved,
  ]);

  return {
    layout: "list",
    draw() {
      const { frame, frames, at } = cursor;
      const { match, game, step } = frame;
      const state = scribe.view.game;
      const analysis = viewLink("analysis", "See the analysis", { match: number });
      analysis.classList.add("primary");
      drawHeading(match.title, match.subtitle, [homeLink(), state?.isBetweenGames && analysis]);
      const last = frames[at - 1];
      fill(heading, [
        contextLine(frame),
        html("h2", { id: "caption" }, step.caption),
        step.key === "next" && last?.game === game && html("p", {}, `Last: ${last.step.caption}`),
      ]);
      typed.placeholder = state?.toMove ? (play.play ?? "Move the checkers, or type the play") : "";
      proceed.hidden = isBusy || !state?.toMove;
      document.body.toggleAttribute("aria-busy", isBusy);
      const actions = isBusy ? [] : (state?.actions ?? []);
      fill(tools, [buttonRow(play.takeBackButton()), ...warning(), ...actionButtons(actions, act)]);
      saved.textContent = scribe.view.notes.join(" ");
      list.draw(
        frames.filter((other) => other.game === game),
        false,
      );
      const isAtEnd = frame === frames.at(-1);
      const commands = drawStage(isAtEnd ? play.frame(frame) : frame, shownPlay(step));
      if (isAtEnd) play.draw(frame);
      const next = frames[at + 1];
      return {
        ...commands,
        previous: last && (() => cursor.step(last)),
        next: next && (() => cursor.step(next)),
      };
    },
    address: () => ({ sheet: number, tutor: tutor.checked ? 1 : undefined }),
    opened() {
      focusForTyping(typed);
      goOn();
    },
    close() {
      isOpen = false;
      document.body.removeAttribute("aria-busy");
    },
  };
}

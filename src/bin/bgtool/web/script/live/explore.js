// Exploring a position: try any play, play a variation on, edit the position, or ask the engine more.

/** @import { PositionView, SetUpRequest } from "../model.js" */
/** @import { View } from "../view.js" */
import { addressOf } from "../address.js";
import { drawStage } from "../board.js";
import { choiceCommands, decisionPanel } from "../decision.js";
import { button, byId, fill, html } from "../dom.js";
import { drawHeading, redraw, redrawAfterJump } from "../shell.js";
import { contextLine, idRows } from "../step.js";
import { framesOf } from "../unpack.js";
import { HandPlay } from "./checkers.js";
import {
  actionButtons,
  buttonRow,
  Complaint,
  download,
  field,
  focusForTyping,
  form,
  homeLink,
  submitButton,
} from "./parts.js";
import { Questions } from "./questions.js";
import { ask } from "./server.js";
import { PositionEditor } from "./setup.js";

/** @type {(address: URLSearchParams) => Promise<View>} */
export async function exploreView(address) {
  const from = address.get("from") ?? undefined;
  const complaint = new Complaint();
  const { attempt } = complaint;
  let view = await ask("look", address.get("explore") ?? "");
  let questions = new Questions({ id: view.xgid, tried: null, level: "normal" }, attempt);
  const play = new HandPlay((text) => attempt(() => tryChoice(text)), attempt);
  /** The choice whose arrows are on the board. @type {number | undefined} */
  let shown;
  /** @type {PositionEditor | undefined} */
  let editor;
  const typed = field({ id: "typed", "aria-label": "A play, dice, or a cube action" });
  const entry = form({ class: "entry" }, () => attempt(submit), typed, submitButton("try", "Try"));
  const [heading, actions, figures, ending] = [1, 2, 3, 4].map(() => html("div", { class: "stack" }));

  /** @type {(next: PositionView) => Promise<void>} */
  async function open(next) {
    questions.stop();
    view = next;
    shown = undefined;
    questions = new Questions({ id: view.xgid, tried: null, level: "normal" }, attempt);
    await Promise.all([play.begin(view.mover !== null ? view.xgid : null), questions.advise({})]);
    arrange();
  }

  /** @type {(text: string) => Promise<void>} */
  async function tryChoice(text) {
    await questions.advise({ tried: text });
    shown = questions.card?.tried ?? undefined;
    redraw();
  }

  /** Back returns from each step of a variation. @type {(text: string) => Promise<void>} */
  async function playOn(text) {
    await open(await ask("look", await ask("playOn", { ...questions.inquiry, tried: text })));
    redrawAfterJump();
    focusForTyping(typed);
  }

  /** With nothing typed, the choice that is shown is played on, or else the best. */
  async function submit() {
    const text = typed.value.trim();
    const choice = questions.card?.choices[shown ?? 0]?.name ?? "";
    if (text === "" || /^\d-?\d$/.test(text)) await playOn(text || choice);
    else await play.begin(view.mover !== null ? view.xgid : null).then(() => tryChoice(text));
    typed.value = "";
  }

  /** @type {(index: number) => void} */
  function show(index) {
    attempt(async () => {
      await play.begin(view.mover !== null ? view.xgid : null);
      shown = index;
      redraw();
    });
  }

  /** @type {(change: Omit<SetUpRequest, "id">) => void} */
  function setUp(change) {
    attempt(async () => {
      await open(await ask("setUp", { id: view.xgid, ...change }));
      redrawAfterJump();
    });
  }

  function switchEditor() {
    editor = editor ? undefined : new PositionEditor(view.setup, setUp);
    complaint.show();
    arrange();
    redraw();
  }

  /** The fields are put in place only here, so that what is typed in them outlasts a redraw. */
  function arrange() {
    if (editor?.element.isConnected) return;
    const tools = editor ? [editor.element] : [entry, actions, questions.controls()];
    fill(byId("step"), [heading, complaint.element, ...tools, figures, ending]);
  }

  function links() {
    const against = addressOf({ home: 1, position: view.xgid });
    return [
      from ? html("a", { id: "back", class: "button", href: `#${from}` }, "Back to the match") : homeLink(),
      button({ id: "edit", "aria-pressed": !!editor, click: switchEditor }, editor ? "Done" : "Edit"),
      html("a", { id: "play-from-here", class: "button", href: against }, "Play it out"),
      button({ id: "save-page", click: () => attempt(() => questions.savePage()) }, "Save"),
    ];
  }

  await open(view);
  return {
    layout: "position",
    draw() {
      const [frame] = framesOf(view.match);
      const { card } = questions;
      const choice = card?.choices[shown ?? 0];
      const onward = button({ id: "play-on", click: () => attempt(() => playOn(choice?.name ?? "")) });
      onward.textContent = `Play on with ${choice?.name ?? "no move"}`;
      typed.placeholder = view.mover === null ? "Type dice, such as 31" : "Move the checkers, or type a play";
      drawHeading("Explore", "", links());
      fill(heading, [contextLine(frame), html("h2", { id: "caption" }, frame.step.caption)]);
      fill(actions, [
        ...actionButtons(view.actions, (text) => attempt(() => tryChoice(text))),
        buttonRow(play.takeBackButton(), onward),
      ]);
      questions.controls();
      const choosing = { shown: shown ?? -1, show, answer: card?.tried ?? undefined };
      fill(figures, [questions.statusLine(), card?.choices[0] && decisionPanel(card, choosing)]);
      fill(ending, [html("div", { class: "identifiers" }, ...idRows(frame.step.position))]);
      fill(byId("about"), questions.gridCards);

      const arrows = play.position || shown === undefined ? null : (choice?.play ?? null);
      const commands = drawStage(editor ? frame : play.frame(frame), { play: arrows, tone: "other" });
      if (editor) editor.draw(frame, view);
      else play.draw(frame);
      const next = () => attempt(() => playOn(choice?.name ?? ""));
      return { ...commands, ...choiceCommands(card ?? null, show), previous: () => history.back(), next };
    },
    address: () => ({ explore: view.xgid, from }),
    opened: () => focusForTyping(typed),
    close: () => questions.stop(),
  };
}

/** Has the browser save the analysis of a match as an ordinary page. @type {(number: number) => Promise<void>} */
export const saveMatchPage = async (number) => download("match.html", await ask("matchPage", number));

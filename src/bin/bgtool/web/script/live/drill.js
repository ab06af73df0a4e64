// Practising one's own mistakes with the checkers. There is no list to choose from.

/** @import { AnswerView } from "../model.js" */
/** @import { View } from "../view.js" */
import { drawStage } from "../board.js";
import { choiceCommands, decisionPanel } from "../decision.js";
import { button, byId, fill, html } from "../dom.js";
import { drawHeading, redraw, revealBoard } from "../shell.js";
import { contextLine } from "../step.js";
import { framesOf } from "../unpack.js";
import { HandPlay } from "./checkers.js";
import {
  actionButtons,
  buttonRow,
  Complaint,
  field,
  focusForTyping,
  form,
  homeLink,
  submitButton,
} from "./parts.js";
import { ask } from "./server.js";

/** @type {(player: string) => Promise<View>} */
export async function drillView(player) {
  const complaint = new Complaint();
  const { attempt } = complaint;
  const typed = field({ id: "typed", "aria-label": "Your play, or a cube action" });
  const play = new HandPlay(() => focusForTyping(typed), attempt);
  const [heading, tools] = [1, 2].map(() => html("div", { class: "stack" }));
  const entry = form(
    { class: "entry" },
    () => give(typed.value || play.play),
    typed,
    submitButton("check", "Check"),
  );
  let question = await ask("question", { player });
  /** @type {AnswerView | undefined} */
  let answer;
  let shown = 0;
  let isChecking = false;

  async function begin() {
    answer = undefined;
    typed.value = "";
    await play.begin(question.position?.mover === null ? null : question.position?.xgid);
  }

  /** @type {(tried: string | undefined) => Promise<void>} */
  async function give(tried) {
    const id = question.position?.xgid;
    if (!id || !tried || answer || isChecking) return;
    isChecking = true;
    await attempt(async () => {
      answer = await ask("answer", { id, tried, level: "normal" });
      await play.begin(null);
      show(0);
      byId("proceed").focus({ preventScroll: true });
    });
    isChecking = false;
  }

  /** @type {(index: number) => void} */
  function show(index) {
    shown = index;
    redraw();
  }

  const proceed = () =>
    attempt(async () => {
      question = await ask("question", { player });
      await begin();
      redraw();
      if (question.position) revealBoard();
      focusForTyping(typed);
    });

  /** @type {(answer: AnswerView) => Node[]} */
  const solution = ({ card, words, origin }) => [
    buttonRow(
      button({ id: "proceed", class: "primary", click: proceed }, "Next position"),
      html("a", { id: "its-match", class: "button", href: `#${origin}` }, "See its match"),
    ),
    html("p", { id: "comes-back", class: "faint" }, words),
    decisionPanel(card, { shown, show, answer: card.tried ?? undefined }),
  ];

  await begin();
  fill(byId("step"), [heading, entry, complaint.element, tools]);
  return {
    layout: "practice",
    draw() {
      const { position } = question;
      const frame = position && framesOf(position.match)[0];
      drawHeading("Practice", question.progress, [homeLink()]);
      fill(heading, [frame && contextLine(frame), html("h2", { id: "caption" }, question.question)]);
      entry.hidden = !position || answer !== undefined;
      typed.placeholder =
        position?.mover === null ? "" : (play.play ?? "Move the checkers, or type the play");
      const choices = [buttonRow(play.takeBackButton()), ...actionButtons(position?.actions ?? [], give)];
      fill(tools, answer ? solution(answer) : choices);
      byId("stage").hidden = !frame;
      if (!frame) return {};
      const arrows = answer?.card.choices[shown].play ?? null;
      const commands = drawStage(play.frame(frame), { play: arrows, tone: "other" });
      play.draw(frame);
      return { ...commands, ...choiceCommands(answer?.card ?? null, show), next: answer && proceed };
    },
    address: () => ({ drill: player }),
    opened: () => focusForTyping(typed),
    close() {
      byId("stage").hidden = false;
    },
  };
}

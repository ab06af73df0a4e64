// Practice: a round of questions, each with its answer hidden until the reader has chosen.
// The address holds the questions and the answers given, so that a reload or a look at the match loses nothing.

/** @import { Child } from "./dom.js" */
/** @import { DecisionCard } from "./model.js" */
/** @import { Answer } from "./question.js" */
/** @import { PracticeSet } from "./round.js" */
/** @import { AddressParts, Commands, Frame, View } from "./view.js" */
import { addressOf, placeOf, viewLink, writeWaitingAddress } from "./address.js";
import { drawStage, shownPlay } from "./board.js";
import { choiceCommands, decisionPanel } from "./decision.js";
import { announce, button, byId, fill, html } from "./dom.js";
import { isComplete, isRight, judgements, optionLists } from "./question.js";
import { drawRound, ROUND_SUBJECTS, shuffled } from "./round.js";
import { drawHeading, redraw, revealBoard } from "./shell.js";
import { contextLine, idRows } from "./step.js";
import { hasMatch } from "./unpack.js";

/**
 * @typedef {object} PracticePlace Where in the page a set is practised.
 * @property {string} title
 * @property {AddressParts} address What names the set.
 * @property {AddressParts} home Where leaving leads, if the address does not say where the reader came from.
 * @property {Child[]} links
 */

/** @typedef {{ frame: Frame, decision: DecisionCard, answer: Answer | undefined }} Question */

/** The questions that the address names, with their answers, or else a new round. @type {(set: PracticeSet, round: number, address: URLSearchParams) => Question[]} */
function questionsOf(set, round, address) {
  const named = address.get("questions")?.split(".") ?? [];
  const stored = named.map((index) => set.pool[Number.parseInt(index, 10)]);
  const isStored = stored.length > 0 && stored.every((frame) => frame?.step.decision);
  const answers = (isStored && address.get("answers")?.split(".")) || [];
  return (isStored ? stored : drawRound(set, round)).flatMap((frame, index) => {
    const { decision } = frame.step;
    const answer = [...(answers[index] ?? "")].map(Number);
    return decision ? [{ frame, decision, answer: isComplete(decision, answer) ? answer : undefined }] : [];
  });
}

/** @type {(set: PracticeSet, place: PracticePlace, address: URLSearchParams) => View} */
export function practiceView(set, place, address) {
  const rounds = Math.ceil(set.subjects.length / ROUND_SUBJECTS);
  const round = Math.min(Math.max(Number.parseInt(address.get("round") ?? "", 10) || 1, 1), rounds);
  const from = address.get("from") ?? undefined;
  const questions = questionsOf(set, round, address);
  let question = questions[Number(address.get("question")) - 1] ?? questions[0];
  /** What the reader has picked, but not yet checked. @type {Answer} */
  let picked = [];
  /** The choice on the board, once the question is answered. @type {number | undefined} */
  let shown;

  /** @type {(frames: Frame[]) => string} */
  const listed = (frames) => frames.map((frame) => set.pool.indexOf(frame)).join(".");
  const misses = () => questions.filter(({ decision, answer }) => answer && !isRight(decision, answer));

  /** @type {(next: Question | undefined) => (() => void) | undefined} */
  const goTo = (next) =>
    next &&
    (() => {
      question = next;
      picked = [];
      shown = undefined;
      redraw();
      if (byId("viewer").getBoundingClientRect().top < 0) byId("viewer").scrollIntoView();
      announce(next.decision.question);
    });

  function check() {
    question.answer = picked;
    redraw();
    writeWaitingAddress();
    const lines = [...document.querySelectorAll(".judgement")];
    announce(lines.map((line) => line.textContent).join(" "));
    revealBoard();
    lines.at(-1)?.scrollIntoView({ block: "nearest" });
  }

  /** @returns {Commands} */
  function drawQuestion() {
    const { frame, decision } = question;
    const { lists, commands } = optionLists(decision, picked, (part, index) => {
      picked[part] = index;
      redraw();
      byId("proceed").focus({ preventScroll: true });
    });
    const click = isComplete(decision, picked) ? check : undefined;
    drawPanel(lists, [button({ id: "proceed", class: "primary", "aria-disabled": !click, click }, "Check")]);
    // The arrows of the play made have their own colour, which would give it away.
    const play = picked[0] === undefined ? null : shownPlay(frame.step, picked[0]).play;
    return { ...drawStage(frame, { play, tone: "other" }), ...commands };
  }

  /** @type {(answer: Answer) => Commands} */
  function drawSolution(answer) {
    const { frame, decision } = question;
    const choice = shown ?? answer[0] ?? 0;
    /** @type {(index: number) => void} */
    const show = (index) => {
      shown = index;
      redraw();
    };
    const origin = html(
      "p",
      { class: "origin" },
      html("span", { class: "faint" }, [frame.match.title, frame.match.subtitle].filter(Boolean).join(" · ")),
      hasMatch(frame.match.id) && viewLink("its-match", "See its match", placeOf(frame)),
    );
    const body = [
      ...judgements(decision, answer),
      decisionPanel({ ...decision, summary: null }, { shown: choice, show, answer: answer[0] }),
      html("div", { class: "identifiers" }, origin, ...idRows(frame.step.position)),
    ];
    drawPanel(body, waysOn());
    return { ...drawStage(frame, shownPlay(frame.step, choice)), ...choiceCommands(decision, show) };
  }

  /** @type {(body: Child[], actions: Child[]) => void} */
  function drawPanel(body, actions) {
    const caption = html("h2", { id: "caption" }, question.decision.question);
    const bar = html("div", { class: "actions" }, ...actions);
    fill(byId("step"), [contextLine(question.frame), caption, ...body, bar]);
  }

  /** The next open question, or at the end of the round the misses and the next round. @returns {Child[]} */
  function waysOn() {
    const later = questions.slice(questions.indexOf(question));
    const open = [...later, ...questions].find(({ answer }) => !answer);
    if (open) return [button({ id: "proceed", class: "primary", click: goTo(open) }, "Next position")];
    const next = addressOf({ ...place.address, round: (round % rounds) + 1, from });
    const words = round < rounds ? "Next round" : "Start again";
    const onward = html("a", { id: "proceed", class: "button primary", href: next }, words);
    return [missesLink("retry-at-end"), onward];
  }

  /** @type {(id: string) => Child} */
  function missesLink(id) {
    const frames = shuffled(misses().map(({ frame }) => frame));
    const again = { ...place.address, round, from, questions: listed(frames) };
    return frames.length > 0 && viewLink(id, "Try the misses again", again);
  }

  function progress() {
    const answered = questions.filter(({ answer }) => answer).length;
    return [
      rounds > 1 && `Round ${round} of ${rounds}`,
      `Position ${questions.indexOf(question) + 1} of ${questions.length}`,
      answered > 0 && `${answered - misses().length} of ${answered} right`,
    ];
  }

  return {
    layout: "practice",
    draw() {
      const back = from === undefined ? addressOf(place.home) : `#${from}`;
      const leave = html("a", { id: "back", class: "button", href: back }, "Leave");
      drawHeading(place.title, progress().filter(Boolean).join(" · "), [
        leave,
        ...place.links,
        missesLink("retry"),
      ]);
      const at = questions.indexOf(question);
      const commands = question.answer ? drawSolution(question.answer) : drawQuestion();
      return { ...commands, previous: goTo(questions[at - 1]), next: goTo(questions[at + 1]) };
    },
    address: () => ({
      ...place.address,
      round,
      from,
      questions: listed(questions.map(({ frame }) => frame)),
      answers: questions.map(({ answer }) => answer?.join("") ?? "").join("."),
      question: questions.indexOf(question) + 1,
    }),
  };
}

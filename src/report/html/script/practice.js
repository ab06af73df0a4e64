// Practice: a player's mistakes one by one, with the answer hidden until the reader has chosen.

/** @import { Decision, Frame, View } from "./model.js" */
/** @import { Child } from "./dom.js" */
import { drawStage, shownPlay } from "./board.js";
import { choiceCommands, decisionPanel } from "./decision.js";
import { announce, button, byId, fill, html } from "./dom.js";
import { drawHeading, redraw, setLayout } from "./shell.js";
import { contextLine } from "./step.js";

/** By name, so that the order gives nothing away. @type {(decision: Decision) => number[]} */
const neutralOrder = ({ choices }) =>
  [...choices.keys()].sort((a, b) => choices[b].name.localeCompare(choices[a].name, "en", { numeric: true }));

/** @type {(decision: Decision, answer: number) => string} */
function judgement({ choices }, answer) {
  const { loss, grade } = choices[answer];
  if (!loss) return "Right: that is the best choice.";
  return `${grade === "ok" ? "Close enough" : "Not this one"}. The best is ${choices[0].name}.`;
}

/**
 * @param {Frame[]} frames
 * @param {{ title: string, links: () => Child[], address: ReturnType<View["address"]> }} setting
 * @param {URLSearchParams} address
 * @returns {View}
 */
export function practiceView(frames, setting, address) {
  /** @type {Map<Frame, number>} */
  const answers = new Map();
  let at = Math.max(0, frames.indexOf(frames[Number(address.get("question")) - 1]));
  /** @type {number | undefined} */
  let shown;

  /** @type {(index: number) => (() => void) | undefined} */
  const goTo = (index) =>
    frames[index] &&
    (() => {
      [at, shown] = [index, answers.get(frames[index])];
      redraw();
      announce(frames[at].step.decision?.question ?? "");
    });
  /** @type {(index: number) => void} */
  const show = (index) => {
    shown = index;
    redraw();
    if (!answers.has(frames[at])) byId("proceed").focus({ preventScroll: true });
  };
  /** @type {(text: string, click: (() => void) | undefined) => HTMLElement} */
  const proceed = (text, click) =>
    button({ id: "proceed", class: "primary", "aria-disabled": !click, click }, text);
  const again = () => {
    answers.clear();
    goTo(0)?.();
  };

  /** @type {(decision: Decision) => Child[]} */
  function question(decision) {
    const options = neutralOrder(decision).map((index, place) => {
      const state = { id: `choice-${place + 1}`, "aria-pressed": index === shown, click: () => show(index) };
      const parts = [
        html("span", { class: "rank" }, `${place + 1}`),
        html("span", { class: "notation" }, decision.choices[index].name),
      ];
      return html("li", {}, button({ class: "choice", ...state }, ...parts));
    });
    const answer = shown;
    const check = () => {
      if (answer === undefined) return;
      answers.set(frames[at], answer);
      redraw();
      announce(judgement(decision, answer));
    };
    return [
      html("ol", { class: "choices" }, ...options),
      proceed("Check", answer === undefined ? undefined : check),
    ];
  }

  /** @type {(decision: Decision, answer: number) => Child[]} */
  const solution = (decision, answer) => [
    html(
      "p",
      { id: "judgement", class: `summary ${decision.choices[answer].grade}` },
      judgement(decision, answer),
    ),
    decisionPanel({ ...decision, grade: "ok", summary: "" }, { shown: shown ?? answer, show, answer }),
    at + 1 < frames.length ? proceed("Next position", goTo(at + 1)) : proceed("Start again", again),
  ];

  function progress() {
    const right = [...answers].filter(([{ step }, answer]) => step.decision?.choices[answer].grade === "ok");
    const tally = answers.size > 0 ? ` · ${right.length} of ${answers.size} right` : "";
    return `Position ${at + 1} of ${frames.length}${tally}`;
  }

  setLayout("practice");
  return {
    draw() {
      const [frame, answer] = [frames[at], answers.get(frames[at])];
      const { decision } = frame.step;
      drawHeading(setting.title, progress(), setting.links());
      if (!decision) return {};
      const isAsking = answer === undefined;
      const body = isAsking ? question(decision) : solution(decision, answer);
      fill(byId("step"), [contextLine(frame), html("h2", { id: "caption" }, decision.question), ...body]);
      // The arrows of the play made have their own colour, which would give it away.
      const tried = shown === undefined ? undefined : (decision.choices[shown].play ?? frame.step.play);
      return {
        ...drawStage(frame, isAsking ? { play: tried, tone: "other" } : shownPlay(frame, shown)),
        ...choiceCommands(isAsking ? neutralOrder(decision) : [...decision.choices.keys()], show),
        previous: goTo(at - 1),
        next: goTo(at + 1),
      };
    },
    address: () => ({ ...setting.address, question: at + 1 }),
  };
}

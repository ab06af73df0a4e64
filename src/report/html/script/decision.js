// A decision's ranked choices.

/** @import { Choice, Commands, Decision } from "./model.js" */
import { button, html } from "./dom.js";
import { markSign } from "./marks.js";

/** @typedef {{ shown: number, show: (index: number) => void, answer?: number }} Choosing */

/** @type {(choice: Choice) => HTMLElement} */
function chancesLine({ chances, depth }) {
  /** @type {(label: string, figures: string[]) => HTMLElement} */
  const side = (label, [all, gammon, backgammon]) =>
    html(
      "span",
      { title: `${label} ${all}%, with a gammon ${gammon}%, with a backgammon ${backgammon}%` },
      `${label} `,
      html("b", {}, all),
      ` g ${gammon} bg ${backgammon}`,
    );
  const searched = html("span", { class: "depth", title: "How far ahead the search looked" }, `${depth}-ply`);
  return html("span", { class: "chances" }, side("Win", chances), side("Lose", chances.slice(3)), searched);
}

/** @type {(decision: Decision, index: number, choosing?: Choosing) => HTMLElement} */
function choiceRow(decision, index, choosing) {
  const choice = decision.choices[index];
  const parts = [
    html("span", { class: "rank" }, `${index + 1}`),
    html(
      "span",
      { class: "notation" },
      choice.name,
      index === decision.made && html("span", { class: "tag made" }, "played"),
      index === choosing?.answer && html("span", { class: "tag" }, "your answer"),
    ),
    html("span", { class: "equity" }, choice.equity),
    html("span", { class: "loss" }, markSign(choice.grade), choice.loss ?? "best"),
    chancesLine(choice),
  ];
  const kind = index === decision.made ? "choice made" : "choice";
  if (!choosing) return html("li", {}, html("div", { class: kind }, ...parts));
  const pressed = { "aria-pressed": index === choosing.shown, click: () => choosing.show(index) };
  return html("li", {}, button({ id: `choice-${index + 1}`, class: kind, ...pressed }, ...parts));
}

/** Without `choosing`, the choices are only listed. @type {(decision: Decision, choosing?: Choosing) => HTMLElement} */
export function decisionPanel(decision, choosing) {
  const outcomes = (decision.outcomes ?? []).map(([name, equity]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, equity)),
  );
  return html(
    "div",
    { class: "decision" },
    html("p", { class: `summary ${decision.grade}` }, markSign(decision.grade), decision.summary),
    html(
      "p",
      { class: "columns", "aria-hidden": true },
      html("span", {}, "Equity"),
      html("span", {}, "Loss"),
    ),
    html(
      "ol",
      { class: "choices" },
      ...decision.choices.map((_, index) => choiceRow(decision, index, choosing)),
    ),
    decision.verdict && html("p", { class: "verdict" }, "Verdict: ", html("b", {}, decision.verdict)),
    outcomes.length > 0 && html("dl", { class: "outcomes" }, ...outcomes),
  );
}

/** What the digit keys do. @type {(indices: number[], show: (index: number) => void) => Commands} */
export const choiceCommands = (indices, show) =>
  Object.fromEntries(indices.map((index, place) => [`choice-${place + 1}`, () => show(index)]));

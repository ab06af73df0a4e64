// A decision's ranked choices.

/** @import { ChoiceRow, DecisionCard, Why } from "./model.js" */
/** @import { Commands } from "./view.js" */
import { button, html } from "./dom.js";
import { markSign } from "./marks.js";

/** The choice on the board, how to show another, and the reader's own in practice. */
/** @typedef {{ shown: number, show: (index: number) => void, answer?: number }} Choosing */

/** @type {(choice: ChoiceRow) => HTMLElement} */
function chancesLine({ chances, source }) {
  /** @type {(label: string, figures: string[]) => HTMLElement} */
  const side = (label, [all, gammon, backgammon]) =>
    html(
      "span",
      { title: `${label} ${all}%, with a gammon ${gammon}%, with a backgammon ${backgammon}%` },
      `${label} `,
      html("b", {}, all),
      ` g ${gammon} bg ${backgammon}`,
    );
  const searched = html("span", { class: "source", title: "Where the figures come from" }, source);
  return html("span", { class: "chances" }, side("Win", chances), side("Lose", chances.slice(3)), searched);
}

/** @type {(decision: DecisionCard, index: number, choosing?: Choosing) => HTMLElement} */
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
    html("span", { class: "loss" }, markSign(choice.mark), choice.loss ?? "best"),
    chancesLine(choice),
  ];
  const kind = index === decision.made ? "choice made" : "choice";
  if (!choosing) return html("li", {}, html("div", { class: kind }, ...parts));
  const pressed = { "aria-pressed": index === choosing.shown, click: () => choosing.show(index) };
  return html("li", {}, button({ id: `choice-${index + 1}`, class: kind, ...pressed }, ...parts));
}

/** @type {(why: Why) => HTMLElement} */
function reasonsPanel({ table, sentences, command }) {
  const rows = table.map((cells, row) =>
    html("tr", {}, ...cells.map((cell, column) => html(row > 0 && column > 0 ? "td" : "th", {}, cell))),
  );
  return html(
    "div",
    { class: "why" },
    rows.length > 0 && html("table", {}, html("tbody", {}, ...rows)),
    ...sentences.map((sentence) => html("p", {}, sentence)),
    command && html("code", {}, command),
  );
}

/** Without `choosing`, the choices are only listed. @type {(decision: DecisionCard, choosing?: Choosing) => HTMLElement} */
export function decisionPanel(decision, choosing) {
  const outcomes = decision.outcomes.map(([name, equity]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, equity)),
  );
  return html(
    "div",
    { class: "decision" },
    decision.summary &&
      html("p", { class: `summary ${decision.mark ?? "ok"}` }, markSign(decision.mark), decision.summary),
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
    decision.why && reasonsPanel(decision.why),
  );
}

/** Gives the digit keys these things to do, from 1 on. @type {(actions: (() => void)[]) => Commands} */
export const digitCommands = (actions) =>
  Object.fromEntries(actions.map((action, place) => [`choice-${place + 1}`, action]));

/** The digit keys show the ranked choices. @type {(decision: DecisionCard | null, show: (index: number) => void) => Commands} */
export const choiceCommands = (decision, show) =>
  digitCommands(decision?.choices.map((_, index) => () => show(index)) ?? []);

// One question of practice: its options before the reader answers, and the judgement after.

/** @import { Child } from "./dom.js" */
/** @import { DecisionCard, ReplyRow } from "./model.js" */
/** @import { Commands } from "./view.js" */
import { digitCommands } from "./decision.js";
import { button, html } from "./dom.js";

/** The index of the reader's choice in each part of a question. @typedef {(number | undefined)[]} Answer */

/** A chance to double has two parts: the double, and the reply to it. @type {(decision: DecisionCard) => ReplyRow[][]} */
const partsOf = ({ choices, reply }) => (reply ? [choices, reply.choices] : [choices]);

/** @type {(decision: DecisionCard, answer: Answer) => boolean} */
export const isComplete = (decision, answer) =>
  partsOf(decision).every((choices, part) => choices[answer[part] ?? -1] !== undefined);

/** @type {(decision: DecisionCard, answer: Answer) => boolean} */
export const isRight = (decision, answer) =>
  partsOf(decision).every((choices, part) => choices[answer[part] ?? -1]?.mark === null);

/** By name, so that the order gives nothing away. @type {(choices: ReplyRow[]) => number[]} */
const neutralOrder = (choices) =>
  [...choices.keys()].sort((a, b) => choices[b].name.localeCompare(choices[a].name, "en", { numeric: true }));

/**
 * The options, numbered through all the parts, and the digit keys that pick them.
 * @type {(decision: DecisionCard, answer: Answer, pick: (part: number, index: number) => void) => { lists: Child[], commands: Commands }}
 */
export function optionLists(decision, answer, pick) {
  /** @type {(() => void)[]} */
  const picks = [];
  const lists = partsOf(decision).flatMap((choices, part) => {
    const options = neutralOrder(choices).map((index) => {
      const click = () => pick(part, index);
      picks.push(click);
      const state = { id: `choice-${picks.length}`, "aria-pressed": index === answer[part], click };
      const digit = html("span", { class: "rank" }, `${picks.length}`);
      const name = html("span", { class: "notation" }, choices[index].name);
      return html("li", {}, button({ class: "option", ...state }, digit, name));
    });
    return [
      part > 0 && html("h3", {}, decision.reply?.question),
      html("ol", { class: "options" }, ...options),
    ];
  });
  return { lists, commands: digitCommands(picks) };
}

/** One line for each part. @type {(decision: DecisionCard, answer: Answer) => HTMLElement[]} */
export const judgements = (decision, answer) =>
  partsOf(decision).map((choices, part) => {
    const { name, loss, mark } = choices[answer[part] ?? 0];
    const [best] = choices;
    let words = `Right: ${name} is the best ${part === 0 ? "choice" : "reply"}.`;
    if (loss) {
      const subject = part === 0 ? "The best" : `The ${name} loses ${loss}, and the best reply`;
      words = `${mark ? "Not this one" : "Close enough"}. ${subject} is ${best.name}.`;
    }
    return html("p", { class: `judgement summary ${mark ?? "ok"}` }, words);
  });

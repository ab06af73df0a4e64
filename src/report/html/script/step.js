// What is said about one step: its caption, findings, decisions, comments and IDs.

/** @import { Finding, Frame, Position, Repair } from "./model.js" */
/** @import { Choosing } from "./decision.js" */
/** @import { Child } from "./dom.js" */
import { decisionPanel } from "./decision.js";
import { announce, button, html } from "./dom.js";
import { markSign } from "./marks.js";
import { fullAddress } from "./shell.js";
import { tableOf } from "./table.js";

/** @type {(repair: Repair) => HTMLElement} */
function repairLine({ message, edits }) {
  const changes = edits.map(([old, replacement]) =>
    html("span", { class: "edit" }, html("del", {}, old), " → ", html("ins", {}, replacement || "nothing")),
  );
  return html("p", { class: "repair" }, html("b", {}, "Repair: "), message, ...changes);
}

/** @type {(finding: Finding) => HTMLElement} */
export function findingPanel({ severity, rule, message, line, legal, repairs = [] }) {
  return html(
    "div",
    { class: `finding ${severity}` },
    html("p", { class: "reason" }, markSign(severity === "error" ? "fault" : "remark"), message),
    ...repairs.map(repairLine),
    legal && html("p", {}, html("b", {}, "Legal: "), legal),
    html("p", { class: "faint" }, `${severity}[${rule}]`, line !== undefined && `, line ${line}`),
  );
}

/** @type {(id: string, name: string, text: () => string) => HTMLElement} */
function copyRow(id, name, text) {
  const value = html("code", {}, id === "copy-address" ? "Leads back to this position" : text());
  const copy = async () => {
    value.textContent = text();
    // Where the browser keeps the clipboard from us, the text is left selected for the reader to copy.
    getSelection()?.selectAllChildren(value);
    const isCopied = await navigator.clipboard?.writeText(text()).then(
      () => true,
      () => false,
    );
    control.textContent = isCopied ? "Copied" : "Selected";
    announce(`${name}: ${control.textContent}`);
  };
  const control = button({ id, "aria-label": `Copy the ${name}`, click: copy }, "Copy");
  return html("div", { class: "copy" }, html("span", {}, name), value, control);
}

/** @type {(position: Position) => HTMLElement} */
const identifiers = ({ xgid, gnubgId }) =>
  html(
    "div",
    { class: "identifiers" },
    copyRow("copy-xgid", "XGID", () => xgid),
    copyRow("copy-gnubg", "GNU ID", () => gnubgId),
    copyRow("copy-address", "Address", fullAddress),
  );

/** @type {(frame: Frame) => HTMLElement} */
export const contextLine = ({ game, step }) =>
  html("p", { class: "faint" }, [game.stakes, step.source].filter(Boolean).join(" · "));

/** @type {(frame: Frame, choosing: Choosing) => Child[]} */
export function stepPanel(frame, choosing) {
  const {
    caption,
    doubt,
    luck,
    marks = [],
    findings = [],
    comments = [],
    decision,
    cube,
    position,
    facts,
  } = frame.step;
  const luckSigns = marks.filter((mark) => mark === "lucky" || mark === "unlucky").map(markSign);
  return [
    contextLine(frame),
    html("h2", { id: "caption" }, caption),
    doubt && html("p", { class: "doubt" }, doubt),
    ...findings.map(findingPanel),
    decision && decisionPanel(decision, choosing),
    luck && html("p", { class: "luck" }, ...luckSigns, luck),
    cube &&
      html(
        "details",
        {},
        html("summary", {}, `The cube before the roll: ${cube.verdict}`),
        decisionPanel(cube),
      ),
    ...comments.map((comment) => html("blockquote", {}, comment)),
    facts && tableOf(facts),
    position && identifiers(position),
  ];
}

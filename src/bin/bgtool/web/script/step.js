// What is said about one step: its caption, findings, decisions, comments and IDs.

/** @import { Choosing } from "./decision.js" */
/** @import { Child } from "./dom.js" */
/** @import { DrawnPosition, FindingCard, RepairLine } from "./model.js" */
/** @import { Frame } from "./view.js" */
import { addressToShare } from "./address.js";
import { decisionPanel } from "./decision.js";
import { announce, button, html } from "./dom.js";
import { markSign } from "./marks.js";
import { currentAddress } from "./shell.js";
import { tableOf } from "./table.js";
import { page } from "./unpack.js";

/** @type {(repair: RepairLine) => HTMLElement} */
function repairLine({ message, edits }) {
  const changes = edits.map(([old, replacement]) =>
    html("span", { class: "edit" }, html("del", {}, old), " → ", html("ins", {}, replacement || "nothing")),
  );
  return html("p", { class: "repair" }, html("b", {}, "Repair: "), message, ...changes);
}

/** @type {(finding: FindingCard) => HTMLElement} */
export const findingPanel = ({ mark, message, repairs, legal, source }) =>
  html(
    "div",
    { class: `finding ${mark}` },
    html("p", { class: "reason" }, markSign(mark), message),
    ...repairs.map(repairLine),
    legal && html("p", {}, html("b", {}, "Legal: "), legal),
    html("p", { class: "faint" }, source),
  );

/** A comment whose writer has lined things up gets letters of equal width. @type {(comment: string) => HTMLElement} */
export const commentBlock = (comment) =>
  html("blockquote", { class: / {3}|\t/.test(comment) ? "aligned" : undefined }, comment);

/** How the page was made, and what it leaves out. @type {() => Child} */
export const notesCard = () =>
  page.notes.length > 0 &&
  html(
    "section",
    { class: "card notes" },
    html("h2", {}, "About this page"),
    ...page.notes.map((note) => html("p", { class: "faint" }, note)),
  );

/** @type {(id: string, name: string, text: string) => HTMLElement} */
function copyRow(id, name, text) {
  const value = html("code", {}, text);
  const copy = async () => {
    // Where the browser keeps the clipboard from us, the text is left selected for the reader to copy.
    getSelection()?.selectAllChildren(value);
    const isCopied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    control.textContent = isCopied ? "Copied" : "Selected";
    announce(`${name}: ${control.textContent}`);
  };
  const control = button({ id, "aria-label": `Copy the ${name}`, click: copy }, "Copy");
  return html("div", { class: "copy" }, html("span", {}, name), value, control);
}

/** @type {(position: DrawnPosition | null) => HTMLElement[]} */
export const idRows = (position) =>
  position
    ? [copyRow("copy-xgid", "XGID", position.xgid), copyRow("copy-gnubg", "GNU ID", position.gnubgId)]
    : [];

/** @type {(frame: Frame) => HTMLElement} */
export const contextLine = ({ game, step }) =>
  html("p", { class: "faint" }, [game.stakes, step.source].filter(Boolean).join(" · "));

/** @type {(frame: Frame, choosing: Choosing) => Child[]} */
export function stepPanel(frame, choosing) {
  const { step } = frame;
  const luckSigns = step.marks.filter((mark) => mark === "lucky" || mark === "unlucky").map(markSign);
  const cube = step.noDouble?.decision;
  // A finished game has no position that another program could take up.
  const ids = step.finalScores ? [] : idRows(step.position);
  return [
    contextLine(frame),
    html("h2", { id: "caption" }, step.caption),
    step.doubt && html("p", { class: "doubt" }, step.doubt),
    ...step.findings.map(findingPanel),
    step.decision && decisionPanel(step.decision, choosing),
    step.resignation && html("p", { class: "summary" }, step.resignation),
    step.luck && html("p", { class: "luck" }, ...luckSigns, step.luck),
    cube &&
      html(
        "details",
        {},
        html("summary", {}, `The cube before the roll: ${cube.verdict}`),
        decisionPanel(cube),
      ),
    step.comment && commentBlock(step.comment),
    step.facts && tableOf(step.facts),
    html(
      "div",
      { class: "identifiers" },
      ...ids,
      // The address of the live board holds its secret, and leads nowhere once bgtool has ended.
      !page.isLive && copyRow("copy-address", "Address", addressToShare(currentAddress())),
    ),
  ];
}

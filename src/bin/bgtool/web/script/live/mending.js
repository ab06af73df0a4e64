// What is wrong with a record that is being entered, and the ways to mend it.

/** @import { Child } from "../dom.js" */
/** @import { SheetFinding, StepAddress } from "../model.js" */
/** @import { Scribe } from "./scribe.js" */
import { button, html } from "../dom.js";
import { findingPanel } from "../step.js";
import { buttonRow } from "./parts.js";

/** More findings than this would push the field off the screen, and mending one often ends the rest. */
const MOST_FINDINGS = 3;

/** The errors come first. @type {(scribe: Scribe, goTo: (step: StepAddress) => void) => Child[]} */
export function findingsList(scribe, goTo) {
  const { findings } = scribe.view;
  /** @type {(finding: SheetFinding) => HTMLElement} */
  const panel = (finding) => {
    const { card, step, canRepair } = finding;
    const repairs = card.repairs.map((_, repair) => {
      const click = () => scribe.send({ kind: "repair", finding: findings.indexOf(finding), repair });
      const words = card.repairs.length > 1 ? `Make repair ${repair + 1}` : "Make the repair";
      return canRepair[repair] && button({ class: "make-repair", click }, words);
    });
    const element = findingPanel(card);
    element.append(buttonRow(step && button({ click: () => goTo(step) }, "Go there"), ...repairs));
    return element;
  };
  const sorted = findings.toSorted(
    (a, b) => Number(b.card.mark === "fault") - Number(a.card.mark === "fault"),
  );
  const rest = sorted.length - MOST_FINDINGS;
  return [...sorted.slice(0, MOST_FINDINGS).map(panel), rest > 0 && html("p", {}, `And ${rest} more.`)];
}

/** The whole record as text, for its names, its tags and whatever else has no control of its own. @type {(scribe: Scribe) => HTMLElement} */
export function textEditor(scribe) {
  const area = /** @type {HTMLTextAreaElement} */ (
    html("textarea", { id: "record-text", rows: 14, spellcheck: false, "aria-label": "The record as text" })
  );
  let revision = -1;
  const load = () => {
    area.value = scribe.view.text;
    revision = scribe.view.revision;
  };
  const save = async () => {
    if (revision !== scribe.view.revision) {
      scribe.complaint.show("The record has changed since this text was opened. Close it and open it again.");
    } else if (await scribe.send({ kind: "rewrite", text: area.value })) load();
  };
  const summary = html("summary", { id: "as-text", click: load }, "Edit the record as text");
  return html(
    "details",
    {},
    summary,
    area,
    buttonRow(button({ id: "save-text", click: save }, "Save the text")),
  );
}

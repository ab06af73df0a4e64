// The signs for mistakes, luck and findings. Each has a shape and a name as well as a colour.

/** @import { StepMark } from "./model.js" */
import { html } from "./dom.js";

/** @type {Record<StepMark, [sign: string, name: string]>} */
const MARKS = {
  error: ["?", "error"],
  blunder: ["??", "blunder"],
  lucky: ["▲", "very lucky roll"],
  unlucky: ["▼", "very unlucky roll"],
  fault: ["✕", "breaks a rule"],
  remark: ["i", "warning or comment"],
};

/** @type {(mark: StepMark | null) => HTMLElement | undefined} */
export function markSign(mark) {
  if (!mark) return undefined;
  const [sign, name] = MARKS[mark];
  return html("span", { class: `mark ${mark}`, role: "img", "aria-label": name, title: name }, sign);
}

/** @type {(mark: StepMark) => boolean} */
export const isMistake = (mark) => mark === "error" || mark === "blunder" || mark === "fault";

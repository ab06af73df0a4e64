// The signs for mistakes, luck and findings. Each has a shape and a name as well as a colour.

/** @import { Grade, Mark } from "./model.js" */
import { html } from "./dom.js";

/** @type {Record<Mark, [sign: string, name: string]>} */
const MARKS = {
  error: ["?", "error"],
  blunder: ["??", "blunder"],
  lucky: ["▲", "very lucky roll"],
  unlucky: ["▼", "very unlucky roll"],
  fault: ["✕", "breaks a rule"],
  remark: ["i", "warning or comment"],
};

/** @type {(mark: Mark | Grade) => HTMLElement | undefined} */
export function markSign(mark) {
  if (mark === "ok") return undefined;
  const [sign, name] = MARKS[mark];
  return html("span", { class: `mark ${mark}`, role: "img", "aria-label": name, title: name }, sign);
}

/** @type {(mark: Mark) => boolean} */
export const isMistake = (mark) => mark === "error" || mark === "blunder" || mark === "fault";

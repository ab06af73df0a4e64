// Ties the keys and the fixed buttons to the commands of the open view.

import { writeWaitingAddress } from "./address.js";
import { byId } from "./dom.js";
import { perform } from "./shell.js";
import { switchTheme } from "./theme.js";

/** @type {Record<string, string>} */
const KEYS = {
  arrowleft: "previous",
  arrowright: "next",
  "[": "previous-game",
  "]": "next-game",
  p: "previous-mistake",
  n: "next-mistake",
  w: "worst",
  t: "turn",
  m: "mirror",
};

export function connectControls() {
  const legend = /** @type {HTMLDialogElement} */ (byId("legend"));
  for (const control of byId("controls").querySelectorAll("button")) {
    control.addEventListener("click", () => perform(control.id));
  }
  byId("theme").addEventListener("click", switchTheme);
  byId("help").addEventListener("click", () => legend.showModal());
  // Back must return to the very place at which a link was followed.
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) writeWaitingAddress();
  });
  document.addEventListener("keydown", (event) => {
    // AltGr, which some keyboards need for the brackets, counts as Control and Alt together.
    const isShortcut = event.ctrlKey !== event.altKey || event.metaKey;
    const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
    if (isShortcut || legend.open || isTyping) return;
    if (event.key === "?") legend.showModal();
    if (perform(KEYS[event.key.toLowerCase()] ?? `choice-${event.key}`)) event.preventDefault();
  });
}

// Ties the keys and the fixed buttons to the commands of the open view.

import { byId } from "./dom.js";
import { perform } from "./shell.js";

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

/** Up and down scroll the page, except in the list of moves. @type {(event: KeyboardEvent) => boolean} */
function moveInList({ key, target }) {
  if (!(target instanceof Element) || target.id !== "current-move") return false;
  const item = target.parentElement;
  const neighbour = { ArrowUp: item?.previousElementSibling, ArrowDown: item?.nextElementSibling }[key];
  neighbour?.querySelector("button")?.click();
  return neighbour !== undefined;
}

function switchTheme() {
  const { style } = document.documentElement;
  const scheme = style.colorScheme || (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  style.colorScheme = scheme === "dark" ? "light" : "dark";
}

export function connectControls() {
  const legend = /** @type {HTMLDialogElement} */ (byId("legend"));
  for (const control of byId("controls").querySelectorAll("button")) {
    control.addEventListener("click", () => perform(control.id));
  }
  byId("theme").addEventListener("click", switchTheme);
  byId("help").addEventListener("click", () => legend.showModal());
  document.addEventListener("keydown", (event) => {
    // AltGr, which some keyboards need for the brackets, counts as Control and Alt together.
    if (event.ctrlKey !== event.altKey || event.metaKey || legend.open) return;
    if (event.key === "?") legend.showModal();
    const command = KEYS[event.key.toLowerCase()] ?? `choice-${event.key}`;
    if (moveInList(event) || perform(command)) event.preventDefault();
  });
}

// What every view shares: the heading, the address, the side that the reader sits on, and redrawing.

/** @import { Commands, View } from "./model.js" */
/** @import { Child } from "./dom.js" */
import { byId, fill, html } from "./dom.js";

/** Browsers refuse a page that rewrites its address many times a second. */
const ADDRESS_DELAY = 120;

export const seating = { turned: false, mirrored: false };

/** @type {View | undefined} */
let openView;
/** @type {Commands} */
let commands = {};
let addressTimer = 0;

/** @type {(parts: ReturnType<View["address"]>) => string} */
export function addressOf(parts) {
  const all = {
    ...parts,
    turned: seating.turned ? 1 : undefined,
    mirrored: seating.mirrored ? 1 : undefined,
  };
  const given = Object.entries(all).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, `${value}`]],
  );
  return `#${new URLSearchParams(given)}`;
}

/** @type {() => string} */
export const fullAddress = () => new URL(addressOf(openView?.address() ?? {}), location.href).href;

/** @type {(view: View | undefined) => void} */
export function setView(view) {
  clearTimeout(addressTimer);
  openView = view;
  commands = view?.draw() ?? {};
  markUnavailable();
}

/** Draws the view again after a change, and keeps the keyboard where it was. */
export function redraw() {
  const focused = document.activeElement?.id;
  setView(openView);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  addressTimer = window.setTimeout(() => history.replaceState(null, "", fullAddress()), ADDRESS_DELAY);
}

/** A disabled button would drop the keyboard's focus, so it is only marked. */
function markUnavailable() {
  for (const control of byId("controls").querySelectorAll("button")) {
    control.setAttribute("aria-disabled", String(!commands[control.id]));
  }
}

/** @type {(name: string) => boolean} */
export function perform(name) {
  const command = commands[name];
  command?.();
  return command !== undefined;
}

/** @type {(change: () => void) => () => void} */
export const thenRedraw = (change) => () => {
  change();
  redraw();
};

/** @type {(title: string, subtitle: string, links: Child[]) => void} */
export function drawHeading(title, subtitle, links) {
  byId("title").textContent = title;
  byId("subtitle").textContent = subtitle;
  fill(byId("links"), links);
}

/** @type {(id: string, text: string, parts: ReturnType<View["address"]>) => HTMLElement} */
export const viewLink = (id, text, parts) => html("a", { id, class: "button", href: addressOf(parts) }, text);

/** @type {(layout: "overview" | "match" | "position" | "worst" | "practice") => void} */
export function setLayout(layout) {
  byId("overview").hidden = layout !== "overview";
  byId("viewer").hidden = layout === "overview";
  byId("viewer").dataset.layout = layout;
}

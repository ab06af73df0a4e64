// What every view shares: the heading, the side that the reader sits on, the commands, and redrawing.

/** @import { Child } from "./dom.js" */
/** @import { Commands, View } from "./view.js" */
import { addressOf, forgetWaitingAddress, pushAddress, replaceAddress } from "./address.js";
import { byId, fill } from "./dom.js";

export const seating = { turned: false, mirrored: false };

/** @type {View | undefined} */
let openView;
/** @type {Commands} */
let commands = {};

/** The address of what is shown. @type {() => string} */
export const currentAddress = () =>
  addressOf({
    ...openView?.address(),
    turned: seating.turned ? 1 : undefined,
    mirrored: seating.mirrored ? 1 : undefined,
  });

/** Draws the open view, and keeps the keyboard where it was. */
function drawView() {
  const focused = document.activeElement?.id;
  fill(byId("notice"), []);
  commands = openView?.draw() ?? {};
  // A disabled button would drop the keyboard's focus, so it is only marked.
  for (const control of byId("controls").querySelectorAll("button")) {
    control.setAttribute("aria-disabled", String(!commands[control.id]));
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** Stops the open view from answering keys and from writing its address. */
export function closeView() {
  forgetWaitingAddress();
  openView?.close?.();
  openView = undefined;
  commands = {};
}

/** @type {(view: View) => void} */
export function showView(view) {
  openView = view;
  document.body.dataset.layout = view.layout;
  byId("overview").hidden = view.layout !== "overview";
  byId("viewer").hidden = view.layout === "overview";
  fill(byId("faults"), []);
  redraw();
}

/** After a small change, which Back passes over. */
export function redraw() {
  if (!openView) return;
  drawView();
  replaceAddress(currentAddress());
}

/** After a jump, which Back undoes. */
export function redrawAfterJump() {
  if (!openView) return;
  drawView();
  pushAddress(currentAddress());
}

/** Returns whether the open view has such a command now. @type {(name: string) => boolean} */
export function perform(name) {
  const command = commands[name];
  command?.();
  return command !== undefined;
}

/** @type {(title: string, subtitle: string, links: Child[]) => void} */
export function drawHeading(title, subtitle, links) {
  byId("title").textContent = title;
  byId("subtitle").textContent = subtitle;
  fill(byId("links"), links);
}

/** Scrolls up to the board and its caption, unless both are in sight. */
export function revealBoard() {
  const tops = ["board", "caption"].map((id) => byId(id).getBoundingClientRect().top);
  if (tops.some((top) => top < 0)) byId("viewer").scrollIntoView();
}

// Keeps the browser's address and history in step with what the page shows.

/** @import { AddressParts, Frame } from "./view.js" */
import { html } from "./dom.js";
import { hasManyMatches } from "./unpack.js";

/** Browsers refuse a page that rewrites its address many times a second. */
const ADDRESS_DELAY = 120;

/** @type {string | undefined} */
let waitingAddress;
let addressTimer = 0;

/** @type {(parts: AddressParts) => URLSearchParams} */
export function paramsOf(parts) {
  const given = Object.entries(parts).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given.map(([name, value]) => [name, `${value}`]));
}

/** @type {(parts: AddressParts) => string} */
export const addressOf = (parts) => `#${paramsOf(parts)}`;

/** Where a step is in the replay of its match. @type {(frame: Frame) => AddressParts} */
export const placeOf = ({ match, game, step }) => ({
  match: hasManyMatches ? match.id : undefined,
  game: game.number,
  action: step.key,
});

/** @type {(id: string, text: string, parts: AddressParts) => HTMLElement} */
export const viewLink = (id, text, parts) => html("a", { id, class: "button", href: addressOf(parts) }, text);

/** @type {(method: "pushState" | "replaceState", address: string) => void} */
function writeHistory(method, address) {
  try {
    history[method](null, "", address);
  } catch {
    // Safari refuses while a key is held down for long. The next change writes the address again.
  }
}

export function forgetWaitingAddress() {
  clearTimeout(addressTimer);
  waitingAddress = undefined;
}

export function writeWaitingAddress() {
  if (waitingAddress !== undefined) writeHistory("replaceState", waitingAddress);
  forgetWaitingAddress();
}

/** Replaces the address soon. @type {(address: string) => void} */
export function replaceAddress(address) {
  forgetWaitingAddress();
  waitingAddress = address;
  addressTimer = window.setTimeout(writeWaitingAddress, ADDRESS_DELAY);
}

/** Goes on to a new address, from which Back returns. @type {(address: string) => void} */
export function pushAddress(address) {
  writeWaitingAddress();
  if (address !== location.hash) writeHistory("pushState", address);
}

/** An address to send to others. That of a file has its name, but not its folders. @type {(address: string) => string} */
export function addressToShare(address) {
  if (location.protocol.startsWith("http")) return new URL(address, location.href).href;
  return `${location.pathname.split(/\/|%2F/i).at(-1)}${address}`;
}

// Opens the view that the address names.

/** @import { Overview } from "./model.js" */
/** @import { View } from "./view.js" */
import { writeWaitingAddress } from "./address.js";
import { connectControls } from "./controls.js";
import { byId, fill } from "./dom.js";
import { positionsView, worstView } from "./lists.js";
import { overviewView } from "./overview.js";
import { replayView } from "./replay.js";
import { matchPractice, positionsPractice, seasonPractice } from "./sets.js";
import { closeView, currentAddress, seating, showView } from "./shell.js";
import { hasMatch, loadMatch, page } from "./unpack.js";

/** The parts of an address that name a place. The rest say how it is shown. */
const PLACE_PARTS = ["match", "game", "action", "choice", "worst", "position", "topic", "player", "question"];

/** Where the reader was in the overview. @type {{ scroll: number, focused: Element | null }} */
let overviewPlace = { scroll: 0, focused: null };

/** @type {(overview: Overview, address: URLSearchParams) => View | undefined} */
function viewOfMany(overview, address) {
  if (address.get("practice") === "positions") return positionsPractice(overview, address);
  if (address.has("practice")) return seasonPractice(overview, address);
  if (address.has("worst")) return worstView(overview, address);
  if (address.has("position")) return positionsView(overview, address);
  return undefined;
}

/** Says so if the view that opened is not the one asked for. @type {(asked: URLSearchParams) => void} */
function noteMissingPlace(asked) {
  const shown = new URLSearchParams(currentAddress().slice(1));
  const missing = [...asked].filter(([name, value]) =>
    PLACE_PARTS.includes(name) ? shown.get(name) !== value : !shown.has(name),
  );
  if (missing.length === 0) return;
  const names = missing.map(([name, value]) => `${name} ${value}`.trim().slice(0, 40)).join(", ");
  fill(byId("notice"), [`The address names what this page does not hold (${names}). It shows this instead.`]);
}

async function followAddress() {
  const { hash } = location;
  const address = new URLSearchParams(hash.slice(1));
  if (!byId("overview").hidden) overviewPlace = { scroll: scrollY, focused: document.activeElement };
  closeView();
  const id = page.overview ? Number(address.get("match")) : 1;
  const match = hasMatch(id) && (await loadMatch(id));
  // The reader may have gone on while the match was being unpacked.
  if (location.hash !== hash) return;

  seating.turned = address.has("turned");
  // Which way to bear off is a habit of the reader's, so it stays from view to view.
  if (address.has("mirrored") && !document.body.dataset.layout) seating.mirrored = true;
  address.delete("mirrored");
  if (match)
    showView((address.has("practice") && matchPractice(match, address)) || replayView(match, address));
  else if (page.overview) showView(viewOfMany(page.overview, address) ?? overviewView(page.overview));
  writeWaitingAddress();
  noteMissingPlace(address);

  const { scroll, focused } = byId("overview").hidden ? { scroll: 0, focused: null } : overviewPlace;
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  scrollTo(0, scroll);
}

history.scrollRestoration = "manual";
byId("trouble").hidden = true;
fill(byId("selection"), [page.selection]);
connectControls();
addEventListener("hashchange", followAddress);
await followAddress();

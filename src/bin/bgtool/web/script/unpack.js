// Reads the data that the page carries: JSON, deflated, in base64.

/** @import { MatchReplay, PageData } from "./model.js" */
/** @import { Frame } from "./view.js" */
import { byId } from "./dom.js";

/** @type {(id: string) => Promise<unknown>} */
function unpack(id) {
  const bytes = Uint8Array.from(atob(byId(id).textContent), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

export const page = /** @type {PageData} */ (await unpack("page-data"));

/** Whether an address must say which match it means. */
export const hasManyMatches = page.overview !== null || page.isLive;

/** @type {(id: number) => boolean} */
export const hasMatch = (id) => document.getElementById(`match-data-${id}`) !== null;

/** @type {(id: number) => Promise<MatchReplay>} */
export const loadMatch = (id) => /** @type {Promise<MatchReplay>} */ (unpack(`match-data-${id}`));

/** @type {(match: MatchReplay) => Frame[]} */
export const framesOf = (match) =>
  match.games.flatMap((game) => game.steps.map((step) => ({ match, game, step })));

// Reads the data that the page carries: JSON, deflated, in base64.

/** @import { Frame, Match, Page } from "./model.js" */
import { byId } from "./dom.js";

/** @type {(id: string) => Promise<unknown>} */
async function unpack(id) {
  const bytes = Uint8Array.from(atob(byId(id).textContent), (letter) => letter.charCodeAt(0));
  const text = await new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")),
  ).text();
  // What is null is left out, so that there is one way to be absent.
  return JSON.parse(text, (_, value) => value ?? undefined);
}

export const page = /** @type {Page} */ (await unpack("page-data"));

/** @type {(id: number) => boolean} */
export const hasMatch = (id) => document.getElementById(`match-data-${id}`) !== null;

/** @type {(id: number) => Promise<Match>} */
export const loadMatch = (id) => /** @type {Promise<Match>} */ (unpack(`match-data-${id}`));

/** @type {(match: Match) => Frame[]} */
export const framesOf = (match) =>
  match.games.flatMap((game) => game.steps.map((step) => ({ match, game, step })));

// Opens the view that the address names.

/** @import { Match, Overview, Player, View } from "./model.js" */
import { opponent } from "./board.js";
import { connectControls } from "./controls.js";
import { byId } from "./dom.js";
import { practiceView } from "./practice.js";
import { mistakesOf, replayView } from "./replay.js";
import { overviewView, worstOf, worstView } from "./season.js";
import { seating, setView, viewLink } from "./shell.js";
import { framesOf, hasMatch, loadMatch, page } from "./unpack.js";

/** @type {(match: Match, address: URLSearchParams) => View} */
function matchView(match, address) {
  const mistakes = mistakesOf(framesOf(match));
  if (!address.has("practice") || mistakes.length === 0) return replayView(match, address);
  /** @type {(player: Player) => typeof mistakes} */
  const madeBy = (player) => mistakes.filter(({ step }) => step.player === player);
  const asked = address.get("practice") === "0" ? 0 : 1;
  const player = madeBy(asked).length > 0 ? asked : opponent(asked);
  const [other, inSeason] = [opponent(player), { match: page.overview && match.id }];
  const links = () => [
    viewLink("back", "Back to the match", inSeason),
    madeBy(other).length > 0 &&
      viewLink("other-player", `${match.names[other]}'s mistakes`, { ...inSeason, practice: other }),
  ];
  const title = `Practice: ${match.names[player]}'s mistakes`;
  const frames = madeBy(player).map((frame) => ({ ...frame, match: { ...match, bottom: player } }));
  return practiceView(frames, { title, links, address: { ...inSeason, practice: player } }, address);
}

/** @type {(overview: Overview, address: URLSearchParams) => View} */
function seasonView(overview, address) {
  const topic = address.get("topic") ?? undefined;
  const frames = worstOf(overview, topic);
  if (frames.length > 0 && address.has("worst")) return worstView(frames, topic, address);
  if (frames.length === 0 || !address.has("practice")) return overviewView(overview);
  const links = () => [viewLink("back", "All matches", {})];
  const title = `Practice: ${topic ?? "the worst positions"}`;
  return practiceView(frames, { title, links, address: { practice: "all", topic } }, address);
}

async function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const id = Number(address.get("match"));
  setView(undefined);
  Object.assign(seating, { turned: address.has("turned"), mirrored: address.has("mirrored") });
  if (page.overview && !hasMatch(id)) setView(seasonView(page.overview, address));
  else setView(matchView(await loadMatch(page.overview ? id : 1), address));
  scrollTo(0, 0);
}

byId("trouble").hidden = true;
connectControls();
addEventListener("hashchange", followAddress);
await followAddress();

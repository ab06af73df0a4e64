// The sets that can be practised: a player's mistakes in a match, a season's, and a list of positions.

/** @import { DecisionExcerpt, MatchReplay, Overview } from "./model.js" */
/** @import { Frame, View } from "./view.js" */
import { viewLink } from "./address.js";
import { opponent } from "./board.js";
import { practiceView } from "./practice.js";
import { mistakesOf } from "./replay.js";
import { framesOf, hasManyMatches } from "./unpack.js";

/** Without a topic, every excerpt is about it. @type {(excerpt: DecisionExcerpt, topic?: string) => boolean} */
export const isAbout = ({ topics }, topic) => topic === undefined || topics.includes(topic);

/** @type {(frame: Frame) => boolean} */
export const hasChoice = ({ step }) => (step.decision?.choices.length ?? 0) > 1;

/** Nothing, if the match has no mistake. @type {(match: MatchReplay, address: URLSearchParams) => View | undefined} */
export function matchPractice(match, address) {
  const mistakes = mistakesOf(framesOf(match));
  /** @type {(player: number) => boolean} */
  const hasErred = (player) => mistakes.some(({ step }) => step.player === player);
  if (mistakes.length === 0) return undefined;
  const asked = address.get("practice") === "0" ? 0 : 1;
  const player = hasErred(asked) ? asked : opponent(asked);
  const other = opponent(player);
  const pool = framesOf({ ...match, bottom: player })
    .flatMap((frame) => (frame.step.noDouble ? [{ ...frame, step: frame.step.noDouble }, frame] : [frame]))
    .filter(({ step }) => step.player === player && step.decision?.drill);
  const home = { match: hasManyMatches ? match.id : undefined };
  const others = { ...home, practice: other, from: address.get("from") ?? undefined };
  const place = {
    title: `Practice: ${match.names[player]}'s decisions`,
    address: { ...home, practice: player },
    home,
    links: [hasErred(other) && viewLink("other-player", "Other player", others)],
  };
  return practiceView({ pool, subjects: mistakesOf(pool), isAlike: () => true }, place, address);
}

/** Nothing, if no position is about the topic. @type {(overview: Overview, address: URLSearchParams) => View | undefined} */
export function seasonPractice({ worst, foils }, address) {
  const topic = address.get("topic") ?? undefined;
  const excerpts = [...worst, ...foils];
  const pool = excerpts.flatMap(({ match }) => framesOf(match));
  const alike = new Set(pool.filter((_, index) => isAbout(excerpts[index], topic)));
  const subjects = pool.slice(0, worst.length).filter((frame) => alike.has(frame));
  if (subjects.length === 0) return undefined;
  const place = {
    title: `Practice: ${topic ?? "the worst positions"}, mixed with others`,
    address: { practice: "all", topic },
    home: {},
    links: [],
  };
  return practiceView({ pool, subjects, isAlike: (frame) => alike.has(frame) }, place, address);
}

/** Nothing, if the positions are not analyzed. @type {(overview: Overview, address: URLSearchParams) => View | undefined} */
export function positionsPractice({ positions }, address) {
  const pool = positions.flatMap(framesOf).filter(hasChoice);
  if (pool.length === 0) return undefined;
  const place = { title: "Practice: the positions", address: { practice: "positions" }, home: {}, links: [] };
  return practiceView({ pool, subjects: pool, isAlike: () => true }, place, address);
}

// The view of one match: step through it, jump between its mistakes, and try the choices.

/** @import { Frame, Match, View } from "./model.js" */
import { bottomOf } from "./board.js";
import { Cursor } from "./cursor.js";
import { button, byId, fill } from "./dom.js";
import { drawGraph } from "./graph.js";
import { isMistake } from "./marks.js";
import { drawMoves } from "./moves.js";
import { drawHeading, setLayout, viewLink } from "./shell.js";
import { findingPanel } from "./step.js";
import { noteLines, tableCard } from "./table.js";
import { framesOf, page } from "./unpack.js";

/** The worst first. @type {(frames: Frame[]) => Frame[]} */
export function mistakesOf(frames) {
  /** @type {(frame: Frame) => number} */
  const rank = (frame) => frame.step.decision?.rank ?? 0;
  return frames.filter(rank).sort((a, b) => rank(a) - rank(b));
}

/** @type {(match: Match, given: URLSearchParams) => View} */
export function replayView(match, given) {
  const address = given.has("game") ? given : new URLSearchParams(match.start);
  const frames = framesOf(match);
  const mistakes = mistakesOf(frames);
  /** @type {(frame: Frame) => boolean} */
  const isAddressed = ({ game, step }) =>
    `${game.number}` === address.get("game") && step.key === (address.get("action") ?? step.key);
  const cursor = new Cursor(frames, frames.findIndex(isAddressed), address);
  const inSeason = { match: page.overview && match.id };
  let listsMistakes = false;

  /** @type {(number: number) => Frame | undefined} */
  const startOf = (number) => frames.find(({ game }) => game.number === number);
  /** @type {(frame: Frame | undefined, asMistakes: boolean) => (() => void) | undefined} */
  const listing = (frame, asMistakes) =>
    frame &&
    (() => {
      listsMistakes = asMistakes;
      cursor.go(frame);
    });
  const worst = listing(mistakes[0], true);

  function drawSheet() {
    const { frame } = cursor;
    listsMistakes &&= mistakes.includes(frame);
    const tabs = match.games.map(({ number, title }) => {
      const isOpen = !listsMistakes && number === frame.game.number;
      const state = { "aria-pressed": isOpen, click: listing(startOf(number), false) };
      return button({ id: `game-${number}`, title, "aria-label": title, ...state }, `${number}`);
    });
    const ranking =
      worst && button({ id: "mistakes", "aria-pressed": listsMistakes, click: worst }, "Mistakes");
    fill(byId("tabs"), ["Game", ...tabs, ranking]);
    const listed = listsMistakes ? mistakes : frames.filter(({ game }) => game === frame.game);
    drawMoves(listed, frame, listsMistakes, cursor.go);
  }

  setLayout(frames.length > 1 ? "match" : "position");
  const { tables = [], findings = [], notes } = match;
  fill(byId("about"), [...findings.map(findingPanel), ...tables.map(tableCard), ...noteLines(notes)]);
  return {
    draw() {
      const { frame, at } = cursor;
      drawHeading(match.title, match.subtitle, [
        page.overview && viewLink("all-matches", "All matches", {}),
        worst &&
          button(
            { id: "worst", class: "primary", title: "The worst decision (W)", click: worst },
            "Worst decision",
          ),
        worst && viewLink("practice", "Practice", { ...inSeason, practice: bottomOf(frame) }),
      ]);
      const commands = cursor.draw();
      drawGraph(frames, at, cursor.go);
      drawSheet();
      /** @type {(frame: Frame) => boolean} */
      const isStop = ({ step }) => step.marks?.some(isMistake) ?? false;
      const isAtStart = frame.step === frame.game.steps[0];
      return {
        ...commands,
        worst,
        "previous-game": listing(startOf(frame.game.number - (isAtStart ? 1 : 0)), false),
        "next-game": listing(startOf(frame.game.number + 1), false),
        "previous-mistake": cursor.to(frames.slice(0, at).findLast(isStop)),
        "next-mistake": cursor.to(frames.slice(at + 1).find(isStop)),
      };
    },
    address: () => ({
      ...inSeason,
      game: cursor.frame.game.number,
      action: cursor.frame.step.key,
      ...cursor.address(),
    }),
  };
}

// The view of one match: step through it, jump between its mistakes, and try the choices.

/** @import { Child } from "./dom.js" */
/** @import { MatchReplay } from "./model.js" */
/** @import { Frame, View } from "./view.js" */
import { placeOf, viewLink } from "./address.js";
import { bottomOf } from "./board.js";
import { Cursor } from "./cursor.js";
import { button, byId, fill, html, menu } from "./dom.js";
import { Graph } from "./graph.js";
import { isMistake, markSign } from "./marks.js";
import { MoveList } from "./moves.js";
import { currentAddress, drawHeading, revealBoard } from "./shell.js";
import { commentBlock, findingPanel, notesCard } from "./step.js";
import { tableCard } from "./table.js";
import { framesOf, page } from "./unpack.js";

/** The worst first. @type {(frames: Frame[]) => Frame[]} */
export function mistakesOf(frames) {
  /** @type {(frame: Frame) => number} */
  const rank = (frame) => frame.step.decision?.rank ?? 0;
  return frames.filter(rank).sort((a, b) => rank(a) - rank(b));
}

/** The frame that the address names, or else the nearest that it does. @type {(frames: Frame[], address: URLSearchParams) => Frame | undefined} */
function addressedFrame(frames, address) {
  const isGiven = address.has("game") || address.has("action");
  const start = frames[0].match.start;
  const number = isGiven ? Number(address.get("game") ?? 1) : start?.game;
  const key = isGiven ? address.get("action") : start?.action;
  const inGame = frames.filter(({ game }) => game.number === number);
  return inGame.find(({ step }) => step.key === key) ?? inGame[0];
}

/** Says what is wrong with the record, and leads to each place in turn. @type {(cursor: Cursor) => Child[]} */
function faultsLine(cursor) {
  const { faults } = cursor.frame.match;
  if (!faults) return [];
  const places = cursor.frames.filter(({ step }) => step.findings.some(({ mark }) => mark === faults.mark));
  const showNext = () => {
    if (places.length === 0) byId("about").scrollIntoView();
    else cursor.jump(places[(places.indexOf(cursor.frame) + 1) % places.length]);
  };
  const show = button({ id: "show-fault", click: showNext }, "Show");
  return [markSign(faults.mark), html("span", {}, faults.words), show];
}

/** `moreLinks` are for the heading. @type {(match: MatchReplay, address: URLSearchParams, moreLinks?: (frame: Frame) => Child[]) => View} */
export function replayView(match, address, moreLinks = () => []) {
  const frames = framesOf(match);
  const mistakes = mistakesOf(frames);
  const cursor = new Cursor(frames, addressedFrame(frames, address), address);
  const graph = new Graph(cursor);
  const list = new MoveList(cursor);
  /** Whose mistakes are listed: `all`, `0` or `1`. The list shows the game's moves while this is not set. */
  let listing = address.get("mistakes") ?? undefined;

  /** @type {(whose: string | undefined) => Frame[]} */
  const mistakesBy = (whose) => mistakes.filter(({ step }) => whose === "all" || whose === `${step.player}`);
  /** @type {(frame: Frame | undefined, whose?: string) => (() => void) | undefined} */
  const listFrom = (frame, whose) =>
    frame &&
    (() => {
      listing = whose;
      cursor.jump(frame);
      revealBoard();
    });
  /** @type {(number: number) => (() => void) | undefined} */
  const openGame = (number) => listFrom(frames.find(({ game }) => game.number === number));
  /** @type {(whose: string) => (() => void) | undefined} */
  const openMistakes = (whose) => listFrom(mistakesBy(whose)[0], whose);
  const worst = openMistakes("all");

  const games = match.games.map(({ number, title }) => [`${number}`, title]);
  const gameMenu = menu("game", "Game", games, (number) => openGame(Number(number))?.());
  const players = [["all", "Both players"], ...match.names.map((name, player) => [`${player}`, name])]
    .filter(([whose]) => mistakesBy(whose).length > 0)
    .map(([whose, name]) => [whose, `${name} (${mistakesBy(whose).length})`]);
  const playerMenu = menu("whose", "Whose mistakes", players, (whose) => openMistakes(whose)?.());
  const movesTab = button({ id: "list-moves", click: () => listFrom(cursor.frame)?.() }, "Moves");
  const mistakesTab = button({ id: "mistakes", click: worst }, "Mistakes");
  fill(byId("tabs"), [worst && movesTab, worst && mistakesTab, gameMenu, playerMenu]);
  fill(byId("about"), [
    ...match.findings.map(findingPanel),
    ...match.tables.map(tableCard),
    match.comment && commentBlock(match.comment),
    !page.overview && notesCard(),
  ]);
  const faults = faultsLine(cursor);

  function drawSheet() {
    movesTab.setAttribute("aria-pressed", `${!listing}`);
    mistakesTab.setAttribute("aria-pressed", `${!!listing}`);
    gameMenu.hidden = !!listing;
    gameMenu.value = `${cursor.frame.game.number}`;
    playerMenu.hidden = !listing;
    playerMenu.value = listing ?? "all";
    const moves = frames.filter(({ game }) => game === cursor.frame.game);
    list.draw(listing ? mistakesBy(listing) : moves, !!listing);
  }

  function links() {
    const practice = {
      match: placeOf(cursor.frame).match,
      practice: bottomOf(cursor.frame),
      from: currentAddress().slice(1),
    };
    const worstWords = page.isSearch ? "Worst found" : "Worst decision";
    return [
      page.overview && viewLink("all-matches", "All matches", {}),
      ...moreLinks(cursor.frame),
      worst &&
        button({ id: "worst", class: "primary", title: `${worstWords} (W)`, click: worst }, worstWords),
      worst && !page.isLive && viewLink("practice", "Practice", practice),
    ];
  }

  /** While one player's mistakes are listed, the other's are passed over. @type {(frame: Frame) => boolean} */
  function isStop({ step }) {
    const isOthers = listing !== undefined && listing !== "all" && listing !== `${step.player}`;
    return step.marks.some(isMistake) && !isOthers;
  }

  return {
    layout: frames.length > 1 ? "match" : "position",
    draw() {
      const { frame, at } = cursor;
      if (!mistakesBy(listing).includes(frame)) listing = undefined;
      drawHeading(match.title, match.subtitle, links());
      fill(byId("faults"), faults);
      const commands = cursor.draw();
      graph.draw();
      drawSheet();
      const isAtStart = frame.step === frame.game.steps[0];
      return {
        ...commands,
        worst,
        "previous-game": openGame(frame.game.number - (isAtStart ? 1 : 0)),
        "next-game": openGame(frame.game.number + 1),
        "previous-mistake": cursor.jumpTo(frames.slice(0, at).findLast(isStop)),
        "next-mistake": cursor.jumpTo(frames.slice(at + 1).find(isStop)),
      };
    },
    address: () => ({ ...placeOf(cursor.frame), mistakes: listing, ...cursor.address() }),
  };
}

// The first screen: the four things that the live board does, and the matches that are open.

/** @import { Child } from "../dom.js" */
/** @import { HomeView, NewSheet } from "../model.js" */
/** @import { AddressParts, View } from "../view.js" */
import { addressOf, viewLink } from "../address.js";
import { button, byId, fill, html, menu } from "../dom.js";
import { drawHeading } from "../shell.js";
import { tableCard } from "../table.js";
import { buttonRow, field, form, LEVELS, labelled, submitButton } from "./parts.js";
import { ask, reasonOf } from "./server.js";

/** Goes to the view that `find` names, or says why there is none. @type {(find: () => Promise<string>) => Promise<void>} */
async function goToFound(find) {
  try {
    const address = `#${await find()}`;
    // The first screen may have new matches to list.
    if (address === location.hash) dispatchEvent(new HashChangeEvent("hashchange"));
    else location.hash = address;
  } catch (error) {
    fill(byId("notice"), [reasonOf(error)]);
  }
}

/** @type {(parts: AddressParts) => string} */
const bareAddress = (parts) => addressOf(parts).slice(1);

/** @type {(file: File) => Promise<string>} */
const base64Of = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(`${reader.result ?? ""}`.split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });

/** @type {(files: File[]) => Promise<void>} */
export const openFiles = (files) =>
  goToFound(async () => {
    let address = "";
    for (const file of files)
      address = await ask("upload", { name: file.name, content: await base64Of(file) });
    return files.length === 1 && address ? address : "home=1";
  });

/** @type {(id: string) => Promise<void>} */
export const openPosition = (id) =>
  goToFound(async () => bareAddress({ explore: (await ask("look", id)).xgid }));

/** @type {(request: NewSheet, more?: AddressParts) => Promise<void>} */
const startSheet = (request, more) =>
  goToFound(async () => bareAddress({ sheet: await ask("newSheet", request), ...more }));

/** @type {(id: string) => HTMLInputElement} */
const lengthField = (id) => field({ id, type: "number", min: 0, max: 99, required: true, value: 7 });

/** @type {(title: string, words: string, ...children: Child[]) => HTMLElement} */
const jobCard = (title, words, ...children) =>
  html(
    "section",
    { class: "card stack" },
    html("h2", {}, title),
    html("p", { class: "faint" }, words),
    ...children,
  );

/** @type {(home: HomeView) => HTMLElement} */
function exploreCard({ positions }) {
  const id = field({ id: "position-id", placeholder: "XGID=…", "aria-label": "A position ID" });
  const files = field({ id: "files", type: "file", multiple: "" });
  files.onchange = () => openFiles([...(files.files ?? [])]);
  const listed = positions.map(([words, explore]) =>
    html("li", {}, html("a", { href: addressOf({ explore }) }, words)),
  );
  return jobCard(
    "Explore",
    "Paste a position, or drop a match on this page. With no ID, the board starts as a game does.",
    form({ class: "entry" }, () => openPosition(id.value || "start"), id, submitButton("explore", "Explore")),
    html("div", { class: "fields" }, labelled("Or open match files", files)),
    listed.length > 0 && html("ol", { class: "positions" }, ...listed),
  );
}

/** @type {(home: HomeView) => HTMLElement} */
function enterCard({ saved }) {
  const [white, black, event] = ["white-name", "black-name", "event"].map((id) => field({ id }));
  const length = lengthField("match-length");
  const start = () => {
    const request = { length: length.valueAsNumber, event: event.value, position: null, engine: null };
    startSheet({ names: [white.value, black.value], ...request });
  };
  /** @type {(name: string) => HTMLElement} */
  const resume = (name) =>
    button({ class: "resume", click: () => goToFound(() => ask("upload", { name, content: null })) }, name);
  return jobCard(
    "Enter a match",
    "From a video or a score sheet: type the dice, and Enter takes the engine's play.",
    form(
      { class: "fields" },
      start,
      labelled("White", white),
      labelled("Black", black),
      labelled("Match to (0 for money)", length),
      labelled("Event", event),
      submitButton("start-entry", "Start"),
    ),
    saved.length > 0 && html("p", { class: "faint" }, "Or go on with one that was saved in this folder:"),
    buttonRow(...saved.map(resume)),
  );
}

/** @type {(position: string | null) => HTMLElement} */
function playCard(position) {
  const name = field({ id: "own-name", value: "You" });
  const length = lengthField("game-length");
  const level = menu("level", "Level", LEVELS, () => {});
  const tutor = field({ id: "with-tutor", type: "checkbox", checked: "" });
  level.value = "normal";
  const start = () => {
    const request = { length: length.valueAsNumber, event: "", position, engine: level.value };
    startSheet({ names: [name.value, ""], ...request }, { tutor: tutor.checked ? 1 : undefined });
  };
  return jobCard(
    "Play",
    position ? `Against the engine, from ${position}` : "Against the engine. The match ends in its analysis.",
    form(
      { class: "fields" },
      start,
      labelled("Your name", name),
      !position && labelled("Match to (0 for money)", length),
      labelled("Level", level),
      labelled("Warn me of a blunder", tutor),
      submitButton("start-game", "Play"),
    ),
  );
}

/** @type {(home: HomeView) => HTMLElement} */
function practiceCard({ players }) {
  const words = "Your own mistakes, with the checkers. A miss comes back soon, and a known position seldom.";
  if (players.length === 0) {
    return jobCard("Practise", words, html("p", {}, "Drop your matches here, or run `bgtool open FOLDER`."));
  }
  const options = players.map((name) => [name, name]);
  const player = menu("practised-player", "Player", options, () => {});
  const start = () => goToFound(async () => bareAddress({ drill: player.value }));
  return jobCard(
    "Practise",
    words,
    form({ class: "entry" }, start, player, submitButton("start-practice", "Practise")),
  );
}

/** With a `position` in the address, it only offers to play that out. @type {(home: HomeView, address: URLSearchParams) => View} */
export function homeView(home, address) {
  const position = address.get("position");
  const jobs = position
    ? [playCard(position)]
    : [exploreCard(home), enterCard(home), playCard(null), practiceCard(home)];
  const hasMatches = !position && home.matches.rows.length > 0;
  fill(byId("overview"), [html("div", { class: "jobs" }, ...jobs), hasMatches && tableCard(home.matches)]);
  return {
    layout: "overview",
    draw() {
      drawHeading("bgtool", "The live board", [position && viewLink("back", "Back", { explore: position })]);
      return {};
    },
    address: () => ({ home: 1, position: position ?? undefined }),
  };
}

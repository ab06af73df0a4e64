// Starts the live board, and opens the view that the address names.

/** @import { Frame, View } from "../view.js" */
import { viewLink, writeWaitingAddress } from "../address.js";
import { connectControls } from "../controls.js";
import { button, byId, fill } from "../dom.js";
import { replayView } from "../replay.js";
import { closeView, currentAddress, seating, showView } from "../shell.js";
import { drillView } from "./drill.js";
import { entryView } from "./entry.js";
import { exploreView, saveMatchPage } from "./explore.js";
import { gameView } from "./game.js";
import { homeView, openFiles, openPosition } from "./home.js";
import { homeLink } from "./parts.js";
import { ask, Latest, reasonOf } from "./server.js";

/** @type {(error: unknown) => void} */
const noteFailure = (error) => fill(byId("notice"), [reasonOf(error)]);

/** What the live board adds to the heading of a match. @type {(frame: Frame) => Node[]} */
function matchLinks({ match, step }) {
  const explore = step.finalScores ? undefined : step.position?.xgid;
  const links = [
    homeLink(),
    viewLink("edit", "Edit", { sheet: match.id }),
    button({ id: "save-page", click: () => saveMatchPage(match.id).catch(noteFailure) }, "Save"),
  ];
  return explore
    ? [...links, viewLink("try", "Try a play", { explore, from: currentAddress().slice(1) })]
    : links;
}

/** It gives the function that builds the view, since only the view of the latest address may touch the page. @type {(address: URLSearchParams) => Promise<() => View | Promise<View>>} */
async function loadView(address) {
  if (address.has("explore")) return () => exploreView(address);
  if (address.has("drill")) return () => drillView(address.get("drill") ?? "");
  if (address.has("sheet")) {
    const number = Number(address.get("sheet"));
    const sheet = await ask("sheet", number);
    return () => (sheet.game ? gameView : entryView)(number, sheet, address);
  }
  if (address.has("match")) {
    const match = await ask("analysis", Number(address.get("match")));
    return () => replayView(match, address, matchLinks);
  }
  const home = await ask("home", null);
  if (address.size === 0 && home.start) return loadView(new URLSearchParams(home.start));
  return () => homeView(home, address);
}

const navigation = new Latest();

/** @type {(address: URLSearchParams) => Promise<void>} */
async function openAddress(address) {
  closeView();
  fill(byId("notice"), [(address.has("drill") || address.has("match")) && "Analyzing…"]);
  const build = await navigation.only(loadView(address));
  const view = build && (await navigation.only(Promise.resolve(build())));
  if (!view) return;
  seating.turned = address.has("turned");
  showView(view);
  writeWaitingAddress();
  scrollTo(0, 0);
  view.opened?.();
}

async function followLiveAddress() {
  try {
    await openAddress(new URLSearchParams(location.hash.slice(1)));
  } catch (error) {
    await openAddress(new URLSearchParams("home=1")).catch(() => {});
    noteFailure(error);
  }
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length > 0) openFiles(files);
});
addEventListener("paste", ({ target, clipboardData }) => {
  const isTyping = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  if (!isTyping && clipboardData) openPosition(clipboardData.getData("text"));
});
// A press on the board of a replay is the wish to move a checker.
byId("board").addEventListener("click", () => {
  if (document.body.dataset.layout === "match") document.getElementById("try")?.click();
});
history.scrollRestoration = "manual";
byId("trouble").hidden = true;
connectControls();
addEventListener("hashchange", followLiveAddress);
await followLiveAddress();

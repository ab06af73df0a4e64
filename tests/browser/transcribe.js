// Enters a match on the live board as a person at the keyboard would, and compares the result with the original.

/** @import { Browser, Page } from "playwright-core" */
import { openBoard, shows } from "./board.js";
import { bgtool, visit } from "./harness.js";

/** @typedef {{ game: number, action: string, player: number, dice: number[] | null, play: string | null, index: number }} Action */

/** @type {Record<string, string>} */
const WORDS = { double: "d", take: "t", drop: "p", beaver: "b", raccoon: "raccoon" };

/** Returns how many keys it took. @type {(page: Page, action: Action) => Promise<number>} */
async function enterRoll(page, { dice, play, player, index }) {
  const thrown = (index === 1 && player === 1 ? dice?.toReversed() : dice)?.join("") ?? "";
  const before = await page.$("#moves li");
  await page.keyboard.type(thrown);
  await Promise.any([page.waitForSelector("#plays .option"), before?.waitForElementState("hidden")]);
  const offered = await page.locator("#plays .notation").allTextContents();
  if (offered.length === 0) return 2;
  const place = offered.indexOf(play ?? "");
  const keys = place < 0 ? [...` ${play || "unplayed"}`] : Array(place).fill("ArrowDown");
  for (const key of [...keys, "Enter"]) await page.keyboard.press(key);
  await before?.waitForElementState("hidden");
  return 3 + keys.length;
}

/** @type {(browser: Browser, path: string) => Promise<{ keys: number, turns: number, differences: unknown[], folder: string }>} */
export async function transcribe(browser, path) {
  const [match] = JSON.parse(bgtool(["summary", path, "--json"])).matches;
  /** @type {Action[]} */
  const actions = JSON.parse(bgtool(["positions", path, "--json"])).positions;
  const { address, folder } = await openBoard();
  let keys = 0;
  await visit(browser, address, async (page) => {
    await page.fill("#white-name", match.players[0]);
    await page.fill("#black-name", match.players[1]);
    await page.fill("#match-length", `${match.length}`);
    await page.keyboard.press("Enter");
    await shows(page, "#help-line", "opening throw");
    for (const action of actions) {
      if (action.action === "roll") {
        keys += await enterRoll(page, action);
        continue;
      }
      const resigns = `${["White", "Black"][action.player]} resigns ${match.games[action.game - 1].level}`;
      const line = `${WORDS[action.action] ?? resigns}\n`;
      const before = await page.$("#moves li");
      await page.keyboard.type(line);
      await before?.waitForElementState("hidden");
      keys += line.length;
    }
  });
  const saved = JSON.parse(bgtool(["check", folder, "--json"])).files[0].path;
  const { differences } = JSON.parse(bgtool(["diff", path, saved, "--json"]));
  return { keys, turns: actions.length, differences, folder };
}

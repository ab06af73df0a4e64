// The page of `analyze` for a folder.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as harness from "./harness.js";

const { bgtool, fixture, folderOf, makePage, PHONE, scrollsSideways, textOf, visit, xgidOn } = harness;
const browser = await harness.launch();
after(() => browser.close());

const folder = folderOf({
  "march.mat": fixture("match.mat"),
  "march-again.mat": fixture("match.mat"),
  "may.mat": `; [EventDate "2024.05.02"]\n${fixture("sample.mat")}`,
  "undated.txt": fixture("game.txt"),
});

const command = ["analyze", folder, "--player", "Alice", "--level", "quick"];
const season = makePage(command);
const report = JSON.parse(bgtool([...command, "--json"]));
/** @type {harness.Decision[]} */
const decisions = report.matches.flatMap((/** @type {harness.Analysis} */ match) => match.decisions);
const worstFirst = decisions.toSorted((a, b) => b.loss - a.loss);

test("it opens on the season, with its trend, and says what that leaves out", () =>
  visit(browser, season, async (page) => {
    assert.equal(await textOf(page, "#title"), "Alice: 3 matches");
    assert.equal(await textOf(page, "#subtitle"), "2024-03-19 to 2024-05-02");
    assert.match(await textOf(page, ".notes"), /1 duplicate counted once/);
    assert.equal(await textOf(page, ".figures dd"), report.season.player.pr.toFixed(1));
    assert.equal(await page.locator("#trend .dot").count(), 2);
    assert.match(await textOf(page, "#trend"), /leaves out 1 match with no date/);
  }));

test("the worst position leads to its match, with the player at the bottom", () =>
  visit(browser, season, async (page) => {
    await page.click(".preview");
    await page.click("#its-match");
    await page.waitForSelector("#graph");
    assert.equal(await xgidOn(page), worstFirst[0].xgid);
    assert.equal(await textOf(page, "#bottom-player .name"), "Alice");
  }));

test("a row of a breakdown leads to its own positions, to study and to practise", () =>
  visit(browser, season, async (page) => {
    const [opening] = worstFirst.filter((decision) => decision.position_kind === "opening");
    await page.getByRole("link", { name: "opening", exact: true }).click();
    await page.waitForSelector("#its-match");
    assert.equal(await xgidOn(page), opening.xgid);
    await page.click("#practice");
    await page.waitForSelector("#proceed");
    assert.match(await textOf(page, "#title"), /^Practice: opening/);
  }));

test("without a player it rates everyone, and fits a phone", async () => {
  const check = async (/** @type {import("playwright-core").Page} */ page) => {
    const names = await page.locator(".breakdowns tbody th").allTextContents();
    assert.deepEqual(names.toSorted(), ["Alice", "Bruno"]);
    assert.equal(await scrollsSideways(page), false);
  };
  await visit(browser, makePage(["analyze", folder, "--level", "quick"]), check, PHONE);
});

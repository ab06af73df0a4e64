// Finding one's way about the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import * as harness from "./harness.js";

const { fixture, folderOf, isInSight, makePage, press, textOf, visit, xgidOn } = harness;
const browser = await harness.launch();
after(() => browser.close());

const match = makePage(["analyze", "fixtures/match.mat", "--level", "quick"]);

test("a record says in words that it has errors, and N stops at an illegal play that stood", async () => {
  await visit(browser, makePage(["show", "fixtures/faulty.mat"]), async (page) => {
    assert.match(await textOf(page, "#faults"), /This record has 1 error/);
  });
  await visit(browser, makePage(["show", "fixtures/rules/recorded-illegal-play.mat"]), async (page) => {
    await press(page, "n");
    assert.match(await textOf(page, ".finding"), /recorded-illegal-play/);
  });
});

test("Back undoes a jump, and leaving practice returns to where it began", () =>
  visit(browser, `${match}#game=2&action=3`, async (page) => {
    const start = (await xgidOn(page)) ?? "";
    const isAtStart = () => page.waitForSelector(`#board svg[aria-label="${start}"]`);
    await page.click("#worst");
    assert.notEqual(await xgidOn(page), start);
    await page.goBack();
    await isAtStart();
    await page.click("#practice");
    await page.click("#back");
    await page.waitForSelector("#graph");
    await isAtStart();
  }));

test("a list of matches marks the faulty one, can be sorted and searched, and keeps its place", () => {
  const game = (/** @type {number} */ day) =>
    `White: Player ${day}\nDate: 2024-01-${day}\nWhite 31: 8/5 6/5\nBlack resigns\n`;
  const days = [...Array(18).keys()].map((day) => [`${day + 10}.txt`, game(day + 10)]);
  const folder = folderOf({ ...Object.fromEntries(days), "faulty.mat": fixture("faulty.mat") });
  return visit(
    browser,
    makePage(["show", folder]),
    async (page) => {
      assert.match(await textOf(page, ".faulty"), /1 error/);
      await page.fill(".list input", "player 1");
      await page.click("th button:text-is('Date')");
      assert.match(await textOf(page, "tbody a"), /Player 10/);
      await page.click("th button:text-is('Date')");
      assert.match(await textOf(page, "tbody a"), /Player 27/);
      await page.click("tbody tr:last-child a");
      await page.waitForSelector("#caption");
      await page.goBack();
      await page.waitForSelector("#overview table");
      assert.equal(await page.inputValue(".list input"), "player 1");
      assert.ok(await isInSight(page, "tbody tr:last-child a"));
    },
    { viewport: { width: 1000, height: 400 } },
  );
});

test("the mistakes can be narrowed to one player", () =>
  visit(browser, match, async (page) => {
    await page.click("#mistakes");
    await page.selectOption("#whose", "0");
    assert.deepEqual([...new Set(await page.locator("#moves .unseen").allTextContents())], ["Alice"]);
  }));

test("in a long session the list follows the open game", () => {
  const session = "Game\nWhite 31: 8/5 6/5\nBlack resigns\n".repeat(200);
  return visit(browser, `${makePage(["show", "-"], session)}#game=150`, async (page) => {
    await press(page, "]");
    assert.equal(await page.inputValue("#game"), "151");
    assert.ok(await isInSight(page, "#current-move"));
  });
});

test("long names, the variant and the layout of a comment are all kept", () => {
  const name = "The Most Honourable Champion of the Backgammon Club, number";
  const record = `White: ${name} 1\nBlack: ${name} 2\nVariant: nackgammon\nWhite 31: 8/5 6/5\n# a    b\n# c\n`;
  return visit(browser, makePage(["show", "-"], record), async (page) => {
    assert.deepEqual(await page.locator(".name").allInnerTexts(), [`${name} 1`, `${name} 2`]);
    assert.match(await textOf(page, "#title"), /^Nackgammon/);
    assert.equal(await page.innerText("blockquote"), "a    b\nc");
  });
});

test("a step in a list does not build the list again", () =>
  visit(browser, `${makePage(["analyze", "fixtures/season", "--level", "quick"])}#worst=1`, async (page) => {
    const last = await page.$("#moves li:last-child");
    await press(page, "ArrowRight");
    assert.equal(await textOf(page, "#current-move .row"), "2");
    assert.ok(await last?.evaluate((row) => row.isConnected));
  }));

test("the styles need nothing that an older Safari lacks", () => {
  const markup = readFileSync(fileURLToPath(match), "utf8");
  assert.doesNotMatch(markup, /light-dark\(/);
  assert.equal(markup.match(/-webkit-user-select/g)?.length, markup.match(/\suser-select/g)?.length);
});

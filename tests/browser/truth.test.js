// Nothing that the page shows is untrue.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import * as harness from "./harness.js";

const { bgtool, fixture, folderOf, makePage, press, scratch, textOf, visit, xgidOn } = harness;
const browser = await harness.launch();
after(() => browser.close());

const PLAY = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
const TAKE = "XGID=--A--A------------------a-:0:0:1:D:0:0:0:0:10";
const QUICK = ["--level", "quick"];

/** The ASCII characters of an element, in the order in which they stand on the screen. @type {(page: Page, selector: string) => Promise<string>} */
const asSeen = (page, selector) =>
  page.$eval(selector, (element) => {
    const seen = [];
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      for (const { 0: character, index } of (node.textContent ?? "").matchAll(/[!-~]/g)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + 1);
        seen.push({ character, left: range.getBoundingClientRect().left });
      }
    }
    return seen
      .sort((a, b) => a.left - b.left)
      .map(({ character }) => character)
      .join("");
  });

const HEBREW =
  "White: אבי\nBlack: سمير\nMatch: 3\nWhite 31: 8/5 6/5\nBlack 21: 24/23 13/11\nWhite 41: 6/2*/1*\nWhite resigns gammon\n";

test("a right-to-left name reorders neither the score nor a play", () =>
  visit(browser, `${makePage(["show", "-"], HEBREW)}#game=1&action=3`, async (page) => {
    assert.match(await asSeen(page, "#title"), /^0-2/);
    assert.equal(await asSeen(page, "#caption"), "41:6/2*/1*");
  }));

test("nor does it in the caption of a picture", async () => {
  const file = join(scratch, "picture.svg");
  writeFileSync(file, bgtool(["show", "-", "--index", "3", "--format", "svg"], HEBREW));
  const page = await browser.newPage();
  await page.goto(pathToFileURL(file).href);
  assert.match(await asSeen(page, "svg > g > text"), /41:6\/2\*\/1\*$/);
  await page.close();
});

test("an ID from a pipe keeps its roll, or its double on offer", async () => {
  for (const xgid of [PLAY, TAKE]) {
    await visit(browser, makePage(["show"], xgid), async (page) => {
      assert.equal(await xgidOn(page), xgid);
      assert.equal(await textOf(page, ".copy code"), xgid);
    });
  }
});

test("a list of IDs is boards, which `analyze` has analyzed", () =>
  visit(browser, makePage(["analyze", ...QUICK], `${PLAY} # Make a point\n${TAKE}\n`), async (page) => {
    assert.equal(await page.locator(".preview svg").count(), 2);
    await page.click(".preview");
    assert.equal(await textOf(page, "#choice-1 .notation"), "8/5 6/5");
    assert.equal(await textOf(page, "blockquote"), "Make a point");
  }));

test("a warning with no action of its own marks no move", async () => {
  for (const rule of ["unfinished", "missing-game"]) {
    await visit(browser, makePage(["show", `fixtures/rules/${rule}.mat`]), async (page) => {
      await page.click("#show-fault");
      assert.ok((await textOf(page, ".finding")).includes(`[${rule}]`));
      assert.equal(await page.locator("#current-move .dice").count(), 0);
    });
  }
});

test("an unreadable play is not called a lost turn", () =>
  visit(
    browser,
    `${makePage(["show", "-"], "White 31: 8/5 6/5\nBlack 41: 2x/yy\n")}#game=1&action=2`,
    async (page) => {
      assert.equal(await textOf(page, "#caption"), "Black 41: unreadable");
    },
  ));

test("the result has the new score, and a step with no figure shows none", () =>
  visit(browser, `${makePage(["analyze", "fixtures/match.mat", ...QUICK])}#game=3&action=5`, async (page) => {
    const [{ score, length }] = JSON.parse(bgtool(["summary", "fixtures/match.mat", "--json"])).matches;
    assert.equal(await textOf(page, "#caption"), "Bruno doubles to 2");
    assert.equal(await textOf(page, "#graph-title b"), "");
    await page.click("#moves li:last-child button");
    assert.equal(await textOf(page, "#bottom-player .score"), `${score[1]} of ${length}`);
    assert.match(await textOf(page, "#top-player .score"), new RegExp(`^${score[0]} `));
  }));

const season = folderOf({
  "a.mat": fixture("match.mat"),
  "b.mat": `; [EventDate "2024.04.02"]\n${fixture("sample.mat")}`,
  "c.txt": fixture("season/2024-04-05.txt").replace(/2024.04.05/, "2025.05.05"),
  "undated.txt": fixture("game.txt"),
  "faulty.mat": fixture("faulty.mat"),
  "broken.sgf": "(;GM[6];W[31",
});

/** The broken file makes the status 2. @type {(...flags: string[]) => string} */
const seasonPage = (...flags) =>
  makePage(["analyze", season, "--player", "Alice", ...QUICK, ...flags], "", 2);

test("a page made with selectors says so, and replays the matches found", () =>
  visit(browser, seasonPage("--kind", "missed-double", "--max-loss", "0.5"), async (page) => {
    assert.match(await textOf(page, "#selection"), /--max-loss 0.5 --kind missed-double.*may be worse/);
    assert.equal(await textOf(page, "#worst-previews h2"), "The worst positions found");
    await page.click(".list tbody a");
    assert.match(await textOf(page, "#caption"), /does not double/);
  }));

test("a season says what its figures are of, and what it leaves out", () =>
  visit(browser, seasonPage(), async (page) => {
    assert.match(await textOf(page, ".figures"), /Won \d of \d finished/);
    const notes = await textOf(page, ".notes");
    for (const note of [/level quick/, /Left out: broken.sgf/, /Not rated/]) assert.match(notes, note);
    assert.doesNotMatch(notes, /folder-/);
    assert.match(await textOf(page, "#trend"), /1 match with no date/);
    const dots = await page.$$eval("#trend .dot", (all) =>
      all.map((dot) => dot.getBoundingClientRect().left),
    );
    assert.ok(dots.length === 3 && dots[2] - dots[1] > 3 * (dots[1] - dots[0]), `${dots}`);
  }));

test("an address that names no position says so, and the one to copy has no folder", () =>
  visit(browser, `${makePage(["show", "fixtures/match.mat"])}#game=9&action=x`, async (page) => {
    assert.match(await textOf(page, "#notice"), /game 9, action x/);
    await press(page, "ArrowRight");
    assert.equal(await textOf(page, "#notice"), "");
    assert.match(await textOf(page, ".copy:last-child code"), /^\d+\.html#game=1&action=2$/);
  }));

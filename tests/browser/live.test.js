// The live board, through its real server: exploring, playing and practising.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { middleOf, openBoard, shows, tapPlay, typeLines } from "./board.js";
import * as harness from "./harness.js";

const { bgtool, fixture, folderOf, press, scrollsSideways, textOf, touchScreen, visit, xgidOn } = harness;
const browser = await harness.launch();
after(() => browser.close());

const OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
const PHONE = { ...touchScreen(390, 844), reducedMotion: /** @type {const} */ ("reduce") };

/** @type {(page: Page) => Promise<number[]>} */
const targetsOn = (page) =>
  page.$$eval("#board .target", (areas) => areas.map((area) => Number(area.getAttribute("data-point"))));

test("by touch, a step of a match takes any legal play, and no other", async () => {
  const { address } = await openBoard(["match.mat"], folderOf({ "match.mat": fixture("match.mat") }));
  const explore = async (/** @type {Page} */ page) => {
    const start = await xgidOn(page);
    assert.match(start ?? "", /:\d\d:/);
    await page.tap("#board");
    await page.waitForSelector("#board .source");
    await page.touchscreen.tap(...(await middleOf(page, 13)));
    const [to] = (await targetsOn(page)).toReversed();
    assert.ok(!(await targetsOn(page)).includes(12), "the opponent holds that point");
    await page.touchscreen.tap(...(await middleOf(page, to)));
    await page.tap("#take-back");
    await page.waitForSelector(`#board svg[aria-label="${start}"]`);
    assert.equal(await scrollsSideways(page), false);
    await page.tap("#back");
    await page.waitForSelector("#graph");
    assert.equal(await xgidOn(page), start);
  };
  await visit(browser, address, explore, PHONE);
});

test("a play that is dragged gets its rank, its loss and its reasons, as `hint` has them", async () => {
  const { address } = await openBoard([OPENING]);
  /** @type {{ choice: string, loss: number }[]} */
  const choices = JSON.parse(bgtool(["hint", OPENING, "--play", "13/9", "--json"])).choices;
  const place = choices.findIndex(({ choice }) => choice === "13/9");
  await visit(browser, address, async (page) => {
    await page.mouse.move(...(await middleOf(page, 13)));
    await page.mouse.down();
    await page.mouse.move(...(await middleOf(page, 9)), { steps: 3 });
    await page.mouse.up();
    await shows(
      page,
      ".decision .summary",
      `13/9 is number ${place + 1} of 16, and loses ${choices[place].loss.toFixed(3)}`,
    );
    await shows(page, ".why", "Missed point");
  });
});

test("by keyboard, a variation is played on for both sides, and Back returns", async () => {
  const { address } = await openBoard([OPENING]);
  await visit(browser, address, async (page) => {
    await typeLines(page, "24/18");
    await shows(page, "#complaint", /roll is 31/);
    await page.fill("#typed", "");
    await typeLines(page, "8/5 6/5");
    await shows(page, ".decision .summary", "Right: 8/5 6/5");
    await typeLines(page, "");
    await shows(page, "#caption", "White to roll");
    await typeLines(page, "42");
    await shows(page, "#choice-1", "8/4 6/4");
    await page.goBack();
    await page.goBack();
    await page.waitForSelector(`#board svg[aria-label="${OPENING}"]`);
  });
});

test("a position is edited, and an impossible one says what is wrong", async () => {
  const { address } = await openBoard([OPENING]);
  const edit = async (/** @type {Page} */ page) => {
    await page.tap("#edit");
    await tapPlay(page, "13/9");
    await page.touchscreen.tap(...(await middleOf(page, 9)));
    await page.touchscreen.tap(...(await middleOf(page, 12)));
    await shows(page, "#complaint", "Both players stand on");
    await page.fill("#setup-length", "5");
    await page.fill("#setup-cube", "2");
    await page.tap("#setup-apply");
    await shows(page, "#complaint", "a cube above 1 has an owner");
    await page.selectOption("#setup-owner", "1");
    await page.tap("#setup-apply");
    await page.waitForSelector(
      '#board svg[aria-label="XGID=-b----E-CA--eD---c-e----B-:1:1:1:31:0:0:0:5:10"]',
    );
  };
  await visit(browser, address, edit, PHONE);
});

test("a rollout settles, blocks nothing, stops, and is saved as a page", async () => {
  const { address } = await openBoard([OPENING.replace(":31:", ":43:")]);
  let saved = "";
  await visit(browser, address, async (page) => {
    await page.click("#roll-out");
    await shows(page, "#status", /^So far \d+ games/);
    await page.click("#rolls");
    await page.waitForSelector(".figure-grid .shade-6, .figure-grid .shade-0");
    await page.click("#stop");
    await page.waitForSelector("#roll-out");
    assert.match(await textOf(page, "#choice-1 .source"), /^rollout ±0\.\d{3}$/);
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-page")]);
    saved = join(folderOf({}), download.suggestedFilename());
    await download.saveAs(saved);
  });
  await visit(browser, pathToFileURL(saved).href, async (page) => {
    assert.match(await textOf(page, "#choice-1 .source"), /^rollout/);
  });
});

test("a position that is pasted opens, with its table of scores a tap away", async () => {
  const { address } = await openBoard();
  await visit(browser, address, async (page) => {
    await page.fill("#position-id", "Double? XGID=--A--A------------------a-:0:0:1:00:0:0:0:0:10");
    await press(page, "Enter");
    await page.click("#scores");
    await shows(page, ".figure-grid", /D\/T 0\.\d\d\*/);
  });
});

/** Black needs one more roll whatever happens, and the engine four. */
const ENDING = "XGID=-A--B---------------h-----:1:-1:1:21:0:0:0:0:10";

test("by keyboard, a position is played out against the engine, and ends in its analysis", async () => {
  const { address, folder } = await openBoard([ENDING]);
  const play = async (/** @type {Page} */ page) => {
    await page.click("#play-from-here");
    await page.uncheck("#with-tutor");
    await page.click("#start-game");
    while (!(await page.isVisible("#analysis"))) {
      await page.waitForSelector("body:not([aria-busy]) :is(#analysis, #board .source)");
      if (await page.isVisible("#analysis")) break;
      const [best] = JSON.parse(bgtool(["hint", (await xgidOn(page)) ?? "", "--json"])).choices;
      const board = await page.$("#board svg");
      await typeLines(page, best.choice);
      await board?.waitForElementState("hidden");
    }
    await page.click("#analysis");
    await shows(page, "#bottom-player .rating", /^PR/);
  };
  await visit(browser, address, play, { reducedMotion: "reduce" });
  const [record] = JSON.parse(bgtool(["summary", folder, "--json"])).matches;
  assert.deepEqual([record.status, record.players], ["valid", ["bgtool normal", "You"]]);
  assert.ok(["bear-off", "drop"].includes(record.games[0].ending));
});

test("by touch, the tutor speaks up before a blunder stands, and a reload throws no new dice", async () => {
  const { address, folder } = await openBoard([OPENING]);
  const play = async (/** @type {Page} */ page) => {
    await page.tap("#play-from-here");
    await page.tap("#start-game");
    await tapPlay(page, "6/2");
    await page.tap("#enter");
    await shows(page, ".decision .summary", "A blunder");
    assert.deepEqual(readdirSync(folder), []);
    await page.tap("#think-again");
    await tapPlay(page, "8/5 6/5");
    await page.tap("#enter");
    await page.tap('[data-action="roll"]');
    await shows(page, "#caption", /^You to play \d\d$/);
    const rolled = await xgidOn(page);
    await page.reload();
    await page.waitForSelector(`#board svg[aria-label="${rolled}"]`);
  };
  await visit(browser, address, play, PHONE);
  assert.match(readFileSync(join(folder, readdirSync(folder)[0]), "utf8"), /31: 8\/5 6\/5/);
});

const MISTAKES =
  "White: Ann\nBlack: Bo\nWhite 31: 6/2\nBlack 42: 8/4 6/4\nBlack resigns\nGame\nWhite 61: 8/2 6/5\nBlack resigns\n";

test("practice takes the checkers or the keys, and remembers between sittings", async () => {
  const folder = folderOf({ "a.txt": MISTAKES });
  const first = await openBoard(["."], folder);
  /** @type {(page: Page) => Promise<string>} */
  const bestPlay = async (page) => ((await textOf(page, "#caption")).endsWith("31") ? "8/5 6/5" : "13/7 8/7");
  let missed = "";
  const byTouch = async (/** @type {Page} */ page) => {
    await page.tap("#home");
    await page.tap("#start-practice");
    await shows(page, "#subtitle", "0 due · 2 new");
    assert.equal(await page.locator(".choices, .option, .arrow").count(), 0);
    await tapPlay(page, await bestPlay(page));
    await page.tap("#check");
    await shows(page, "#comes-back", /in \d+ days/);
    await page.tap("#proceed");
    await shows(page, "#subtitle", "1 new");
    missed = (await xgidOn(page)) ?? "";
    await tapPlay(page, (await bestPlay(page)) === "8/5 6/5" ? "6/2" : "8/2 6/5");
    await page.tap("#check");
    await shows(page, "#comes-back", "in 1 minute");
  };
  await visit(browser, first.address, byTouch, PHONE);
  await first.kill();

  await visit(browser, `${(await openBoard(["."], folder)).address}#drill=Ann`, async (page) => {
    assert.equal(await xgidOn(page), missed);
    await typeLines(page, await bestPlay(page));
    await shows(page, ".decision .summary", /^Right/);
    await page.click("#its-match");
    await page.waitForSelector("#graph");
    assert.equal(await xgidOn(page), missed);
  });
});

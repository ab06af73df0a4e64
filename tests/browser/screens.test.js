// Phones and tablets.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as harness from "./harness.js";

const { fixture, folderOf, isInSight, makePage, scrollsSideways, textOf, touchScreen, visit, xgidOn } =
  harness;
const browser = await harness.launch();
after(() => browser.close());

const LONG = "Maximiliana Featherstonehaugh of the Northern Club";
const named = fixture("match.mat").replaceAll("Alice", `${LONG} A`).replaceAll("Bruno", `${LONG} B`);
const match = makePage(["analyze", "fixtures/match.mat", "--level", "quick"]);
const longNames = makePage(["analyze", "-", "--level", "quick"], named);
const folder = folderOf({ "a.mat": fixture("match.mat"), "b.mat": fixture("sample.mat") });
const season = makePage(["analyze", folder, "--player", "Alice", "--level", "quick"]);
const SCREENS = [
  [320, 568],
  [390, 844],
  [667, 375],
  [740, 360],
  [768, 1024],
  [820, 1180],
];

/** The controls that are too small for a finger, and the text that is too small to read or is cut off. @type {(page: Page) => Promise<string[]>} */
const flawsOn = (page) =>
  page.evaluate(() => {
    const flaws = [];
    for (const element of document.querySelectorAll("header *, main *")) {
      const { width, height } = element.getBoundingClientRect();
      if (width <= 1 || element.closest(".unseen")) continue;
      const scale = element instanceof SVGGraphicsElement ? (element.getScreenCTM()?.a ?? 1) : 1;
      const size = Number.parseFloat(getComputedStyle(element).fontSize) * Math.abs(scale);
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      const name = `${element.tagName} ${element.textContent.slice(0, 20)}`;
      if (element.matches("button, a, select, summary") && Math.min(width, height) < 43.5)
        flaws.push(`small: ${name}`);
      if (hasText && size < 9) flaws.push(`tiny: ${name}`);
      if (element.matches("h1, .name") && element.scrollWidth > Math.ceil(width)) flaws.push(`cut: ${name}`);
    }
    return flaws;
  });

for (const [width, height] of SCREENS) {
  const screen = touchScreen(width, height);

  test(`at ${width} by ${height}, every view fits, and can be read and pressed`, async () => {
    for (const address of [longNames, `${match}#practice=1`, season, `${season}#worst=1`]) {
      const check = async (/** @type {Page} */ page) => {
        assert.equal(await scrollsSideways(page), false, address);
        assert.deepEqual(await flawsOn(page), [], address);
      };
      await visit(browser, address, check, screen);
    }
  });

  test(`at ${width} by ${height}, the board, its buttons and Check are in sight`, () =>
    visit(
      browser,
      match,
      async (page) => {
        for (const id of ["board", "previous", "next", "next-mistake", "turn", "mirror"]) {
          assert.ok(await isInSight(page, `#${id}`), id);
        }
        await page.tap("#practice");
        await page.waitForSelector("#proceed");
        assert.ok(await isInSight(page, "#proceed"));
      },
      screen,
    ));
}

const phone = touchScreen(390, 844);

test("a scroll that starts on the graph stays at its position, and a tap near a mark goes to it", () =>
  visit(
    browser,
    match,
    async (page) => {
      await page.locator("#graph").scrollIntoViewIfNeeded();
      const first = await xgidOn(page);
      const { x, y, width } = (await page.locator("#graph").boundingBox()) ?? assert.fail();
      const touch = await page.context().newCDPSession(page);
      const start = { x: x + width / 2, y: y + 40 };
      await touch.send("Input.synthesizeScrollGesture", {
        ...start,
        yDistance: -80,
        gestureSourceType: "touch",
      });
      assert.equal(await xgidOn(page), first);

      for (const mark of await page.locator("#graph .blunder").all()) {
        await page.locator("#graph").evaluate((graph) => graph.scrollIntoView({ block: "end" }));
        const box = (await mark.boundingBox()) ?? assert.fail();
        await page.touchscreen.tap(box.x + box.width / 2 + 5, box.y + box.height / 2);
        assert.match(await textOf(page, ".summary"), /A blunder/);
      }
    },
    phone,
  ));

test("a tap in a list brings the board into sight", async () => {
  for (const address of [`${match}#mistakes=all`, `${season}#worst=1`]) {
    const check = async (/** @type {Page} */ page) => {
      await page.tap("#moves li:nth-child(3) button");
      assert.ok(await isInSight(page, "#board"));
    };
    await visit(browser, address, check, phone);
  }
});

test("a table that is too wide says that it scrolls", () =>
  visit(browser, season, (page) => page.locator(".list .more-columns").waitFor(), phone));

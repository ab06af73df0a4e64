// The page of `show`: the board, moving about, findings and addresses.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as harness from "./harness.js";

const { arrowsOn, bgtool, makePage, PHONE, press, scrollsSideways, textOf, visit, xgidOn } = harness;
const browser = await harness.launch();
after(() => browser.close());

const match = makePage(["show", "fixtures/match.mat"]);

/** The places of one colour's checkers. @type {(page: Page, colour: string) => Promise<number[][]>} */
const checkers = (page, colour) =>
  page.$$eval(`#board use[href="#${colour}"]`, (uses) =>
    uses.map((use) => ["x", "y"].map((axis) => Number(use.getAttribute(axis)))),
  );

test("the arrow keys go through the positions that `positions` lists", () =>
  visit(browser, match, async (page) => {
    const { positions } = JSON.parse(bgtool(["positions", "fixtures/match.mat", "--json"]));
    for (const { game, index, name, before } of positions) {
      // Each game ends with a step for its result.
      if (game > 1 && index === 1) await press(page, "ArrowRight");
      assert.equal(await xgidOn(page), before.xgid);
      assert.equal(await textOf(page, ".acting"), name);
      assert.equal(await textOf(page, "#top-player .pips"), `${before.pips[0]} pips`);
      await press(page, "ArrowRight");
    }
    assert.match(await textOf(page, "#caption"), /^Game 3: Alice wins/);
    assert.equal(await page.getAttribute("#next", "aria-disabled"), "true");
  }));

test("each player keeps a side until the reader turns the board", () =>
  visit(browser, `${match}#game=3&action=1`, async (page) => {
    const white = await checkers(page, "white");
    assert.equal(white.length, 15);
    await press(page, "ArrowRight");
    assert.deepEqual(await checkers(page, "white"), white, "Black has moved, and White has not");
    assert.equal(await textOf(page, "#bottom-player .name"), "Bruno");
    const [, , width, height] = ((await page.getAttribute("#board svg", "viewBox")) ?? "")
      .split(" ")
      .map(Number);
    await page.click("#turn");
    await press(page, "m");
    assert.equal(await textOf(page, "#bottom-player .name"), "Alice");
    assert.deepEqual(
      await checkers(page, "white"),
      white.map(([x, y]) => [width - x, height - y]),
    );
  }));

test("the buttons, the list and the graph move about", () =>
  visit(browser, match, async (page) => {
    await page.click("#next-game");
    assert.match(await textOf(page, "#step"), /game 2, move 1,/);
    await page.selectOption("#game", "3");
    await page.click("#moves li:nth-child(5) button");
    assert.equal(await textOf(page, "#caption"), "Bruno doubles to 2");
    await press(page, "ArrowDown");
    assert.equal(await textOf(page, "#caption"), "Alice takes");
    assert.equal(await page.evaluate(() => document.activeElement?.getAttribute("aria-current")), "true");
    await page.click("#graph", { position: { x: 2, y: 30 } });
    assert.match(await textOf(page, "#step"), /game 1, move 1,/);
  }));

test("the address leads back to the same position, seen from the same side", () =>
  visit(browser, match, async (page) => {
    await press(page, "]", "]", "ArrowRight", "t");
    const xgid = await xgidOn(page);
    await page.waitForURL(/#game=3&action=2&turned=1$/);
    await page.reload();
    assert.equal(await xgidOn(page), xgid);
    assert.equal(await textOf(page, "#bottom-player .name"), "Alice");
  }));

test("the IDs can be copied", () =>
  visit(
    browser,
    match,
    async (page) => {
      await page.click("#copy-xgid");
      await page.getByText("Copied", { exact: true }).waitFor();
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await xgidOn(page));
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  ));

test("an illegal play shows its reason and its repair", () =>
  visit(browser, makePage(["show", "fixtures/faulty.mat"]), async (page) => {
    await press(page, "n");
    assert.match(await textOf(page, ".reason"), /Alice has no checker on the 10 point/);
    assert.match(await textOf(page, ".repair"), /if line 33 was 13\/8 13\/10/);
    assert.equal(await page.locator("#board .illegal .arrow").count(), 2);
    assert.equal(await page.getAttribute("#current-move .mark", "aria-label"), "breaks a rule");
  }));

test("selectors say where the page opens", () =>
  visit(browser, makePage(["show", "fixtures/match.mat", "--game", "3", "--index", "6"]), async (page) => {
    assert.equal(await textOf(page, "#caption"), "Alice takes");
  }));

test("an ID makes a page of one position", async () => {
  const xgid = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
  await visit(browser, makePage(["show", xgid]), async (page) => {
    assert.equal(await xgidOn(page), xgid);
    assert.deepEqual(await arrowsOn(page), []);
    assert.equal(await page.isVisible("#sheet"), false);
  });
});

test("names, tags and comments stay text", async () => {
  const text = `</script><b id="made">&amp;`;
  const record = `White: ${text}\nTag: Event = </title>${text}\nWhite 31: 8/5 6/5 # <!--${text}\nBlack 42: 8/4 6/4\n`;
  await visit(browser, makePage(["show", "-"], record), async (page) => {
    assert.equal(await textOf(page, "#top-player .name"), text);
    assert.equal(await textOf(page, "#about td"), `</title>${text}`);
    assert.equal(await textOf(page, "blockquote"), `<!--${text}`);
    assert.ok((await page.title()).startsWith(text));
    assert.equal(await page.locator("#made").count(), 0);
  });
});

test("a folder opens on its matches", () =>
  visit(browser, makePage(["show", "fixtures/dialects"]), async (page) => {
    const players = await textOf(page, "#overview a");
    await page.click("#overview a");
    await page.waitForSelector("#caption");
    assert.equal(
      `${await textOf(page, "#bottom-player .name")} v ${await textOf(page, "#top-player .name")}`,
      players,
    );
    await page.goBack();
    await page.waitForSelector("#overview table");
  }));

test("the board and its buttons fit a phone, even with long names", () =>
  visit(
    browser,
    makePage(["show", "fixtures/saved/very-long-names.mat"]),
    async (page) => {
      const first = await xgidOn(page);
      await page.tap("#next");
      assert.notEqual(await xgidOn(page), first);
      assert.equal(await scrollsSideways(page), false);
      assert.equal(await page.evaluate(() => scrollY), 0);
    },
    PHONE,
  ));

test("it is dark where the system is, until the reader says otherwise", () =>
  visit(
    browser,
    match,
    async (page) => {
      const red = () =>
        page.evaluate(() => Number(getComputedStyle(document.documentElement).backgroundColor.match(/\d+/)));
      assert.ok((await red()) < 50);
      await page.click("#theme");
      assert.ok((await red()) > 200);
    },
    { colorScheme: "dark" },
  ));

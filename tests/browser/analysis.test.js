// The page of `analyze`, held to its JSON so that no test depends on the networks' exact figures.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as harness from "./harness.js";

const { arrowsOn, bgtool, makePage, PHONE, press, scrollsSideways, textOf, visit, xgidOn } = harness;
const browser = await harness.launch();
after(() => browser.close());

const command = ["analyze", "fixtures/match.mat", "--level", "quick"];
const match = makePage(command);
/** @type {harness.Analysis} */
const { players, decisions } = JSON.parse(bgtool([...command, "--json"])).matches[0];
const mistakes = decisions.filter(({ grade }) => grade !== "ok");
const worstFirst = mistakes.toSorted((a, b) => b.loss - a.loss);

/** @type {(decision: harness.Decision) => string} */
const addressOf = ({ game, index }) => `${match}#game=${game}&action=${index}`;

test("it shows each player's rating, and opens the worst decision at one press", () =>
  visit(browser, match, async (page) => {
    assert.equal(await textOf(page, "#top-player .rating"), `PR ${players[0].pr.toFixed(1)}`);
    assert.equal(await textOf(page, "#bottom-player .rating"), `PR ${players[1].pr.toFixed(1)}`);
    await page.click("#worst");
    assert.equal(await xgidOn(page), worstFirst[0].xgid);
    assert.equal(await page.locator("#moves li").count(), mistakes.length);
  }));

test("N goes from one mistake to the next, missed doubles included, and the list marks each", () =>
  visit(browser, match, async (page) => {
    assert.ok(mistakes.some(({ made }) => made === "no double"));
    const isFirstShown = (await xgidOn(page)) === mistakes[0].xgid;
    for (const { xgid, grade } of mistakes.slice(isFirstShown ? 1 : 0)) {
      await press(page, "n");
      assert.equal(await xgidOn(page), xgid);
      assert.equal(await page.getAttribute("#current-move .mark", "aria-label"), grade);
    }
    assert.equal(await page.getAttribute("#next-mistake", "aria-disabled"), "true");
  }));

test("a decision ranks its choices, and choosing one shows it on the board and in the address", async () => {
  const [play] = worstFirst.filter(({ kind }) => kind === "play");
  await visit(browser, addressOf(play), async (page) => {
    const names = await page.$$eval("button.choice .notation", (all) =>
      all.map((name) => name.firstChild?.textContent),
    );
    assert.deepEqual(
      names,
      play.choices.map(({ choice }) => choice),
    );
    const played = await arrowsOn(page);
    await page.click("#choice-1");
    const best = await arrowsOn(page);
    assert.notDeepEqual(best, played);
    assert.equal(await page.evaluate(() => document.activeElement?.id), "choice-1");
    await page.waitForURL(/choice=1$/);
    await page.reload();
    await page.waitForSelector("#board .other .arrow", { state: "attached" });
    assert.deepEqual(await arrowsOn(page), best);
  });
});

test("the graph ends with the winner certain", () =>
  visit(browser, `${match}#game=3&action=end`, async (page) => {
    assert.equal(await textOf(page, "#graph-title"), "Chances to win the matchAlice 100.0%");
  }));

test("a mistake comes with the reasons that the terminal gives", async () => {
  const missed = worstFirst.find(({ made }) => made === "no double");
  assert.ok(missed);
  /** @type {string[]} */
  const reasons = JSON.parse(bgtool(["hint", missed.xgid, "--level", "quick", "--json"])).reasons;
  await visit(browser, `${addressOf(missed)}-cube`, async (page) => {
    const takePoint = /a take needs [\d.]+%/.exec(reasons[0])?.[0] ?? "no take point";
    assert.ok((await textOf(page, ".why")).includes(takePoint));
  });
});

test("a phone shows the board and the verdict together", () =>
  visit(
    browser,
    match,
    async (page) => {
      await page.tap("#worst");
      assert.equal(await scrollsSideways(page), false);
      const verdict = await page.locator(".summary").first().boundingBox();
      assert.ok(verdict && verdict.y + verdict.height <= PHONE.viewport.height, JSON.stringify(verdict));
    },
    PHONE,
  ));

// Practice gives nothing away, and keeps its score.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as harness from "./harness.js";

const { arrowsOn, bgtool, fixture, folderOf, makePage, press, textOf, visit, xgidOn } = harness;
const browser = await harness.launch();
after(() => browser.close());

const folder = folderOf({ "a.mat": fixture("match.mat"), "b.mat": fixture("sample.mat") });
const command = ["analyze", folder, "fixtures/season", "--level", "quick"];
const season = makePage(command);
/** @type {harness.Decision[]} */
const decisions = JSON.parse(bgtool([...command, "--json"])).matches.flatMap(
  (/** @type {harness.Analysis} */ match) => match.decisions,
);
const missedDoubles = `${season}#practice=all&topic=missed+double`;

/** The decision of each question in the round, without answering any. @type {(page: Page) => Promise<harness.Decision[]>} */
async function questionsOn(page) {
  const count = Number(/Position 1 of (\d+)/.exec(await textOf(page, "#subtitle"))?.[1]);
  const asked = [];
  for (let place = 0; place < count; place += 1) {
    const xgid = await xgidOn(page);
    asked.push(...decisions.filter((decision) => decision.xgid === xgid).slice(0, 1));
    await press(page, "ArrowRight");
  }
  assert.equal(asked.length, count);
  return asked;
}

/** Picks a play by its digit, and checks it. @type {(page: Page, name: string) => Promise<void>} */
async function answer(page, name) {
  assert.doesNotMatch(await page.innerText("main"), /played|best|blunder|\d\.\d{3}/i);
  assert.deepEqual(await arrowsOn(page), []);
  const names = await page.locator(".option .notation").allTextContents();
  await press(page, `${names.indexOf(name) + 1}`);
  if (await page.isVisible("#step h3")) await page.click(".options:last-of-type .option");
  await press(page, "Enter");
}

test("missed doubles are mixed with positions in which a double is wrong", () =>
  visit(browser, missedDoubles, async (page) => {
    const answers = (await questionsOn(page)).map(({ best }) => best);
    assert.ok(answers.includes("double") && answers.includes("no double"), `${answers}`);
  }));

test("a double is asked together with its answer", () =>
  visit(browser, missedDoubles, async (page) => {
    assert.match(await textOf(page, "#step h3"), /^If doubled, what should .* do\?/);
    await press(page, "1");
    assert.equal(await page.getAttribute("#proceed", "aria-disabled"), "true");
  }));

test("a round has right decisions too, in an order that varies and is not that of the previews", async () => {
  /** @type {string[]} */
  const orders = [];
  for (const _ of [1, 2, 3]) {
    await visit(browser, `${season}#practice=all`, async (page) => {
      const asked = await questionsOn(page);
      assert.ok(asked.some(({ grade }) => grade === "ok"));
      orders.push(asked.map(({ xgid }) => xgid).join());
    });
  }
  assert.equal(new Set(orders).size, 3);
});

test("a row leads straight to its practice, and the previews show no answer", () =>
  visit(browser, season, async (page) => {
    assert.equal(await page.locator(".preview .arrow").count(), 0);
    await page.goto(makePage([...command, "--player", "Alice"]));
    await page.click("a.practise");
    await page.waitForSelector("#proceed");
    assert.equal(await page.locator(".choices").count(), 0);
  }));

test("the score outlasts a reload, an answer leads to its match, and a miss can be tried again", () =>
  visit(browser, `${season}#practice=all`, async (page) => {
    const asked = await questionsOn(page);
    const place = asked.findLastIndex(({ grade, kind }) => grade !== "ok" && kind !== "double");
    const missed = asked[place];
    await press(page, ...asked.slice(place + 1).map(() => "ArrowLeft"));
    await answer(page, missed.made);
    assert.equal(await textOf(page, ".judgement"), `Not this one. The best is ${missed.best}.`);
    await page.reload();
    await page.waitForSelector(".judgement");
    assert.match(await textOf(page, "#subtitle"), /0 of 1 right/);
    assert.equal(await textOf(page, ".copy code"), missed.xgid);

    await page.click("#its-match");
    await page.waitForSelector("#graph");
    assert.equal(await xgidOn(page), missed.xgid);
    await page.goBack();
    await page.click("#retry");
    await page.getByText("Position 1 of 1").waitFor();
    await answer(page, missed.best);
    assert.match(await textOf(page, ".judgement"), /^Right/);
  }));

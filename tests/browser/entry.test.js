// The live board, through its real server: entering and mending a match, with nothing lost.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { openBoard, shows, tapPlay, typeLines } from "./board.js";
import * as harness from "./harness.js";
import { transcribe } from "./transcribe.js";

const { bgtool, fixture, folderOf, press, textOf, touchScreen, visit } = harness;
const browser = await harness.launch();
after(() => browser.close());

const BEGUN = "White: Ann\nBlack: Bo\nMatch: 5\nWhite 31: 8/5 6/5\nBlack 42: 8/4 6/4\n";

/** The actions of the record at `path`. @type {(path: string) => string[]} */
const actionsIn = (path) =>
  bgtool(["convert", path, "--to", "plain", "--force"])
    .split("\n")
    .filter((line) => /^(White |Black |# )/.test(line));

/** @type {(page: Page) => Promise<void>} */
async function startEntry(page) {
  await page.fill("#white-name", "Ann");
  await page.fill("#black-name", "<i>Bo");
  await page.click("#start-entry");
  await shows(page, "#help-line", "opening throw");
}

test("a whole match is entered by keyboard, in few keys, and is the same match", async () => {
  const { keys, turns, differences } = await transcribe(browser, join(harness.root, "fixtures/sample.mat"));
  assert.deepEqual(differences, []);
  assert.ok(keys / turns < 4, `${keys} keys for ${turns} turns`);
});

test("by touch, the dice are tapped and the checkers moved", async () => {
  const { address, folder } = await openBoard();
  const enter = async (/** @type {Page} */ page) => {
    await startEntry(page);
    await page.tap("#die-1");
    await page.tap("#die-3");
    await tapPlay(page, "24/20");
    await shows(page, "#caption", "Ann to roll");
    await page.tap('[data-action="double"]');
    await page.tap('[data-action="take"]');
    await page.tap("#die-4");
    await page.tap("#die-2");
    await page.tap("#plays .option:has-text('8/4 6/4')");
    await shows(page, "#caption", "<i>Bo to roll");
  };
  await visit(browser, address, enter, touchScreen(390, 844));
  assert.deepEqual(actionsIn(folder), [
    "Black 31: 24/20",
    "White doubles to 2",
    "Black takes",
    "White 42: 8/4 6/4",
  ]);
});

test("an illegal play that stood, an unknown play and a comment are entered, and nonsense is not", async () => {
  const { address, folder } = await openBoard();
  await visit(browser, address, async (page) => {
    await startEntry(page);
    await typeLines(page, "hello there");
    await shows(page, "#complaint", "Cannot read `hello there`");
    await press(page, "Escape");
    await page.keyboard.type("31 8/5 6/4");
    await page.getByText("It stood, though illegal").click();
    await shows(page, "#caption", "Bo to roll");
    await page.focus("#typed");
    await typeLines(page, "# Nobody <b>saw</b> it", "42 ?", "65 24/13");
    await shows(page, "#moves", "24/13");
  });
  const actions = ["White 31: illegal 8/5 6/4", "# Nobody <b>saw</b> it", "Black 42: ???", "White 65: 24/13"];
  assert.deepEqual(actionsIn(folder), actions);
});

test("a turn is corrected, deleted and inserted, and all after it is checked again", async () => {
  const { address, folder } = await openBoard(
    ["a.txt"],
    folderOf({ "a.txt": `${BEGUN}White 61: 13/7 8/7\n` }),
  );
  await visit(browser, address, async (page) => {
    await press(page, "ArrowLeft", "ArrowLeft", "Delete");
    await shows(page, ".finding", "out-of-turn");
    await typeLines(page, "+65 24/13");
    await shows(page, "#moves", "24/13");
    assert.equal(await page.locator(".finding").count(), 0);
    await page.click("#moves li:first-child button");
    await page.focus("#typed");
    await typeLines(page, "53 8/3 6/3");
    await shows(page, "#moves", "8/3 6/3");
  });
  assert.deepEqual(actionsIn(join(folder, "a.txt")), [
    "White 53: 8/3 6/3",
    "Black 65: 24/13",
    "White 61: 13/7 8/7",
  ]);
  assert.deepEqual(readdirSync(folder), ["a.txt", "a.txt.bak"]);
});

test("a faulty file opens to be mended, and gets a backup first", async () => {
  const { address, folder } = await openBoard(["m.mat"], folderOf({ "m.mat": fixture("faulty.mat") }));
  await visit(browser, address, async (page) => {
    await page.click(".make-repair");
    await shows(page, "#saved", "The old file is kept as m.mat.bak");
    assert.equal(await page.locator(".finding").count(), 0);
  });
  assert.deepEqual(
    JSON.parse(bgtool(["diff", join(folder, "m.mat"), "fixtures/match.mat", "--json"])).differences,
    [],
  );
  assert.equal(readFileSync(join(folder, "m.mat.bak"), "utf8"), fixture("faulty.mat"));
});

test("after a kill the page says so and keeps what was typed, and the next run goes on there", async () => {
  const { address, folder, kill } = await openBoard();
  await visit(browser, address, async (page) => {
    await startEntry(page);
    await typeLines(page, "31", "42");
    await shows(page, "#moves", "8/4 6/4");
    await kill();
    await typeLines(page, "61 13/7 8/7");
    await shows(page, "#unsaved", "61 13/7 8/7");
    assert.match(await textOf(page, "#complaint"), /is not answering/);
    assert.equal(await page.inputValue("#typed"), "61 13/7 8/7");
  });
  await visit(browser, (await openBoard([], folder)).address, async (page) => {
    await page.click(".resume");
    await shows(page, "#help-line", "Type the dice");
    await typeLines(page, "61");
    await shows(page, "#moves", "13/7 8/7");
  });
  assert.deepEqual(actionsIn(folder), ["White 31: 8/5 6/5", "Black 42: 8/4 6/4", "White 61: 13/7 8/7"]);
});

test("a file that has changed on disk, or in another tab, is not overwritten", async () => {
  const { address, folder } = await openBoard(["a.txt"], folderOf({ "a.txt": BEGUN }));
  const path = join(folder, "a.txt");
  await visit(browser, address, async (page) => {
    await visit(browser, address, async (other) => {
      await typeLines(other, "61");
      await shows(other, "#moves", "13/7 8/7");
    });
    await typeLines(page, "53");
    await shows(page, "#complaint", "changed in another tab");
    await shows(page, "#moves", "13/7 8/7");

    writeFileSync(path, `${BEGUN}# Edited elsewhere\n`);
    await press(page, "Enter");
    await shows(page, "#complaint", "changed by something else");
    await page.click("#save-apart");
    await shows(page, "#saved", "Saved in bgtool-");
  });
  assert.equal(readFileSync(path, "utf8"), `${BEGUN}# Edited elsewhere\n`);
});

test("a file that is handed to the page opens, and one that is no record says why not", async () => {
  const { address } = await openBoard();
  await visit(browser, address, async (page) => {
    /** @type {(name: string, text: string) => Promise<void>} */
    const hand = (name, text) =>
      page.setInputFiles("#files", { name, mimeType: "text/plain", buffer: Buffer.from(text) });
    await hand("notes.txt", "Buy milk");
    await shows(page, "#notice", /notes.txt: not a backgammon record/i);
    await hand("final.mat", fixture("match.mat"));
    await shows(page, "#subtitle", "final.mat");
    await page.waitForSelector("#worst");
  });
});

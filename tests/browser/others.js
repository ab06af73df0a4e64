// Runs the main paths of the page and of the live board in Firefox and in WebKit: `npm run others`.
//
// It speaks WebDriver, since the test library can drive only its own builds of these browsers. On Debian it needs the
// packages firefox-esr, webkit2gtk-driver and xvfb, and geckodriver on the path.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { openBoard } from "./board.js";
import { makePage } from "./harness.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const ENTER = "\uE007";
const BROWSERS = [
  {
    driver: "geckodriver",
    port: 44_451,
    wishes: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  { driver: "WebKitWebDriver", port: 44_452, wishes: {} },
];

/** Tries `work` until it succeeds, for up to a minute. @type {<T>(work: () => Promise<T>) => Promise<T>} */
async function eventually(work) {
  for (let left = 300; ; left -= 1) {
    try {
      return await work();
    } catch (error) {
      if (left === 0) throw error;
      await pause(200);
    }
  }
}

/** @template T @param {string} url @param {object} [body] @returns {Promise<T>} */
async function call(url, body, method = "POST") {
  const headers = { "Content-Type": "application/json" };
  const { value } = await (await fetch(url, { method, headers, body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** @type {(session: string) => Promise<void>} */
async function mainPaths(session) {
  /** @type {(selector: string) => Promise<Record<string, string>>} */
  const find = (value) => call(`${session}/element`, { using: "css selector", value });
  /** @type {(selector: string, command: string, body?: object) => Promise<unknown>} */
  const use = (selector, command, body = {}) =>
    eventually(async () => call(`${session}/element/${(await find(selector))[ELEMENT]}/${command}`, body));
  /** @type {(script: string, wanted: RegExp) => Promise<void>} */
  const gives = (script, wanted) =>
    eventually(async () => {
      assert.match(await call(`${session}/execute/sync`, { script: `return ${script}`, args: [] }), wanted);
    });
  /** @type {(selector: string, wanted: RegExp) => Promise<void>} */
  const shows = (selector, wanted) => gives(`document.querySelector("${selector}").textContent`, wanted);

  await call(`${session}/url`, { url: makePage(["analyze", "fixtures/match.mat", "--level", "quick"]) });
  await use("#worst", "click");
  await shows(".summary", /A blunder/);
  await gives('getComputedStyle(document.querySelector("#step .mark")).backgroundColor', /201, 53, 43/);
  await use("#practice", "click");
  await use(".option", "click");
  await use(".options:last-of-type .option", "click");
  await use("#proceed", "click");
  await shows("#subtitle", /of 1 right/);

  await call(`${session}/url`, { url: makePage(["analyze", "fixtures/season", "--player", "Alice"]) });
  await use(".preview", "click");
  await shows("#title", /Worst positions/);

  const { address } = await openBoard(["XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"]);
  await call(`${session}/url`, { url: address });
  await use('.source[data-point="13"]', "click");
  await use('.target[data-point="9"]', "click");
  await shows(".decision .summary", /13\/9 is number/);
  await use("#home", "click");
  await use("#start-entry", "click");
  await shows("#help-line", /opening throw/);
  await use("#typed", "value", { text: `31${ENTER}42${ENTER}` });
  await shows("#moves", /8\/5 6\/5.*8\/4 6\/4/);
}

for (const { driver, port, wishes } of BROWSERS) {
  const running = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  try {
    const address = `http://127.0.0.1:${port}/session`;
    /** @type {{ sessionId: string, capabilities: Record<string, string> }} */
    const { sessionId, capabilities } = await eventually(() =>
      call(address, { capabilities: { alwaysMatch: wishes } }),
    );
    await mainPaths(`${address}/${sessionId}`).finally(() =>
      call(`${address}/${sessionId}`, undefined, "DELETE"),
    );
    console.log(`${capabilities.browserName} ${capabilities.browserVersion}: the main paths work`);
  } finally {
    running.kill();
  }
}

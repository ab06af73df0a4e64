// Starts the real server of the live board, and does on its page what a player would.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { folderOf, program, scratch } from "./harness.js";

/** @type {(() => void)[]} */
const running = [];
process.on("exit", () => running.map((end) => end()));

/** `folder` is the one that it starts in, and it also holds the progress of practice. @type {(args?: string[], folder?: string) => Promise<{ address: string, folder: string, kill: () => Promise<unknown> }>} */
export async function openBoard(args = [], folder = folderOf({})) {
  const env = { ...process.env, BGTOOL_CACHE: join(scratch, "cache"), BGTOOL_DATA: join(folder, "data") };
  const server = spawn(program, ["open", "--no-browser", ...args], {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  running.push(() => server.kill("SIGKILL"));
  const [address] = await once(createInterface(server.stdout), "line");
  server.stdout.destroy();
  server.unref();
  const kill = () => {
    server.ref();
    server.kill("SIGKILL");
    return once(server, "exit");
  };
  return { address, folder, kill };
}

/** Where a press picks up a checker of this point, or puts one down there. @type {(page: Page, point: number) => Promise<[number, number]>} */
export async function middleOf(page, point) {
  const area = page.locator(`#board [data-point="${point}"]`);
  const { x, y, width, height } = (await area.boundingBox()) ?? assert.fail(`no point ${point}`);
  return [x + width / 2, y + height / 2];
}

/** Moves checkers by tapping, as in `8/5 6/5`. @type {(page: Page, play: string) => Promise<void>} */
export async function tapPlay(page, play) {
  for (const [, from, to] of play
    .replaceAll("bar", "25")
    .replaceAll("off", "0")
    .matchAll(/(\d+)\/(\d+)/g)) {
    await page.waitForSelector(`#board .source[data-point="${from}"]`);
    await page.locator("#board").scrollIntoViewIfNeeded();
    const board = await page.$("#board svg");
    await page.touchscreen.tap(...(await middleOf(page, Number(from))));
    await page.touchscreen.tap(...(await middleOf(page, Number(to))));
    await board?.waitForElementState("hidden");
  }
}

/** Types each line and presses Enter, without waiting for the page. @type {(page: Page, ...lines: string[]) => Promise<void>} */
export async function typeLines(page, ...lines) {
  for (const line of lines) await page.keyboard.type(`${line}\n`);
}

/** Waits until the element has this text. @type {(page: Page, selector: string, text: string | RegExp) => Promise<void>} */
export const shows = (page, selector, text) =>
  page.locator(selector).filter({ hasText: text }).first().waitFor();

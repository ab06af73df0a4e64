// Makes pages with the real program, and opens them in a headless Chromium.

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
/** `BGTOOL` names another build. */
const program = process.env.BGTOOL ?? resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug/bgtool");

export const scratch = mkdtempSync(join(tmpdir(), "bgtool-page-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** What the program prints. @type {(args: string[], input?: string) => string} */
export function bgtool(args, input) {
  const env = { ...process.env, BGTOOL_CACHE: join(scratch, "cache") };
  const run = spawnSync(program, args, { cwd: root, env, input, encoding: "utf8", maxBuffer: 1 << 26 });
  assert.ok(run.status === 0 || run.status === 1, `bgtool ${args.join(" ")}: ${run.error ?? run.stderr}`);
  return run.stdout;
}

let pagesMade = 0;

/** The address of a new page. @type {(args: string[], input?: string) => string} */
export function makePage(args, input) {
  pagesMade += 1;
  const file = join(scratch, `${pagesMade}.html`);
  writeFileSync(file, bgtool([...args, "--format", "html"], input));
  return pathToFileURL(file).href;
}

/** `CHROMIUM` names the browser, if it is not `chromium` on the path. @type {() => Promise<Browser>} */
export const launch = () =>
  chromium.launch({
    executablePath: execFileSync("which", [process.env.CHROMIUM ?? "chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });

/**
 * Runs `use` on the open page. It fails on any error in the page, and on any request for something else.
 * @type {(browser: Browser, address: string, use: (page: Page) => Promise<void>, options?: BrowserContextOptions) => Promise<void>}
 */
export async function visit(browser, address, use, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 800 }, ...options });
  /** @type {string[]} */
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => troubles.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
  try {
    await page.goto(address);
    await page.waitForSelector("#caption, #overview table");
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(troubles, []);
  }
}

/** @type {(page: Page, selector: string) => Promise<string>} */
export const textOf = async (page, selector) => (await page.locator(selector).first().textContent()) ?? "";

/** @type {(page: Page, ...keys: string[]) => Promise<void>} */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** @type {(page: Page) => Promise<string | null>} */
export const xgidOn = (page) => page.getAttribute("#board svg", "aria-label");

/** @type {(page: Page) => Promise<(string | null)[]>} */
export const arrowsOn = (page) =>
  page.$$eval("#board .arrow", (arrows) => arrows.map((arrow) => arrow.getAttribute("d")));

/** @type {(page: Page) => Promise<boolean>} */
export const scrollsSideways = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/**
 * The parts of `analyze --json` that the tests read.
 * @typedef {{ players: { pr: number }[], decisions: Decision[] }} Analysis
 * @typedef {{ game: number, index: number, player: number, loss: number, choices: { choice: string }[] }
 *   & Record<"kind" | "xgid" | "made" | "best" | "grade" | "position_kind", string>} Decision
 */

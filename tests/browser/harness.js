// Makes pages with the real program, and opens them in a headless Chromium.

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
/** `BGTOOL` names another build. */
export const program =
  process.env.BGTOOL ?? resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug/bgtool");

export const scratch = mkdtempSync(join(tmpdir(), "bgtool-page-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** What the program prints. Its status may be up to `worst`. @type {(args: string[], input?: string, worst?: number) => string} */
export function bgtool(args, input, worst = 1) {
  const env = { ...process.env, BGTOOL_CACHE: join(scratch, "cache") };
  const run = spawnSync(program, args, { cwd: root, env, input, encoding: "utf8", maxBuffer: 1 << 26 });
  assert.ok(
    run.status !== null && run.status <= worst,
    `bgtool ${args.join(" ")}: ${run.error ?? run.stderr}`,
  );
  return run.stdout;
}

let pagesMade = 0;

/** The address of a new page. @type {(args: string[], input?: string, worst?: number) => string} */
export function makePage(args, input, worst) {
  pagesMade += 1;
  const file = join(scratch, `${pagesMade}.html`);
  writeFileSync(file, bgtool([...args, "--format", "html"], input, worst));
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
  // The live board talks to its own server, and the browser notes each request that it refuses.
  const server = address.startsWith("http") ? new URL(address).origin : undefined;
  page.on("console", (message) => server || troubles.push(message.text()));
  page.on("request", (request) => {
    const isOwn = server && new URL(request.url()).origin === server;
    if (!request.isNavigationRequest() && !isOwn && !request.url().startsWith("data:"))
      troubles.push(request.url());
  });
  // `PATIENCE` is in seconds. The default allows for a slow machine, and a shorter one finds a failure sooner.
  page.setDefaultTimeout(Number(process.env.PATIENCE ?? 60) * 1000);
  try {
    await page.goto(address);
    await page.waitForSelector("#caption, #overview .card");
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

/** @type {(width: number, height: number) => BrowserContextOptions} */
export const touchScreen = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

/** Whether all of the element is on the screen, with nothing over its middle. @type {(page: Page, selector: string) => Promise<boolean>} */
export const isInSight = (page, selector) =>
  page.$eval(selector, (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const isWithin = left >= -1 && top >= -1 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
    return isWithin && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  });

/** A new folder with these files in it. @type {(files: Record<string, string>) => string} */
export function folderOf(files) {
  const folder = mkdtempSync(join(scratch, "folder-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** @type {(name: string) => string} */
export const fixture = (name) => readFileSync(join(root, "fixtures", name), "utf8");

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/**
 * The parts of `analyze --json` that the tests read.
 * @typedef {{ players: { pr: number, luck: number }[], decisions: Decision[] }} Analysis
 * @typedef {{ game: number, index: number, player: number, loss: number, choices: { choice: string }[] }
 *   & Record<"kind" | "xgid" | "made" | "best" | "grade" | "position_kind", string>} Decision
 */

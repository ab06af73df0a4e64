// Remakes the pictures in docs: the sample match at its worst decision, and the live board. Run `npm run picture`.

/** @import { Page } from "playwright-core" */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { middleOf, openBoard } from "./board.js";
import { launch, makePage, root, visit } from "./harness.js";

const browser = await launch();

/** @type {(name: string, address: string, pose: (page: Page) => Promise<void>) => Promise<void>} */
async function photograph(name, address, pose) {
  const path = join(root, "docs", name);
  const take = async (/** @type {Page} */ page) => {
    await pose(page);
    await page.screenshot({ path });
  };
  await visit(browser, address, take, { viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
  execFileSync("pngquant", ["--force", "--strip", "--output", path, path]);
}

try {
  await photograph("page.png", makePage(["analyze", "fixtures/sample.mat"]), (page) => page.click("#worst"));
  const { address } = await openBoard(["XGID=-b----E-C--AeD---cAe----A-:0:0:-1:64:0:0:0:7:10"]);
  await photograph("live.png", address, async (page) => {
    for (const point of [8, 2, 6, 2]) {
      await page.waitForSelector(`#board :is(.source, .target)[data-point="${point}"]`);
      await page.mouse.click(...(await middleOf(page, point)));
    }
    await page.waitForSelector(".decision .summary");
  });
} finally {
  await browser.close();
}

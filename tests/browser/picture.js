// Remakes docs/page.png: the sample match at its worst decision. Run it with `npm run picture`.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { launch, makePage, root, visit } from "./harness.js";

const path = join(root, "docs/page.png");
const address = makePage(["analyze", "fixtures/sample.mat"]);
const browser = await launch();
try {
  /** @type {Parameters<typeof visit>[2]} */
  const photograph = async (page) => {
    await page.click("#worst");
    await page.screenshot({ path });
  };
  await visit(browser, address, photograph, {
    viewport: { width: 1280, height: 730 },
    reducedMotion: "reduce",
  });
} finally {
  await browser.close();
}
execFileSync("pngquant", ["--force", "--strip", "--output", path, path]);

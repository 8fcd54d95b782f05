// @ts-check
// The manual's pictures that need a browser. `docs/images/rebuild.sh` writes their parts, and then runs this.

import { DESKTOP, launch, PHONE, visit } from "../test/browser/browser.js";
import { layHints, press } from "../test/browser/screen.js";
import { draw, fixSeed, inProject, settled, studio } from "../test/studio/studio.js";

/** @import { Page } from "playwright-core" */

/** @type {(name: string) => string} */
const part = (name) => inProject(`target/images/${name}`);
/** @type {(name: string) => string} */
const image = (name) => inProject(`docs/images/${name}`);

const browser = await launch();

/**
 * Opens a page at `route`, lets `act` work on it, and saves what it then shows.
 * @param {string} path
 * @param {{ file?: string, device?: object, route?: string, shows?: string }} screen
 * @param {(page: Page) => Promise<unknown>} [act]
 */
function shoot(path, { file = studio, device = DESKTOP, ...place }, act) {
  /** @param {Page} page */
  const work = async (page) => {
    await act?.(page);
    await settled(page);
    await page.mouse.move(0, 0);
    await page.screenshot({ path });
  };
  const options = { ...place, prepare: (/** @type {Page} */ page) => page.addInitScript(fixSeed) };
  return visit(browser, file, { locale: "en-GB", ...device }, work, options);
}

/** Sets parts side by side, at one height. @type {(name: string, height: number, parts: string[]) => Promise<void>} */
async function row(name, height, parts) {
  const page = await browser.newPage();
  // Only a page that is itself a file may show files.
  await page.goto(`file://${part("")}`);
  await page.setContent(`
    <main style="display: flex; width: max-content; gap: 8px; padding: 8px; background: #d8d4ca">
      ${parts.map((file) => `<img src="${file}" height="${height}">`).join("")}
    </main>`);
  await page.evaluate(() => Promise.all([...document.images].map((each) => each.decode())));
  await page.locator("main").screenshot({ path: image(name) });
  await page.close();
}

/** Corners on the studio's paper, which is 48 units wide. @type {(text: string) => number[][]} */
const corners = (text) => text.split(" ").map((corner) => corner.split(",").map(Number));

/** @type {(half: string) => (page: Page) => Promise<void>} */
const mirrored = (half) => async (page) => {
  await press(page, "Mirror");
  await draw(page, corners(half));
  await page.locator(".report .card").first().waitFor();
};

const DESIGN = { route: "design=a", shows: ".paper" };
const TALL_PHONE = { ...PHONE, viewport: { width: 400, height: 800 } };

await shoot(part("gallery.png"), { device: { viewport: { width: 560, height: 800 } } });
await shoot(
  part("design.png"),
  { ...DESIGN, device: { viewport: { width: 1060, height: 800 } } },
  mirrored("24,14 29,14 38,4 39,22 44,28 24,44"),
);
await shoot(
  part("game.png"),
  { device: TALL_PHONE, route: "game=zatrikon", shows: ".turn h2" },
  async (page) => {
    for (const place of ["b2", "b4", "b16"]) {
      await page.locator(`[data-place="${place}"] circle`).click({ force: true });
      await settled(page);
    }
  },
);
await row("studio.png", 800, ["gallery.png", "design.png", "game.png"]);

await shoot(image("studio-design.png"), DESIGN, mirrored("24,8 32,24 43,12 40,38 24,38"));
await shoot(image("studio-count.png"), DESIGN, async (page) => {
  await draw(page, corners("8,8 40,8 40,40 8,40 8,8"));
  await page.getByText("Solutions: 536").waitFor();
});
await shoot(image("studio-print.png"), { route: "print", shows: ".print" }, async (page) => {
  for (const choice of ["Clear", "Cat", "Ship", "Crown", "6"]) await press(page, choice);
});
await shoot(image("playing.png"), { file: part("play.html"), route: "figure=elephant" }, async (page) => {
  await layHints(page, 7);
  await press(page, "Hint");
});

await row("suggestions.png", 640, ["suggestions.svg"]);
await row("fit.png", 500, ["fit.svg"]);
await row("class.png", 600, ["sets-01.svg", "figures-1.svg", "key.svg"]);
await row("booklet.png", 600, ["kit-1.svg", "kit-2.svg", "answers.svg"]);
await row("lessons.png", 600, ["areas-1.svg", "shapes-key-2.svg"]);
await row("languages.png", 600, ["zatrikon-3.svg", "cards-1.svg"]);

await browser.close();

// A design, a kit and each game from start to end, by mouse, in Chromium and in Firefox.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, useBrowser } from "../browser/browser.js";
import { Mouse, placesOf } from "../browser/player.js";
import { eventually, firefox } from "../engines/drivers.js";
import { folder, randomFrom, run } from "../program.js";
import { changedStudio, draw, fixSeed, HOUSE, studio } from "./studio.js";

const visit = useBrowser();
const TIME = { timeout: 1_800_000 };

/** A visitor who can only look and use the mouse. Downloads arrive in `downloads`. */
class Visitor {
  random = randomFrom(2026);

  constructor(page, downloads) {
    Object.assign(this, { page, downloads });
  }

  /** The text and the middle of each element, once there is one and nothing is busy. */
  find(selector) {
    const look = (selector) => {
      const all = document.querySelector('[aria-busy="true"]')
        ? []
        : [...document.querySelectorAll(selector)];
      all[0]?.scrollIntoView({ block: "nearest" });
      const found = all.map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return { text: element.textContent, at: [x + width / 2, y + height / 2] };
      });
      return found.length > 0 && found;
    };
    return eventually(selector, () => this.page.evaluate(look, selector), 10);
  }

  async click(selector, label) {
    const found = (await this.find(selector)).find(({ text }) => label === undefined || text === label);
    await this.page.mouse.click(...found.at);
  }

  async saved(name) {
    const path = join(this.downloads, name);
    await eventually(name, () => existsSync(path) && !existsSync(`${path}.part`) && statSync(path).size > 0);
    return path;
  }

  async designAndWin() {
    await this.click('[data-key="design"]');
    await this.find(".paper");
    await draw(this.page, [...HOUSE, HOUSE[0]]);
    const [{ text }] = await this.find(".report .card span");
    await this.click(".report .card");
    await this.click("dialog .button", "Save as TOML");
    const target = await this.saved("figure.toml");
    assert.equal(
      text,
      `Solutions: ${JSON.parse(run("count", target, "--json")).distinct.toLocaleString("en")}`,
    );

    await this.click("dialog .button", "Play it");
    await this.find(".piece[style*=width]");
    await new Mouse(this.page).layAll(await placesOf(this.page, [target]));
    assert.match((await this.find(".result"))[0].text, /Solved!/);
    await this.click('[data-tool="gallery"]');
  }

  async printKit() {
    await this.click('[data-key="print"]');
    await this.click(".figures .button", "Clear");
    await this.click('[data-figure^="challenge"]');
    await this.click('[data-figure="elephant"]');
    await this.click(".download .button");
    const pdf = readFileSync(await this.saved("stomakhion-kit.pdf"), "latin1");
    // The cover, the pieces, two figures and the answers.
    assert.match(pdf, /^%PDF.*\/Count 5\b.*%%EOF\s*$/s);
    await this.click('[data-tool="gallery"]');
  }

  /** Plays at random against level 4, which soon wins. */
  async play(game) {
    await this.click(`[data-key="game-${game}-"]`);
    await this.find(".turn h2");
    await this.click('[data-tool="new"]');
    await this.click("dialog .chip", "4");
    await this.click("dialog .main");
    await eventually("the new game", async () => /Level 4/.test((await this.find(".progress"))[0].text));
    const choices =
      ".turn .button, .holding g:not([data-action=lift]) circle, .diagram svg:not(.holding) circle";
    for (let all = await this.find(choices); all[0].text !== "Play again"; all = await this.find(choices))
      await this.page.mouse.click(...all[Math.floor(this.random() * all.length)].at);

    const [{ text }] = await this.find(".turn h2");
    await this.click('[data-tool="save"]');
    const record = await this.saved(`${game}.txt`);
    assert.ok(run(game, "replay", record).includes(text), text);
    assert.equal(
      JSON.parse(run(game, "replay", record, "--json")).plies,
      (await this.find(".turns li")).length,
    );
    await this.page.reload();
    assert.equal((await this.find(".turn h2"))[0].text, text);
    await this.click('[data-tool="gallery"]');
  }

  async doEverything() {
    await this.designAndWin();
    await this.printKit();
    for (const game of ["triodion", "tavla", "zatrikon"]) await this.play(game);
  }
}

test("Chromium: a design is won, a kit is saved, and each game is played to its end", TIME, () =>
  visit(studio, DESKTOP, async (page) => {
    const downloads = mkdtempSync(join(folder, "downloads-"));
    await page.addInitScript(fixSeed);
    await page.reload();
    page.on("download", (download) => download.saveAs(join(downloads, download.suggestedFilename())));
    await new Visitor(page, downloads).doEverything();
  }),
);

/** Firefox's driver reports no faults, so the page notes its own. Its policy turns any request into one. */
function watchForFaults() {
  const note = (fault) =>
    sessionStorage.setItem("faults", `${sessionStorage.getItem("faults") ?? ""}${fault}\n`);
  console.error = note;
  for (const name of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(name, (event) => note(event.message ?? event.reason ?? event.blockedURI ?? name), true);
}

test("Firefox: the same", TIME, async (t) => {
  const downloads = mkdtempSync(join(folder, "downloads-"));
  const page = await firefox(t, {
    "browser.download.dir": downloads,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": false,
    "pdfjs.disabled": true,
    "ui.prefersReducedMotion": 1,
  });
  const watched = changedStudio("watched.html", (html) =>
    html.replace("</title>", `$&<script>(${watchForFaults})(); (${fixSeed})()</script>`),
  );
  await page.goto(pathToFileURL(watched).href);
  await new Visitor(page, downloads).doEverything();
  const faults = () => page.evaluate(() => sessionStorage.getItem("faults"));
  assert.equal(await faults(), null);
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("script"), { text: "{" })),
  );
  assert.match(await faults(), /SyntaxError/, "a fault that is made on purpose is noted");
});

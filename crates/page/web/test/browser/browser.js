// Opens pages in Chromium, and fails a test on any console error or request.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "install chromium, or name a browser in CHROMIUM");
  // Playwright itself turns off background networking, updates and metrics.
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"], timeout: 300_000 });
}

/** Gives `visit`, with one browser for all the tests of a file. */
export function useBrowser() {
  let browser;
  before(async () => {
    browser = await launch();
  });
  after(() => browser?.close());
  return (...args) => visit(browser, ...args);
}

/** Motion is reduced unless `device` says otherwise, so that nothing depends on how fast the machine is. */
export async function visit(browser, file, device, work, { query = "", route = "", prepare, shows } = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...device });
  context.setDefaultTimeout(120_000);
  const address = pathToFileURL(file).href + query;
  const faults = [];
  try {
    const page = await context.newPage();
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      const url = request.url().split("#")[0];
      if (url !== address && !/^(data|blob):/.test(url)) faults.push(`requested ${url}`);
    });
    await prepare?.(page);
    await page.goto(route ? `${address}#${route}` : address);
    await ready(page, shows);
    await work(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

/** Waits until a screen is shown and laid out. */
export const ready = (page, selector = ".gallery, .piece[style*=width]") =>
  page.locator(selector).first().waitFor();

// The studio that STUDIO names, and what its tests share.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { folder } from "../program.js";

export const inProject = (path) => fileURLToPath(new URL(`../../../../../${path}`, import.meta.url));
export const studio = process.env.STUDIO ?? inProject("target/studio.html");
assert.ok(existsSync(studio), "build the studio first: cargo run -p stomakhion-studio");

/** The path of a copy of the studio, with `change` made to its text. */
export function changedStudio(name, change) {
  writeFileSync(join(folder, name), change(readFileSync(studio, "utf8")));
  return join(folder, name);
}

/** Right half first, on the paper of 48 units. */
export const HOUSE = [
  [24, 4],
  [44, 23],
  [37, 23],
  [37, 44],
  [11, 44],
  [11, 23],
  [4, 23],
];

export const settled = (page) => page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));

/** Where these points of the paper are on the screen. */
export async function onPaper(page, points) {
  const { left, top, width } = await page.evaluate(() =>
    document.querySelector(".paper").getBoundingClientRect().toJSON(),
  );
  return points.map(([x, y]) => [left + (x * width) / 48, top + (y * width) / 48]);
}

export async function draw(page, corners) {
  for (const point of await onPaper(page, corners)) await page.mouse.click(...point);
}

export const give = (page, name, contents) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });

/** The path of the file that `act` downloads. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** The engine's last answer, or its first with a verdict. */
export const answerTo = (page, request, file, { untilVerdict = false } = {}) =>
  page.evaluate(
    async ([request, base64, untilVerdict]) => {
      const { ask } = await import("#studio/engine");
      const [file, stop] = [
        Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
        new AbortController(),
      ];
      let last;
      const onAnswer = (answer) => {
        last = answer;
        if (untilVerdict && answer.verdict) stop.abort();
      };
      await ask(request, { file, signal: stop.signal, onAnswer, onFault: (fault) => onAnswer({ fault }) });
      return last;
    },
    [request, Buffer.from(file).toString("base64"), untilVerdict],
  );

/** Run in the page, it gives every new game one seed. */
export function fixSeed() {
  Math.random = () => 0.5;
}

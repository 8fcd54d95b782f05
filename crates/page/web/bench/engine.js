// The studio's engine in Chromium against the program on one thread, and the longest that the page stands still.
// STOMAKHION must name a release build.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DESKTOP, launch, visit } from "../test/browser/browser.js";
import { folder, run } from "../test/program.js";
import { answerTo, HOUSE, inProject, studio } from "../test/studio/studio.js";

const RUNS = 3;

function check(name, file) {
  const request = { job: "design", act: file.endsWith(".toml") ? "check-target" : "check-drawing" };
  const compare = (ours, theirs) =>
    assert.deepEqual([ours.verdict, ours.figure?.solutions], [theirs.verdict, theirs.distinct?.toString()]);
  return { name, request, file, args: ["check", file, "--suggestions", "4"], compare };
}

function hint(game, plies) {
  const file = join(folder, `${game}.txt`);
  const lines = readFileSync(inProject(`docs/examples/${game}.txt`), "utf8").split("\n");
  writeFileSync(
    file,
    lines
      .filter((line) => line.match(/^(\d+)\. /)?.[1] <= plies / 2 || /^\[(Game|Rules)/.test(line))
      .join("\n"),
  );
  const request = { job: "game", game, language: "en", seed: 0, act: "hint" };
  const compare = (ours, theirs) => assert.ok(ours.hint && theirs.nodes > 1e6);
  return { name: `${game}, level 5`, request, file, args: [game, "analyse", file, "--lines", "1"], compare };
}

writeFileSync(join(folder, "house.svg"), `<svg><path d="M${HOUSE.join(" ")}Z"/></svg>`);
const jobs = [
  check("solve the right triangle", inProject("puzzles/targets/right-triangle.toml")),
  check("check a traced drawing", inProject("docs/examples/traced.svg")),
  check("check a house", join(folder, "house.svg")),
  check("check the crown", inProject("docs/examples/crown.svg")),
  check("check the sketch of a dog", inProject("puzzles/sketches/dog.svg")),
  hint("triodion", 10),
  hint("zatrikon", 10),
];

async function timed(work) {
  const start = performance.now();
  return [await work(), performance.now() - start];
}

function native(args) {
  try {
    return run(...args, "--threads", "1", "--json");
  } catch ({ stdout }) {
    return stdout;
  }
}

const browser = await launch();
await visit(browser, studio, DESKTOP, async (page) => {
  await page.evaluate(() => {
    let last = performance.now();
    setInterval(() => {
      window.longestPause = Math.max(window.longestPause ?? 0, performance.now() - last);
      last = performance.now();
    }, 4);
  });
  for (const { name, request, file, args, compare } of jobs) {
    const times = [];
    for (let i = 0; i < RUNS; i++) {
      const [ours, inBrowser] = await timed(() => answerTo(page, request, readFileSync(file)));
      const [theirs, inProgram] = await timed(() => native(args));
      compare(ours, JSON.parse(theirs));
      times.push([inBrowser, inProgram]);
    }
    const [ours, theirs] = [0, 1].map((side) => Math.min(...times.map((pair) => pair[side])));
    console.log(
      `${name}: ${ours.toFixed(0)} ms against ${theirs.toFixed(0)}, or ${(ours / theirs).toFixed(2)} times (goal 2)`,
    );
  }
  console.log(
    `longest pause of the page, loading the engine included: ${(await page.evaluate(() => window.longestPause)).toFixed(0)} ms`,
  );
});
await browser.close();

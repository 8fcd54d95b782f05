// The engine: that it agrees with the program, loads last, and survives what it is given.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { DESKTOP, launch, useBrowser } from "../browser/browser.js";
import { text } from "../browser/screen.js";
import { folder, run } from "../program.js";
import { answerTo, changedStudio, draw, give, HOUSE, inProject, settled, studio } from "./studio.js";

const visit = useBrowser();
const filesIn = (path) => readdirSync(inProject(path)).map((name) => inProject(`${path}/${name}`));

function checked(file) {
  try {
    return JSON.parse(run("check", file, "--suggestions", "0", "--json"));
  } catch ({ stdout }) {
    return JSON.parse(stdout);
  }
}

test("the file is under 6 MB, and names no folder of its builder", () => {
  assert.ok(statSync(studio).size < 6e6, `${statSync(studio).size} bytes`);
  const html = readFileSync(studio, "utf8");
  const engine = inflateSync(Buffer.from(html.match(/id="engine">([^<]*)/)[1], "base64")).toString("latin1");
  for (const path of [inProject(""), "registry/src"]) assert.ok(!(html + engine).includes(path), path);
});

test("verdicts and counts are the program's, for every built-in target and for drawings", () =>
  visit(studio, DESKTOP, async (page) => {
    const targets = [
      ...filesIn("puzzles/figures"),
      ...filesIn("puzzles/targets"),
      inProject("docs/examples/half.toml"),
    ];
    const ours = targets.filter((file) => !/^puzzle = "(?!stomakhion")/m.test(readFileSync(file, "utf8")));
    const drawings = filesIn("tests/drawings").filter((file) => /\.(svg|png|jpg|dxf)$/.test(file));
    assert.ok(ours.length > 100 && drawings.length > 10);
    for (const file of [...ours, ...drawings]) {
      const act = file.endsWith(".toml") ? "check-target" : "check-drawing";
      const answer = await answerTo(page, { job: "design", act }, readFileSync(file), { untilVerdict: true });
      const { verdict, proved, distinct } = checked(file);
      const found = [answer.verdict ?? "unreadable", answer.proved ?? false, answer.figure?.solutions];
      assert.deepEqual(found, [verdict, proved, distinct?.toString()], file);
    }
  }));

test("the gallery shows while the engine is still on its way, and a game then waits for it", async (t) => {
  const [html, browser] = [readFileSync(studio), await launch()];
  const cut = html.indexOf('id="engine">') + 1000;
  const server = createServer().listen(0, "127.0.0.1");
  t.after(() => browser.close().then(() => server.close()));
  await once(server, "listening");
  const page = await browser.newPage();
  const [[, response]] = await Promise.all([
    once(server, "request").then((args) => {
      args[1].writeHead(200, { "content-type": "text/html" }).write(html.subarray(0, cut));
      return args;
    }),
    page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: "commit" }),
  ]);
  await page.getByRole("button", { name: "Tavla" }).click({ timeout: 120_000 });
  await page.locator(".diagram img").waitFor();
  assert.equal(await text(page, ".turn"), "");
  response.end(html.subarray(cut));
  await page.getByRole("button", { name: "Throw the dice" }).waitFor({ timeout: 120_000 });
});

async function survives(page, name, contents, message) {
  const outline = () => page.locator(".paper .outline").getAttribute("d");
  const before = await outline();
  await give(page, name, contents);
  await page.locator(".panel > .fault", { hasText: name }).waitFor();
  await settled(page);
  assert.match(await text(page, ".panel > .fault"), message);
  assert.equal(await outline(), before);
  assert.ok((await page.locator(".report .card").count()) > 0);
}

test("a bad or huge file gets a message, and the design stays", () =>
  visit(
    studio,
    DESKTOP,
    async (page) => {
      await draw(page, [...HOUSE, HOUSE[0]]);
      await survives(page, "<img src=x>.svg", "<svg><path d='M0 0", /^<img src=x>.svg: .*cut off/);
      await survives(page, "scan.pdf", "%PDF-1.7", /this is a PDF file/);
      await survives(page, "target.toml", "outline = [", /line 1/);
      await survives(page, "huge.png", Buffer.alloc(33 << 20), /limit of 32 MB/);
    },
    { route: "design=a", shows: ".paper" },
  ));

test("running out of memory gets a message and a fresh worker", () => {
  // The greatest number of pages ends the memory section. Written as long as before, it is now 80 MB.
  const [usual, small] = [Buffer.of(0x80, 0x80, 0x01), Buffer.of(0x80, 0x8a, 0x00)];
  const starved = changedStudio("starved.html", (html) =>
    html.replace(/(?<=id="engine">)[^<]*/, (packed) => {
      const wasm = inflateSync(Buffer.from(packed, "base64"));
      small.copy(wasm, wasm.indexOf(usual, wasm.indexOf(Buffer.of(0x05, 0x07, 0x01, 0x01))));
      return deflateSync(wasm, { level: 1 }).toString("base64");
    }),
  );
  run("draw", "elephant", "--dpi", "850", "-o", "large.png");
  return visit(
    starved,
    DESKTOP,
    async (page) => {
      await draw(page, [...HOUSE, HOUSE[0]]);
      await survives(page, "large.png", readFileSync(`${folder}/large.png`), /ran out of memory/);
    },
    { route: "design=a", shows: ".paper" },
  );
});

test("a file that was cut short says so, and its figures can still be played", () =>
  visit(
    changedStudio("short.html", (html) => html.slice(0, -1e6)),
    DESKTOP,
    async (page) => {
      await page.getByRole("button", { name: "Zatrikon" }).click();
      await page.getByText("It needs the whole file").waitFor();
      await page.goBack();
      await page.getByRole("button", { name: "Elephant" }).click();
      await page.locator(".piece").first().waitFor();
    },
  ));

// Each screen by mouse, touch and keyboard, what it keeps, and the museum's table.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, ready, TABLET, useBrowser } from "../browser/browser.js";
import { Mouse } from "../browser/player.js";
import { hasFocus, press, text, toGallery } from "../browser/screen.js";
import { fixture, pageFile, run } from "../program.js";
import { downloaded, draw, fixSeed, give, HOUSE, inProject, onPaper, settled, studio } from "./studio.js";

const visit = useBrowser();
const DESIGN = { route: "design=a", shows: ".paper" };
// One corner short of a square.
const LOPSIDED = [
  [6, 6],
  [42, 6],
  [36, 30],
  [6, 42],
  [6, 6],
];
const game = (name) => ({
  route: `game=${name}`,
  shows: ".turn h2",
  prepare: (page) => page.addInitScript(fixSeed),
});
const outline = (page) => page.locator(".paper .outline").getAttribute("d");
const turns = (page) => page.locator(".turns li").allInnerTexts();
const shelved = (page) => page.locator(".shelf .name").allInnerTexts();
const places = (page, action) =>
  page
    .locator(`[data-action="${action}"]`)
    .evaluateAll((all) => all.map((field) => field.dataset.place).sort());

async function spotOf(page, place) {
  const { x, y, width, height } = await page.locator(`[data-place="${place}"] path`).boundingBox();
  return [x + width / 2, y + height / 2];
}

async function keys(page, ...all) {
  for (const key of all) {
    await page.keyboard.press(key);
    await settled(page);
  }
}

async function open(page, record) {
  const before = await page.locator(".diagram img").getAttribute("src");
  await give(page, "game.txt", record);
  await page.waitForFunction(
    (before) => document.querySelector(".diagram img").getAttribute("src") !== before,
    before,
  );
  await settled(page);
}

test("a mirrored outline is tapped out on a phone, and is still there after a reload", () =>
  visit(
    studio,
    PHONE,
    async (page) => {
      await press(page, "Mirror");
      // It does not matter which half is drawn.
      for (const point of await onPaper(page, [HOUSE[0], HOUSE[6], HOUSE[2], HOUSE[3], [24, 44]]))
        await page.touchscreen.tap(...point);
      assert.equal(await outline(page), "M24,4 44,23 37,23 37,44 24,44 11,44 11,23 4,23Z");
      await page.reload();
      await page.locator(".report .card").first().waitFor();
      assert.equal(await outline(page), "M24,4 44,23 37,23 37,44 24,44 11,44 11,23 4,23Z");
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    },
    DESIGN,
  ));

test("dragging a corner gets a new verdict, and undo the old one", () =>
  visit(
    studio,
    DESKTOP,
    async (page) => {
      const verdict = () => page.locator("[data-verdict]").getAttribute("data-verdict");
      await draw(page, LOPSIDED);
      const first = await verdict();
      await new Mouse(page).drag(
        ...(await onPaper(page, [
          [36, 30],
          [42, 42],
        ])),
      );
      await settled(page);
      assert.deepEqual(
        [await verdict(), await text(page, ".report .card span")],
        ["solved", "Solutions: 536"],
      );
      await page.keyboard.press("Control+z");
      assert.deepEqual([await verdict(), first === "solved"], [first, false]);
    },
    DESIGN,
  ));

test("an outline that the mirror cuts in half stays on the shelf", () =>
  visit(
    studio,
    DESKTOP,
    async (page) => {
      await draw(page, LOPSIDED);
      // In one step, so that the search cannot end in between.
      await page.evaluate(() => {
        for (const name of ["Mirror", "Stop"])
          [...document.querySelectorAll("button")].find((it) => it.textContent === name).click();
      });
      await press(page, "Try again");
      await page.locator(".report .card").first().waitFor();
      await toGallery(page);
      assert.equal((await shelved(page)).length, 2);
    },
    DESIGN,
  ));

test("an outline is drawn and changed by keyboard", () =>
  visit(
    studio,
    DESKTOP,
    async (page) => {
      const type = async (...all) => {
        for (const key of all) await page.keyboard.press(key);
      };
      await page.locator(".paper").focus();
      await type(
        "Enter",
        "Shift+ArrowRight",
        "Enter",
        "Shift+ArrowDown",
        "Enter",
        "ArrowLeft",
        "Enter",
        "Enter",
      );
      assert.equal(await outline(page), "M24,8 28,8 28,12 27,12Z");
      await type("Delete", "Enter", "ArrowUp");
      assert.equal(await outline(page), "M24,7 28,8 28,12Z");
    },
    DESIGN,
  ));

test("a drawing that is opened keeps the design before it, and its figure is saved, shelved and sent by name", () =>
  visit(
    studio,
    DESKTOP,
    async (page) => {
      const name = "<b>Δ & co";
      await draw(page, HOUSE);
      await give(page, "traced.svg", readFileSync(inProject("docs/examples/traced.svg")));
      await page.locator('[data-verdict="close"]').waitFor();
      await settled(page);
      await page.locator(".report .card").first().click();
      await page.getByLabel("Name of your figure").fill(name);
      for (const label of ["Save as SVG", "Save as TOML"]) {
        const { verdict, distinct } = JSON.parse(
          run("check", await downloaded(page, () => press(page, label)), "--json"),
        );
        assert.deepEqual([verdict, distinct], ["solved", 14]);
      }
      await press(page, "Challenge someone");
      const route = (await page.getByLabel("Link").inputValue()).split("#")[1];
      await press(page, "Close");
      await toGallery(page);
      assert.deepEqual((await shelved(page)).sort(), [name, "Your design", "Your design"]);
      const isNamed = async (other) => assert.equal(await text(other, "h1"), name);
      await visit(pageFile("square"), DESKTOP, isNamed, { route });
    },
    DESIGN,
  ));

test("kits, lessons and laser files are the program's", () =>
  visit(
    studio,
    DESKTOP,
    async (page) => {
      for (const [choices, file, args] of [
        [["A4"], "kit.pdf", ["print"]],
        [
          ["Clear", "Elephant", "Cat", "3", "100 mm", "Deutsch"],
          "kit.pdf",
          ["print", "elephant", "cat", "--hints", "3", "--size", "100mm", "--lang", "de"],
        ],
        [["Lesson: shapes", "Usual", "English"], "lesson.pdf", ["print", "--lesson", "shapes"]],
        [["Lesson: areas"], "lesson.pdf", ["print", "--lesson", "areas"]],
        [["Lesson: counting"], "lesson.pdf", ["print", "--lesson", "counting"]],
        [["Laser file", "Rhombus", "DXF"], "cut.dxf", ["cut", "rhombus", "--tray", "--size", "110mm"]],
      ]) {
        for (const choice of choices) await press(page, choice);
        await settled(page);
        const ours = await downloaded(page, () => press(page, "Download"));
        run(...args, "-o", file);
        assert.ok(readFileSync(ours).equals(readFileSync(ours.replace(/[^/]*$/, file))), `${args}`);
      }
    },
    { route: "print", shows: ".print" },
  ));

test("the choices for printing are kept", () =>
  visit(
    studio,
    DESKTOP,
    async (page) => {
      for (const choice of ["A3", "6", "Clear", "Cat"]) await press(page, choice);
      await page.reload();
      await page.waitForSelector(".print .card");
      const pressed = await page.locator('.print [aria-pressed="true"]').allTextContents();
      assert.deepEqual(pressed, ["Puzzle kit", "6", "Usual", "A3", "English", "Cat"]);
    },
    { route: "print", shows: ".print" },
  ));

test("a piece shows where it may go, and is dragged there; undo takes back the reply too", () =>
  visit(
    studio,
    DESKTOP,
    async (page) => {
      await page.mouse.move(...(await spotOf(page, "b16")));
      await page.mouse.down();
      await settled(page);
      assert.deepEqual(await places(page, "put"), ["a14", "c14"]);
      await page.mouse.move(...(await spotOf(page, "c14")));
      await page.mouse.up();
      await settled(page);
      const played = await turns(page);
      assert.deepEqual([played[0], played.length], ["1. Nc14", 2]);
      await page.reload();
      await ready(page, ".turns li");
      assert.deepEqual(await turns(page), played);
      await keys(page, "Control+z");
      assert.deepEqual(await turns(page), []);
    },
    game("zatrikon"),
  ));

test("Black's board is turned, and answers to a finger", () =>
  visit(
    studio,
    PHONE,
    async (page) => {
      await press(page, "New game");
      for (const choice of ["Black", "Rules of tabula", "Begin"]) await press(page, choice);
      await page.locator(".turns li").waitFor();
      await press(page, "Throw the dice");
      await settled(page);
      const [held] = await places(page, "lift");
      const [piece, board] = [await spotOf(page, held), await page.locator(".diagram").boundingBox()];
      assert.equal(held, "in");
      assert.ok(piece[0] > board.x + 0.8 * board.width && piece[1] < board.y + board.height / 2);
      while ((await turns(page)).length < 2) {
        const [place] = [...(await places(page, "put")), ...(await places(page, "lift"))];
        await page.touchscreen.tap(...(await spotOf(page, place)));
        await settled(page);
      }
      assert.match((await turns(page))[1], /^1\.\.\. \d{3}: in\//);
      assert.match(await text(page, ".progress"), /tabula/);
    },
    game("tavla"),
  ));

test("a three is made and a piece taken by keyboard, and a hint is played", () =>
  visit(
    studio,
    DESKTOP,
    async (page) => {
      await open(page, '[Game "triodion"]\n[Rules "standard"]\n1. a1 b2 2. d1 d2');
      await page.keyboard.press("Tab");
      await page.locator('[data-place="g4"]').focus();
      await keys(page, "ArrowDown", "Enter");
      assert.deepEqual(await places(page, "take"), ["b2", "d2"]);
      assert.ok(await hasFocus(page, '[data-place="d2"]'));
      await keys(page, "ArrowLeft", "Enter", "h", "Enter");
      const played = await turns(page);
      assert.deepEqual([played[4], played.length], ["3. g1xb2", 6]);
    },
    game("triodion"),
  ));

test("a record of the first release opens, a wrong one changes nothing, and an unfinished game goes on the shelf", () =>
  visit(
    studio,
    DESKTOP,
    async (page) => {
      await open(page, '[Game "zatrikon"]\n1. b4 c12');
      await give(page, "other.txt", readFileSync(inProject("docs/examples/tavla.txt")));
      await page.locator(".fault", { hasText: /^other.txt: .*line \d+.*not zatrikon/ }).waitFor();
      assert.equal((await turns(page)).length, 2);
      const record = inProject("docs/examples/zatrikon.txt");
      await open(page, readFileSync(record));
      assert.equal((await turns(page)).length, JSON.parse(run("zatrikon", "replay", record, "--json")).plies);
      await toGallery(page);
      await page.locator(".shelf .card").click();
      await ready(page, ".turns li");
      assert.deepEqual(await turns(page), ["1. b4", "1... c12"]);
    },
    game("zatrikon"),
  ));

test("what the studio of 0.3.0 stored still opens, and the playing page leaves it alone", async () => {
  const stored = JSON.parse(readFileSync(fixture("v2-studio.json"), "utf8"));
  const prepare = (page) => page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
  await visit(
    studio,
    DESKTOP,
    async (page) => {
      assert.deepEqual(await shelved(page), ["Tavla", "Haus"]);
      await page.locator(".shelf .card").last().click();
      assert.equal(await outline(page), "M24,4 44,23 37,23 37,44 24,44 11,44 11,23 4,23Z");
      await toGallery(page);
      await page.locator(".shelf .card").first().click();
      await ready(page, ".turns li");
      assert.deepEqual([(await turns(page)).length, await text(page, ".turn .button")], [2, "Würfeln"]);
    },
    { prepare },
  );
  const isUntouched = async (page) =>
    assert.deepEqual([await shelved(page), await page.evaluate(() => ({ ...localStorage }))], [[], stored]);
  await visit(pageFile("square", "cat"), DESKTOP, isUntouched, { prepare });
});

test("a museum's table has its language and no files, and is ready for the next visitor", () =>
  visit(
    studio,
    TABLET,
    async (page) => {
      const language = () => page.locator("html").getAttribute("lang");
      assert.deepEqual([await language(), await text(page, '[data-figure="elephant"]')], ["el", "Ελέφαντας"]);
      await press(page, "Deutsch");
      assert.deepEqual([await language(), await text(page, '[data-figure="elephant"]')], ["de", "Elefant"]);
      const ways = 'input[type=file], [data-key="print"], [data-tool="save"]';
      assert.equal(await page.locator(ways).count(), 0);
      await press(page, "Triôdion");
      await page.locator('[data-place="d2"]').tap();
      await page.locator(".turns li").nth(1).waitFor();
      assert.deepEqual([await text(page, ".turn h2"), await page.locator(ways).count()], ["Weiß am Zug", 0]);

      await page.clock.fastForward("01:00:01");
      await ready(page, ".gallery");
      assert.deepEqual([await language(), await page.evaluate(() => localStorage.length)], ["el", 0]);
      await page.locator('[data-key="game-triodion-"]').tap();
      await ready(page, ".turn h2");
      assert.deepEqual(await turns(page), []);
    },
    { query: "?kiosk&lang=el&idle=60", prepare: (page) => page.clock.install() },
  ));

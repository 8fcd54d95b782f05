// Nothing is lost: to another tab, a restart, a reload or a new release.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { distance, middle, misfit, plus } from "#geometry";
import { fixture, folder, pageFile, run } from "../program.js";
import { DESKTOP, PHONE, ready, useBrowser } from "./browser.js";
import { boxOf, cornersOf, Mouse } from "./player.js";
import {
  count,
  hasFocus,
  layHints,
  onTable,
  openCard,
  openSaved,
  press,
  reload,
  text,
  toGallery,
} from "./screen.js";

const visit = useBrowser();
const released = JSON.parse(readFileSync(fixture("v1.json"), "utf8"));
const link = released.screens.at(-1);
const file = pageFile("elephant", "square");
const shelf = (page) => page.locator(".shelf .name").allInnerTexts();

test("progress, the level and the shelf of 0.3.0 open whole", () =>
  visit(file, DESKTOP, async (page) => {
    const stored = JSON.parse(readFileSync(fixture("v2.json"), "utf8"));
    await page.evaluate((storage) => Object.assign(localStorage, storage) && null, stored);
    await reload(page);
    assert.deepEqual(
      [await shelf(page), await text(page, '.chip[aria-pressed="true"]')],
      [["Γάτα", "Γάτα"], "Some"],
    );
    await openCard(page, '[data-figure="elephant"]');
    assert.equal(await count(page, "tray"), 6);
    await press(page, "Redo");
    assert.equal(await count(page, "tray"), 5);
    await toGallery(page);
    await openCard(page, '[data-key^="own-"]');
    assert.deepEqual([await count(page, "tray"), await page.locator(".underlay").count()], [0, 1]);
    await toGallery(page);
    await openCard(page, '[data-key^="challenge-"]');
    assert.equal(await text(page, "h1"), "Γάτα");
  }));

test("progress and links of the first release open whole", () =>
  visit(file, DESKTOP, async (page) => {
    await page.evaluate((storage) => Object.assign(localStorage, storage) && null, released.storage);
    await reload(page);
    assert.match(await text(page, '[data-figure="square"][data-solved]'), /1 of 536/);
    assert.deepEqual(await shelf(page), ["Your own figure"]);
    for (const { route, title, result, laid } of released.screens) {
      await page.evaluate((route) => (location.hash = route), route);
      await onTable(page);
      assert.equal(await text(page, "h1"), title);
      assert.deepEqual(await page.locator(".result .number").allInnerTexts(), result ? [result] : []);
      assert.equal(await count(page, "tray"), 14 - Object.keys(laid).length);
      const [scale, x, y] = await page.evaluate(() => {
        const { a, e, f } = document.querySelector(".silhouette").getScreenCTM();
        return [a, e, f];
      });
      for (const [name, line] of Object.entries(laid)) {
        const [status, ...numbers] = line.split(" ");
        const corners = numbers.flatMap((u, i) =>
          i % 2 ? [] : [[x + scale * u, y + scale * numbers[i + 1]]],
        );
        const shown = await cornersOf(page, name);
        assert.equal(await page.locator(`[data-piece="${name}"]`).getAttribute("data-status"), status);
        // The first release drew a loose piece away from the table's edge.
        if (status === "firm")
          assert.ok(Math.min(misfit(shown, corners), misfit(shown, corners.toReversed())) < 1, name);
      }
      await toGallery(page);
    }
    assert.deepEqual(await shelf(page), [link.title, "Your own figure"]);
    await openCard(page, '[data-figure="square"]');
    for (let i = 0; i < 7; i++) await press(page, "Undo");
    assert.equal(await text(page, ".result h2"), "Solved!");
  }));

for (const isTold of [true, false]) {
  test(`a move in an older tab loses no work, ${isTold ? "since it follows the other" : "even if it slept"}`, () =>
    visit(
      pageFile("square"),
      DESKTOP,
      async (older) => {
        const newer = await older.context().newPage();
        await newer.goto(older.url());
        await onTable(newer);
        await layHints(newer, 14);
        const stored = (page) => page.evaluate(() => Object.values(localStorage).join());
        await older.waitForFunction((all) => Object.values(localStorage).join() === all, await stored(newer));
        if (isTold) await older.getByRole("heading", { name: "Solved!" }).waitFor();

        await older.locator('[data-piece="A"]').focus();
        await older.keyboard.press("r");
        await newer.waitForFunction((all) => Object.values(localStorage).join() === all, await stored(older));
        await reload(newer);
        assert.equal(await count(newer, "firm"), isTold ? 13 : 0);
        await press(newer, "Undo");
        assert.equal(await text(newer, ".result h2"), "Solved!");
      },
      {
        prepare: (page) =>
          isTold ||
          page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation())),
      },
    ));
}

test("a figure of one's own outlives a restart, small moves and a reload, and so does redo", () =>
  visit(file, DESKTOP, async (page) => {
    await openSaved(page);
    await press(page, "Restart");
    await press(page, "Undo");
    await press(page, "Restart");
    await page.locator('[data-piece="A"]').focus();
    for (const key of ["Enter", "Enter", ...Array(9).fill("r")]) await page.keyboard.press(key);
    const turned = await cornersOf(page, "A");
    await press(page, "Undo");
    await toGallery(page);
    assert.ok(await hasFocus(page, ".shelf li:last-child .card"));
    await reload(page);
    assert.equal(await page.locator(".shelf li").count(), 2);
    assert.equal(await page.locator(".shelf li:first-child polygon").count(), 14);

    await openCard(page, ".shelf li:last-child .card");
    await press(page, "Redo");
    assert.ok(misfit(await cornersOf(page, "A"), turned) < 0.5);
    for (let i = 0; i < 11; i++) await page.keyboard.press("Control+z");
    assert.equal(await count(page, "firm"), 14);
  }));

test("Try it keeps the picture where it was moved to, and the name; the shelf keeps both figures until deleted", () =>
  visit(file, DESKTOP, async (page) => {
    await openSaved(page);
    run("draw", "cat", "-o", "cat.png", "--dpi", "30");
    await page.locator("input[type=file]").setInputFiles(join(folder, "cat.png"));
    await page.locator(".adjusting .underlay").waitFor();
    const [picture, piece] = [async () => middle(await boxOf(page, ".underlay")), await cornersOf(page, "A")];
    const before = await picture();
    await new Mouse(page).drag(before, plus(before, [70, -30]));
    assert.ok(distance(await picture(), plus(before, [70, -30])) < 1);
    await page.locator(".underlay").press("ArrowLeft");
    const moved = await picture();
    assert.ok(moved[0] < before[0] + 68 && misfit(await cornersOf(page, "A"), piece) < 0.5);
    await press(page, "Done");

    await press(page, "Challenge someone");
    await page.getByLabel("Name of your figure").fill("Tom");
    await press(page, "Try it");
    await page.locator('[data-tool="hint"]').waitFor();
    await page.goBack();
    await page.locator(".underlay").waitFor();
    await reload(page);
    await page.waitForFunction(() => document.querySelector(".underlay").complete);
    assert.ok(distance(await picture(), moved) < 1);
    assert.equal(await text(page, "h1"), "Tom");

    await toGallery(page);
    await press(page, "Rename");
    await page.getByLabel("Name of your figure").fill("Felix");
    await page.keyboard.press("Enter");
    await press(page, "Delete");
    await press(page, "Keep it");
    await reload(page);
    assert.deepEqual(await shelf(page), ["Tom", "Felix"]);
    for (const left of [["Tom"], []]) {
      await press(page, "Delete");
      await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
      assert.deepEqual(await shelf(page), left);
      assert.ok(await hasFocus(page, "h1, h2"));
    }
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  }));

test("a saved SVG opens again with its name, and any other file gets a message", () =>
  visit(file, DESKTOP, async (page) => {
    const changes = [
      () => "not a drawing",
      (svg) => svg.replace('data-piece="B"', 'data-piece="A"'),
      (svg) => svg.replace("65.232097", "60"),
      (svg) => svg.replace("<polygon", '<polygon transform="scale(2)"'),
    ];
    for (const change of changes) {
      await openSaved(page, change);
      assert.match(await text(page, ".notices"), /not a figure that was saved/);
      await press(page, "Close");
    }
    await openSaved(page, (svg) => `\ufeff${svg.replace("\n", "<title>&lt;Tom&gt;</title>\r\n")}`);
    const [download, corners] = [page.waitForEvent("download"), await cornersOf(page, "K")];
    await press(page, "Save as SVG");
    const saved = readFileSync(await (await download).path(), "utf8");
    await toGallery(page);
    await openSaved(page, () => saved);
    assert.deepEqual(
      [await text(page, "h1"), await text(page, ".result h2")],
      ["<Tom>", "Every piece is laid."],
    );
    assert.ok(misfit(await cornersOf(page, "K"), corners) < 0.01);
  }));

test("a link that mail has wrapped is opened by touch", () =>
  visit(file, PHONE, async (page) => {
    const wrapped = `file:///play.html#${link.route}`.match(/.{1,72}/g).join("\n> ");
    await page.getByRole("button", { name: "Open a link" }).tap();
    await page.getByRole("textbox").fill(wrapped.slice(0, 200));
    await page.getByRole("button", { name: "Open", exact: true }).tap();
    assert.match(await text(page, ".fault"), /cut short/);
    await page.getByRole("textbox").fill(`> Try this:\n> ${wrapped}\n> Bye`);
    await page.getByRole("button", { name: "Open", exact: true }).tap();
    await ready(page, ".table-screen");
    assert.equal(await text(page, "h1"), link.title);
  }));

test("without a clipboard, Copy still copies or says that it cannot", () =>
  visit(file, DESKTOP, async (page) => {
    await openSaved(page);
    await press(page, "Challenge someone");
    await page.evaluate(() => delete Navigator.prototype.clipboard);
    await press(page, "Copy the link");
    await page.getByRole("button", { name: "Copied" }).waitFor();
    await page.evaluate(() => {
      document.execCommand = () => false;
    });
    await press(page, "Copied");
    await page.getByText("copy it yourself").waitFor();
  }));

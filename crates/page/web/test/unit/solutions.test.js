// The page's numbers and help, against the program's own output.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { decodeChallenge, encodeChallenge } from "#challenge";
import { area, bounds, middle, minus, times } from "#geometry";
import { posesOnto } from "#pose";
import { isComplete, startPosition } from "#position";
import { nearestCompletion, solutionPoses } from "#solutions";
import { Store } from "#store";
import { folder, pageData, randomFrom, run } from "../program.js";

const firm = (poses) => poses.map((pose) => ({ ...pose, state: "firm" }));

/** Every tiling that `solve` lists, turned and mirrored copies too, as a position with its number. */
function tilings(set, args) {
  return run("solve", ...args, "--all", "--tilings", "--json")
    .trim()
    .split("\n")
    .map((line) => {
      const { number, pieces } = JSON.parse(line);
      const centre = middle(bounds(pieces.flatMap(({ points }) => points)));
      const unit = Math.sqrt(pieces.reduce((sum, { points }) => sum + area(points), 0));
      const onPage = (point) =>
        times(minus(point, centre), 1 / unit).map((value, axis) => (axis ? -value : value));
      const poses = () =>
        pieces.map(
          ({ points }, i) => posesOnto(set.pieces[i].outline, points.map(onPage).reverse(), set.mayFlip)[0],
        );
      return { number, position: () => firm(poses()) };
    });
}

writeFileSync(
  join(folder, "coloured.toml"),
  ["#ff0000", "#0000ff"]
    .map(
      (colour, i) =>
        `[[piece]]\nname = "D${i}"\noutline = [[0, 0], [2, 0], [2, 1], [0, 1]]\ncount = 4\ncolour = "${colour}"\n`,
    )
    .join(""),
);

for (const args of [
  ["square"],
  ["square", "--no-flip"],
  ["two-halves"],
  ["elephant"],
  ["box-3x20"],
  ["square", "-p", "coloured.toml"],
]) {
  test(`a tiling gets the number that solve gives it: ${args.join(" ")}`, () => {
    const {
      set,
      figures: [figure],
    } = pageData(...args);
    const [all, random] = [tilings(set, args), randomFrom(536536)];
    assert.equal(figure.count, all.at(-1).number);
    for (let i = 0; i < 25; i++) {
      const { number, position } = all[Math.floor(random() * all.length)];
      const completion = nearestCompletion(set, figure, position());
      assert.deepEqual([completion.number, completion.toLift], [number, []]);
    }
  });
}

test("part of any tiling can be finished, and the answer keeps it", () => {
  const {
    set,
    figures: [figure],
  } = pageData("square");
  const [all, random] = [tilings(set, ["square"]), randomFrom(268268)];
  for (let i = 0; i < 25; i++) {
    const whole = all[Math.floor(random() * all.length)].position();
    const position = startPosition(set).map((inTray, piece) => (random() < 0.4 ? whole[piece] : inTray));
    const { toLift, kept, poses } = nearestCompletion(set, figure, position);
    assert.deepEqual(toLift, []);
    for (const piece of kept) assert.ok(Math.hypot(...minus(poses[piece].at, position[piece].at)) < 1e-9);
    assert.ok(
      isComplete(
        { set, rings: figure.rings },
        poses.map((pose) => ({ ...pose, state: "loose" })),
      ),
    );
  }
});

test("a challenge comes back from its link, and any damage is noticed", () => {
  const {
    set,
    figures: [elephant],
  } = pageData("elephant");
  const code = encodeChallenge(set, solutionPoses(set, elephant, 1));
  assert.equal(decodeChallenge(set, code, "").rings.flat().length, elephant.rings.flat().length);
  for (let i = 0; i < code.length; i++) {
    assert.equal(decodeChallenge(set, code.slice(0, i), ""), "link-damaged");
    assert.equal(
      decodeChallenge(set, `${code.slice(0, i)}${code[i] === "a" ? "b" : "a"}${code.slice(i + 1)}`, ""),
      "link-damaged",
    );
  }
  assert.equal(decodeChallenge(set, encodeChallenge(set, startPosition(set)), ""), "link-damaged");
  assert.equal(decodeChallenge(pageData("square", "--no-flip").set, code, ""), "link-other-set");
});

test("two tabs keep each other's solutions, and a damaged store is reported", () => {
  const {
    set,
    figures: [square],
  } = pageData("square");
  const [items, faults] = [new Map(), []];
  const storage = {
    getItem: (key) => items.get(key),
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
  const open = () =>
    new Store(
      set,
      () => storage,
      (fault) => faults.push(fault),
    );
  const [one, other] = [open(), open()];
  one.save(square, { found: [7] });
  other.save(square, { found: [...other.load(square).found, 9] });
  one.save(square, { positions: [startPosition(set)] });
  assert.deepEqual(open().load(square).found, [7, 9]);

  const [[key, good]] = items;
  const damaged = [
    "{",
    "null",
    "[]",
    good.replace("[7,9]", "[537]"),
    good.replace("tray", "lost"),
    good.replace("[0,0]", "[null,0]"),
  ];
  for (const text of damaged) {
    items.set(key, text);
    assert.deepEqual(open().load(square), { positions: [], found: [] });
  }
  assert.deepEqual(
    faults,
    damaged.map(() => "store-damaged"),
  );
});

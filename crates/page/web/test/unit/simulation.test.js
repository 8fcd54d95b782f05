// A sloppy hand lays solutions of every built-in figure. The snapping rule is not told which.

import assert from "node:assert/strict";
import { test } from "node:test";
import { radians, rotated } from "#geometry";
import { shifted, turned } from "#pose";
import { dropped, isComplete, polygonsOf, reachAt, startPosition } from "#position";
import { contact, wallsOf } from "#snap";
import { solutionPoses } from "#solutions";
import { pageData, randomFrom } from "../program.js";

/** The side of the pieces' square, in pixels. */
const SCALE = 360;
const GAMES = Number(process.env.STOMAKHION_GAMES ?? 10);

function play(set, figure, random) {
  const task = { set, rings: figure.rings };
  const poses = solutionPoses(set, figure, 1 + Math.floor(random() * (figure.count ?? 1)));
  const polygons = polygonsOf(set, poses);
  let position = startPosition(set);
  for (let left = [...poses.keys()]; left.length > 0; ) {
    const walls = wallsOf({
      rings: figure.rings,
      neighbours: polygons.filter((_, piece) => !left.includes(piece)),
    });
    const touching = left.filter((piece) => contact(polygons[piece], walls).share > 0);
    const piece = touching[Math.floor(random() * touching.length)];
    const slip = rotated([(8 * Math.sqrt(random())) / SCALE, 0], 2 * Math.PI * random());
    const sloppy = turned(shifted(poses[piece], slip), radians(8 * (2 * random() - 1)));
    position = dropped(task, position, piece, sloppy, reachAt(SCALE));
    left = left.filter((other) => other !== piece);
  }
  return isComplete(task, position);
}

for (const puzzle of ["stomakhion", "tangram", "chie-no-ita", "pentominoes"]) {
  test(`drops up to 8 pixels and 8 degrees off finish 98% of games: ${puzzle}`, (t) => {
    const { set, figures } = pageData("--puzzle", puzzle);
    const random = randomFrom(20260536);
    const lost = figures.flatMap((figure) =>
      Array.from({ length: GAMES }, () => (play(set, figure, random) ? [] : [figure.id])).flat(),
    );
    const games = GAMES * figures.length;
    t.diagnostic(`${games - lost.length} of ${games} finished; not ${lost.join(", ")}`);
    assert.ok(games > 0 && lost.length <= 0.02 * games);
  });
}

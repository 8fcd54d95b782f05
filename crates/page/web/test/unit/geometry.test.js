import assert from "node:assert/strict";
import { test } from "node:test";
import {
  area,
  bounds,
  boxHolds,
  centroid,
  distanceTo,
  misfit,
  plus,
  radians,
  sharedArea,
  times,
} from "#geometry";
import { layOut } from "#layout";
import { outlineOf } from "#outline";
import { placed, posesOnto, turned } from "#pose";
import { polygonsOf, startPosition } from "#position";
import { snap } from "#snap";
import { solutionPoses } from "#solutions";
import { pageData } from "../program.js";

const polygon = (text) => text.split(" ").map((corner) => corner.split(",").map(Number));
const box = (x, y, side) => polygon("0,0 1,0 1,1 0,1").map((corner) => plus([x, y], times(corner, side)));
const near = (actual, expected) =>
  assert.ok(Math.abs(actual - expected) < 1e-9, `${actual} is not ${expected}`);
const ELL = polygon("2,0 2,1 1,1 1,2 0,2 0,0");
const TRIANGLE = polygon("-0.1,-0.2 0.2,0.1 -0.1,0.1");
const REACH = { distance: 0.06, angle: radians(15) };

test("a concave polygon has its area, centroid and distances", () => {
  near(area(ELL), 3);
  near(centroid(ELL)[0], 5 / 6);
  near(distanceTo(ELL, [0.5, 1.5]), 0);
  near(distanceTo(ELL, [1.5, 1.75]), 0.5);
});

test("shared area is right for concave polygons and holes", () => {
  near(sharedArea(box(0.5, 0.5, 1), ELL), 0.75);
  near(sharedArea(ELL, box(1, 1, 1)), 0);
  near(sharedArea(ELL, ELL), 3);
  near(sharedArea(box(0, 0, 1).reverse(), ELL), -1);
});

test("a pose is recovered from its polygon, and a flipped one only if flips are allowed", () => {
  const pose = turned({ at: [3, 1], angle: 0, flipped: true }, 1);
  const scalene = polygon("-1,-1 3,-1 -2,2");
  const [found, ...others] = posesOnto(scalene, placed(scalene, pose), true);
  assert.deepEqual([found.flipped, others], [true, []]);
  near(found.angle, pose.angle);
  assert.deepEqual(posesOnto(scalene, placed(scalene, pose), false), []);
});

test("a piece near a corner snaps into it, and one far from any wall stays", () => {
  const around = { rings: [box(0, 0, 1)], neighbours: [] };
  const snapped = snap(TRIANGLE, { at: [0.13, 0.88], angle: 0.15, flipped: false }, around, REACH);
  near(misfit(placed(TRIANGLE, snapped.pose), polygon("0,0.7 0.3,1 0,1")), 0);
  assert.equal(snapped.corners, 1);
  assert.equal(snap(TRIANGLE, { at: [0.5, 0.5], angle: 0.15, flipped: false }, around, REACH), null);
});

test("a piece never snaps onto a neighbour", () => {
  const around = { rings: [box(0, 0, 1)], neighbours: [box(0, 0.8, 0.2)] };
  assert.equal(snap(TRIANGLE, { at: [0.1, 0.9], angle: 0, flipped: false }, around, REACH), null);
});

test("with no side to lie along, a corner meets a corner without turning", () => {
  const around = { rings: null, neighbours: [box(-1, -1, 1)] };
  const { pose } = snap(
    box(-0.1, -0.1, 0.2),
    { at: [0.15, 0.01], angle: Math.PI / 4, flipped: false },
    around,
    REACH,
  );
  near(Math.hypot(pose.at[0] - Math.SQRT2 / 10, pose.at[1]), 0);
  near(pose.angle, Math.PI / 4);
});

test("the outline of a solution has the area and the perimeter of its figure", () => {
  const { set, figures } = pageData();
  const perimeter = (ring) =>
    ring.reduce((sum, [x, y], i) => sum + Math.hypot(x - ring.at(i - 1)[0], y - ring.at(i - 1)[1]), 0);
  const total = (rings, measure) => rings.reduce((sum, ring) => sum + measure(ring), 0);
  for (const figure of figures) {
    const rings = outlineOf(polygonsOf(set, solutionPoses(set, figure, 1)));
    near(total(rings, area), 1);
    near(total(rings, perimeter), total(figure.rings, perimeter));
    if (figure.id === "square") assert.equal(rings.flat().length, 4);
  }
});

test("every piece rests inside the tray, clear of the others, on any screen", () => {
  const { set, figures } = pageData();
  const resting = polygonsOf(set, startPosition(set));
  for (const [width, height] of polygon("360,480 640,290 820,1000 1260,660 3840,1900")) {
    const { tray, slots, trayScale } = layOut(width, height, bounds(figures[0].rings.flat()), resting);
    const shown = resting.map((corners, i) =>
      corners.map((corner) => plus(slots[i], times(corner, trayScale))),
    );
    assert.ok(trayScale > 80, `${trayScale} at ${width}`);
    assert.ok(shown.flat().every((corner) => boxHolds(tray, corner)));
    assert.ok(shown.every((a, i) => shown.slice(0, i).every((b) => sharedArea(a, b) < 1e-6)));
  }
});

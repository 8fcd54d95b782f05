// Levels: how many pieces are laid at the start, and which.

import { sharedStretch, sides } from "#geometry";
import { connected } from "#groups";
import { posesOnto } from "#pose";
import { polygonsOf, startPosition } from "#position";
import { nearestCompletion } from "#solutions";

/** @import { Figure, Page, PieceSet } from "#data" */
/** @import { Polygon } from "#geometry" */
/** @import { Pose } from "#pose" */
/** @import { Placement, Position } from "#position" */
/** @import { Store } from "#store" */

/**
 * A share of the pieces, or the number that the page's maker chose.
 * @typedef {"none" | "some" | "most" | number} Level
 */

/** The levels of a page, and the one that the player has chosen. */
export class Levels {
  /**
   * @param {Page} page
   * @param {Store} store
   */
  constructor({ hints }, store) {
    /** The first is the default. @type {Level[]} */
    this.all = [...(hints > 0 ? [hints] : []), "none", "some", "most"];
    this.records = store.records;
    // A choice that was made on one page does not overrule the maker of another.
    this.name = store.nameOf(`level/${hints}`);
  }

  get chosen() {
    return (
      this.records.read(this.name, (level) => this.all.find((one) => one === level) ?? null) ?? this.all[0]
    );
  }

  /** @param {Level} level */
  choose(level) {
    this.records.write(this.name, level);
  }
}

/** @type {(level: Level, pieces: number) => number} */
function laidAt(level, pieces) {
  if (typeof level === "number") return Math.min(level, pieces - 1);
  const some = Math.floor(0.45 * pieces);
  return { none: 0, some, most: Math.max(some, pieces - Math.max(3, Math.round(pieces / 4))) }[level];
}

/** @type {(pose: Pose) => Placement} */
const given = (pose) => ({ ...pose, state: "firm", isGiven: true });

/**
 * The figure's own given pieces, and as many more of its first solution as the level lays.
 * @type {(set: PieceSet, figure: Figure, level: Level) => Position}
 */
export function startAt(set, figure, level) {
  const position = startPosition(set);
  for (const { piece, polygon } of figure.given)
    position[piece] = given(posesOnto(set.pieces[piece].outline, polygon, set.mayFlip)[0]);
  const free = [...position.keys()].filter((piece) => !position[piece].isGiven);
  const count = laidAt(level, free.length);
  if (count <= 0) return position;
  const { poses } = nearestCompletion(set, figure, position);
  const left = leftAfter(polygonsOf(set, poses), free, count);
  for (const piece of free) if (!left.includes(piece)) position[piece] = given(poses[piece]);
  return position;
}

/**
 * The `hidden` pieces that are left when `count` of them are laid. Each is chosen to keep the largest space as large as
 * it can be, and so in one part. The first few show the greatest length of the hidden seams, which helps most. Later
 * ones show the least, which leaves a compact space that is still a puzzle. Printed hints follow the same rule, in
 * `hints.rs`.
 * @type {(polygons: Polygon[], hidden: number[], count: number) => number[]}
 */
function leftAfter(polygons, hidden, count) {
  const seams = polygons.map((a) => polygons.map((b) => seam(a, b)));
  const neighbours = seams.map((lengths) => [...lengths.keys()].filter((other) => lengths[other] > 0));
  let left = hidden;
  for (let laid = 0; laid < count; laid++) {
    const sign = laid < Math.floor(polygons.length / 4) ? 1 : -1;
    const options = left.map((piece) => {
      const rest = left.filter((other) => other !== piece);
      const shows = rest.reduce((sum, other) => sum + seams[piece][other], 0);
      return { rest, space: connected(rest, neighbours)[0].length, merit: Math.round(1e6 * sign * shows) };
    });
    left = options.sort((a, b) => b.space - a.space || b.merit - a.merit)[0].rest;
  }
  return left;
}

/** The length along which two pieces touch. @type {(a: Polygon, b: Polygon) => number} */
function seam(a, b) {
  const theirs = sides([...b].reverse());
  const stretches = sides(a).flatMap((own) => theirs.map((other) => sharedStretch(own, other)));
  return stretches.reduce((sum, stretch) => sum + (stretch ? stretch[1] - stretch[0] : 0), 0);
}

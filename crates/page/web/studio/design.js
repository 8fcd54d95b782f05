// An outline that is being designed, in a square of `SIDE` units, and the form in which it is stored.

import { bounds, clamp, middle, minus, plus, times } from "#geometry";

/** @import { Point, Polygon } from "#geometry" */
/** @import { Address, Shelf } from "#shelf" */

/**
 * An open design has at most one ring, to which corners are still being added. A mirrored one has only its right half.
 * @typedef {{ rings: Polygon[], isOpen: boolean, isMirrored: boolean }} Design
 */

export const SIDE = 48;
export const AXIS = SIDE / 2;
const MARGIN = 4;
/** @type {Design} */
export const BLANK = { rings: [], isOpen: true, isMirrored: false };

/** @type {(id: string) => Address} */
export const designAddress = (id) => ({ key: `design-${id}`, route: `design=${id}` });

/** @type {(shelf: Shelf, key: string) => Design} */
export const readDesign = (shelf, key) =>
  shelf.contents(key, (/** @type {Design} */ { rings, isOpen, isMirrored }) => {
    const isPoint = (/** @type {Point} */ point) => point.length === 2 && point.every(Number.isFinite);
    const isSound = rings.every((ring) => ring.length > 0 && ring.every(isPoint));
    return isSound ? { rings, isOpen: isOpen === true, isMirrored: isMirrored === true } : null;
  }) ?? BLANK;

/** @type {(point: Point) => Point} */
export const reflected = ([x, y]) => [SIDE - x, y];

/** The whole outline. @type {(design: Design) => Polygon[]} */
export const ringsOf = ({ rings, isMirrored }) =>
  isMirrored
    ? rings.map((half) => [
        ...half,
        ...half
          .filter(([x]) => x !== AXIS)
          .map(reflected)
          .reverse(),
      ])
    : rings;

/** The corner that stands for a point: on the grid, and in the right half. @type {(design: Design, point: Point) => Point} */
export function snapped({ isMirrored }, point) {
  const [x, y] = point.map((value) => clamp(Math.round(value), 1, SIDE - 1));
  const reach = Math.abs(point[0] - AXIS);
  return [isMirrored ? (reach < 1 ? AXIS : AXIS + Math.abs(x - AXIS)) : x, y];
}

/**
 * Replaces `count` corners of a ring. A ring that no longer encloses anything opens again, or goes if there are others.
 * @type {(design: Design, ring: number, index: number, count: number, ...corners: Point[]) => Design}
 */
export function spliced(design, ring, index, count, ...corners) {
  const old = design.rings[ring] ?? [];
  const changed = [...old.slice(0, index), ...corners, ...old.slice(index + count)];
  const encloses = canClose({ ...design, rings: [changed] });
  const rings = [...design.rings];
  rings[ring] = encloses || rings.length <= 1 ? changed : [];
  const isOpen = design.isOpen || (!encloses && rings.length === 1);
  return { ...design, rings: rings.filter(({ length }) => length > 0), isOpen };
}

/** @type {(design: Design) => boolean} */
export const canClose = (design) => (ringsOf(design).at(0)?.length ?? 0) >= 3;

/** Turning the mirror on keeps the first ring's right half, or its left if it has none. @type {(design: Design) => Design} */
export function withMirrorToggled(design) {
  if (design.isMirrored)
    return { ...design, rings: design.isOpen ? design.rings : ringsOf(design), isMirrored: false };
  const drawn = design.rings.at(0) ?? [];
  const ring = drawn.some(([x]) => x > AXIS) ? drawn : drawn.map(reflected);
  const first = design.isOpen
    ? 0
    : Math.max(
        0,
        ring.findIndex(([x]) => x < AXIS),
      );
  const half = [...ring.slice(first), ...ring.slice(0, first)].filter(([x]) => x >= AXIS);
  const mirrored = { ...design, rings: half.length > 0 ? [half] : [], isMirrored: true };
  return { ...mirrored, isOpen: design.isOpen || !canClose(mirrored) };
}

/** The map that puts these rings in the middle of the square. @type {(rings: Polygon[]) => (point: Point) => Point} */
export function fitting(rings) {
  const box = bounds(rings.flat());
  const scale = (SIDE - 2 * MARGIN) / Math.max(box.width, box.height);
  return (point) => plus(times(minus(point, middle(box)), scale), [AXIS, AXIS]);
}

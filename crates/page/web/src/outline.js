// The silhouette of pieces that do not overlap.

import { cross, distance, dot, plus, SAME_POINT, sharedStretch, side, sides, times } from "#geometry";

/** @import { Polygon, Side } from "#geometry" */

/**
 * The rings around the polygons' union. No seam or straight corner is left to give the pieces away.
 * @type {(polygons: Polygon[]) => Polygon[]}
 */
export function outlineOf(polygons) {
  const all = polygons.flatMap(sides);
  const opposite = all.map(({ from, to }) => side(to, from));
  const exposed = all.flatMap((line) => uncovered(line, opposite));
  const rings = [];
  for (let first = exposed.pop(); first; first = exposed.pop()) {
    const ring = [first];
    for (let end = first.to; exposed.length > 0 && distance(end, first.from) > 10 * SAME_POINT; ) {
      const gaps = exposed.map(({ from }) => distance(from, end));
      const [next] = exposed.splice(gaps.indexOf(Math.min(...gaps)), 1);
      ring.push(next);
      end = next.to;
    }
    const bends = ring.filter(({ along }, i) => {
      const before = ring[(i + ring.length - 1) % ring.length].along;
      return Math.abs(cross(before, along)) > SAME_POINT || dot(before, along) < 0;
    });
    if (bends.length >= 3) rings.push(bends.map(({ from }) => from));
  }
  return rings;
}

/** @type {(line: Side, covers: Side[]) => Side[]} */
function uncovered(line, covers) {
  const stretches = covers.map((cover) => sharedStretch(line, cover)).filter((stretch) => stretch !== null);
  stretches.sort((a, b) => a[0] - b[0]).push([line.length, line.length]);
  const at = (/** @type {number} */ length) => plus(line.from, times(line.along, length));
  const parts = [];
  let reached = 0;
  for (const [start, end] of stretches) {
    if (start - reached > SAME_POINT) {
      parts.push({ from: at(reached), to: at(start), length: start - reached, along: line.along });
    }
    reached = Math.max(reached, end);
  }
  return parts;
}

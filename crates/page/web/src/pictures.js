// Still pictures: silhouettes, solutions, the gallery's emblem, and the SVG file of a figure of one's own.

import { pathData, points, svg } from "#dom";
import { bounds, clamp, grown, minus, rotated, times } from "#geometry";
import { placed } from "#pose";
import { isComplete, polygonsOf } from "#position";

/** @import { PieceSet } from "#data" */
/** @import { Box, Polygon } from "#geometry" */
/** @import { Pose } from "#pose" */
/** @import { Position } from "#position" */

/** The side of the pieces' square in a saved file. */
const SAVED_MILLIMETRES = 120;

/** @type {(box: Box) => string} */
export const viewBox = ({ left, top, width, height }) =>
  [left, top, width, height].map((value) => +value.toFixed(6)).join(" ");

/** @type {(rings: Polygon[], ...marks: SVGElement[]) => SVGElement} */
const framed = (rings, ...marks) =>
  svg(
    "svg",
    { class: "picture", viewBox: viewBox(grown(bounds(rings.flat()), 0.04)), "aria-hidden": "true" },
    ...marks,
  );

/** @type {(rings: Polygon[]) => SVGElement} */
export const silhouette = (rings) => framed(rings, svg("path", { d: pathData(rings) }));

/** @type {(set: PieceSet, poses: Pose[]) => SVGElement} */
export function arrangement(set, poses) {
  const polygons = polygonsOf(set, poses);
  return framed(
    polygons,
    ...polygons.map((polygon, i) => svg("polygon", { points: points(polygon), fill: set.pieces[i].fill })),
  );
}

/**
 * The pieces drifting apart from their places in their file, or in a ring if they overlap there.
 * @type {(set: PieceSet) => SVGElement}
 */
export function emblem(set) {
  /** @type {Position} */
  const home = set.pieces.map(({ home }) => ({ at: home, angle: 0, flipped: false, state: "loose" }));
  const isTidy = isComplete({ set, rings: null }, home);
  const poses = home.map(({ at }, i) => {
    if (!isTidy) {
      const angle = (2 * Math.PI * i) / home.length;
      return { at: rotated([0, -0.32 * Math.sqrt(home.length)], angle), angle, flipped: false };
    }
    const drift = clamp(0.35 + at[0] - at[1], 0, 1.2) ** 2;
    const spread = minus(times(at, 1.035 + 0.3 * drift), [-0.1 * drift, 0.07 * drift]);
    return { at: spread, angle: 0.2 * drift * Math.sin(1 + 2.4 * i), flipped: false };
  });
  return arrangement(set, poses);
}

/**
 * The pieces on the table as a document, a polygon each.
 * @type {(set: PieceSet, position: Position) => string}
 */
export function savedFigure(set, position) {
  const laid = set.pieces.flatMap((piece, i) => {
    const polygon = placed(piece.outline, position[i]).map((corner) => times(corner, SAVED_MILLIMETRES));
    return position[i].state === "tray" ? [] : [{ ...piece, polygon }];
  });
  const box = grown(bounds(laid.flatMap(({ polygon }) => polygon)), 6);
  const size = {
    width: `${box.width.toFixed(3)}mm`,
    height: `${box.height.toFixed(3)}mm`,
    viewBox: viewBox(box),
  };
  const pen = { stroke: "#222", "stroke-width": 0.3, "stroke-linejoin": "round" };
  const marks = laid.flatMap(({ name, fill, polygon }) => [
    "\n",
    svg("polygon", { "data-piece": name, points: points(polygon), fill }),
  ]);
  return `${new XMLSerializer().serializeToString(svg("svg", { ...size, ...pen }, ...marks, "\n"))}\n`;
}

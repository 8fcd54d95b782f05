// Draws the table, the tray and the pieces. Each piece is an element of its own, moved by a CSS transform, so that
// dragging repaints nothing.

import { html, pathData, points, svg } from "#dom";
import { bounds, boxHolds, distanceTo, grown, leastTurn, minus, plus, shiftInto, times } from "#geometry";
import { layOut } from "#layout";
import { viewBox } from "#pictures";
import { placed, shifted } from "#pose";
import { polygonsOf, startPosition, statuses } from "#position";
import { word } from "#words";

/** @import { Box, Point, Polygon } from "#geometry" */
/** @import { Pose } from "#pose" */
/** @import { Placement, Position, Status, Task } from "#position" */

/** An empty table reaches at least this far from its middle. */
const LEAST_HALF_TABLE = 1.05;

/** @type {(element: HTMLElement | SVGElement, box: Box) => void} */
function fitTo(element, box) {
  for (const [name, value] of Object.entries(box)) element.style.setProperty(name, `${value}px`);
}

/** The sheen of every piece, and the hatching of one at fault. */
function paints() {
  const stop = (/** @type {number} */ offset, /** @type {string} */ colour) =>
    svg("stop", { offset, "stop-color": colour });
  return svg(
    "defs",
    {},
    svg("linearGradient", { id: "sheen", x2: 0.6, y2: 1 }, stop(0, "#ffffff24"), stop(1, "#00000010")),
    svg(
      "pattern",
      {
        id: "hatching",
        width: 0.04,
        height: 0.04,
        patternUnits: "userSpaceOnUse",
        patternTransform: "rotate(50)",
      },
      svg("path", { d: "M0 0h.009v.04H0z", class: "stripe" }),
      svg("path", { d: "M.009 0h.006v.04H.009z", fill: "#fff9" }),
    ),
  );
}

export class Board {
  #silhouette = svg("path", { class: "silhouette" });
  #ground = svg("svg", { class: "ground", "aria-hidden": "true" }, paints(), this.#silhouette);
  #preview = svg("polygon", { class: "preview" });
  #hint = svg("polygon", { class: "hint" });
  #marks = svg("svg", { class: "marks", "aria-hidden": "true" }, this.#hint, this.#preview);
  /** The angles last drawn, not reduced to one turn, so that a piece is animated the short way round. */
  #angles;
  /** The pieces from the lowest to the uppermost. */
  #stack;
  /** Where the element is in the window. @type {Point} */
  #corner = [0, 0];
  /** @type {Status[]} */
  statuses = [];
  table = html("div", { class: "table" });
  tray = html("div", { class: "tray" });

  /**
   * @param {Task} task
   * @param {Position} position
   */
  constructor(task, position) {
    this.task = task;
    this.position = position;
    this.#angles = position.map(({ angle }) => angle);
    this.#stack = [...position.keys()];
    this.layout = this.#layOut(600, 600);
    this.#silhouette.setAttribute("d", pathData(task.rings ?? []));
    this.pieces = task.set.pieces.map(({ name, fill, outline }) =>
      svg(
        "svg",
        {
          class: "piece",
          "data-piece": name,
          viewBox: viewBox(bounds(outline)),
          tabindex: 0,
          role: "button",
        },
        svg("polygon", { class: "face", points: points(outline), fill }),
        svg("polygon", { class: "finish", points: points(outline) }),
      ),
    );
    for (const [index, piece] of this.pieces.entries())
      piece.style.setProperty("--order", `${index / position.length}`);
    const attributes = { class: "board", role: "application", "aria-label": word("table") };
    this.element = html("div", attributes, this.table, this.tray, this.#ground, ...this.pieces, this.#marks);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #layOut(width, height) {
    const { set, rings } = this.task;
    const half = Math.max(
      LEAST_HALF_TABLE,
      ...set.pieces.flatMap(({ outline }) => outline.map((corner) => Math.hypot(...corner))),
    );
    /** @type {Point[]} */
    const corners = rings?.flat() ?? [[-half, -half], [half, half], ...this.#firmCorners()];
    return layOut(width, height, bounds(corners), polygonsOf(set, startPosition(set)));
  }

  #firmCorners() {
    return polygonsOf(this.task.set, this.position)
      .filter((_, i) => this.position[i].state === "firm")
      .flat();
  }

  /** Fits everything to the element's size, at once. */
  resize() {
    this.layout = this.#layOut(
      Math.max(100, this.element.clientWidth),
      Math.max(100, this.element.clientHeight),
    );
    const { stage, table, tray, scale } = this.layout;
    fitTo(this.table, table);
    fitTo(this.tray, tray);
    for (const layer of [this.#ground, this.#marks])
      layer.setAttribute("viewBox", viewBox(this.#inUnits(stage)));
    this.element.style.setProperty("--pixel", `${this.layout.zoom / scale}px`);
    this.element.style.setProperty("--zoom", `${this.layout.zoom}`);
    this.element.classList.add("still");
    this.task.set.pieces.forEach(({ outline }, index) => {
      const box = bounds(outline.map((corner) => times(corner, scale)));
      fitTo(this.pieces[index], box);
      this.pieces[index].style.transformOrigin = `${-box.left}px ${-box.top}px`;
    });
    this.#draw();
    // Measuring also applies the new transforms, before transitions are allowed again.
    const { left, top } = this.element.getBoundingClientRect();
    this.#corner = [left, top];
    this.element.classList.remove("still");
  }

  /** @param {Position} position */
  show(position) {
    this.position = position;
    const stage = this.#inUnits(grown(this.layout.stage, 1));
    const isHidden = (/** @type {Point} */ corner) => !boxHolds(stage, corner) || this.isInTray(corner);
    // A position from a screen of another shape may need a wider view.
    if (!this.task.rings && this.#firmCorners().some(isHidden)) this.resize();
    else this.#draw();
  }

  #draw() {
    this.statuses = statuses(this.task, this.position);
    this.pieces.forEach((piece, index) => {
      piece.dataset.status = this.statuses[index];
      piece.classList.remove("held");
      piece.setAttribute("aria-label", this.describe(index));
      this.#move(index, this.poseOf(index), this.sizeOf(index));
    });
    this.#preview.setAttribute("points", "");
    this.#restack();
  }

  /** @param {number} index */
  describe(index) {
    const { name, outline } = this.task.set.pieces[index];
    return `${word("piece", { name, number: outline.length })} ${word(`piece-${this.statuses[index]}`)}`;
  }

  /**
   * Draws a piece in the hand.
   * @param {number} index
   * @param {Pose} pose
   */
  hold(index, pose) {
    this.pieces[index].classList.toggle("held", true);
    this.#move(index, pose, 1);
  }

  /**
   * Outlines where the piece in the hand would click into place.
   * @param {number} index
   * @param {Placement} landing
   */
  preview(index, landing) {
    const corners =
      landing.state === "firm" ? points(placed(this.task.set.pieces[index].outline, landing)) : "";
    if (this.#preview.getAttribute("points") !== corners) this.#preview.setAttribute("points", corners);
  }

  /** @param {number} index */
  raise(index) {
    this.#stack = [...this.#stack.filter((other) => other !== index), index];
    this.#restack();
  }

  /** Loose pieces lie above firm ones, so that none is buried. */
  #restack() {
    const level = (/** @type {number} */ index) => Number(this.position[index].state === "loose");
    this.#stack.sort((a, b) => level(a) - level(b));
    for (const [height, index] of this.#stack.entries()) this.pieces[index].style.zIndex = `${height + 1}`;
  }

  /**
   * @param {number[]} pieces
   * @param {Polygon} place
   */
  mark(pieces, place = []) {
    for (const [index, piece] of this.pieces.entries())
      piece.classList.toggle("marked", pieces.includes(index));
    this.#hint.setAttribute("points", points(place));
  }

  /**
   * @param {number} index
   * @param {Pose} pose
   * @param {number} size
   */
  #move(index, { at, angle, flipped }, size) {
    const [x, y] = this.toPixels(at);
    this.#angles[index] += leastTurn(angle - this.#angles[index]);
    this.pieces[index].style.transform =
      `translate(${x}px,${y}px) scale(${flipped ? -size : size},${size}) rotate(${this.#angles[index]}rad)`;
  }

  /**
   * Where a piece is drawn, even in the tray.
   * @param {number} index
   * @returns {Pose}
   */
  poseOf(index) {
    const { at, angle, flipped, state } = this.position[index];
    if (state === "tray") {
      const inSlot = { at: this.toUnits(this.layout.slots[index]), angle, flipped };
      return this.within(this.layout.tray, index, inSlot, this.sizeOf(index));
    }
    return state === "loose"
      ? this.within(this.layout.table, index, { at, angle, flipped })
      : { at, angle, flipped };
  }

  /** @param {number} index */
  sizeOf(index) {
    return this.position[index].state === "tray" ? this.layout.trayScale / this.layout.scale : 1;
  }

  /**
   * The nearest pose that keeps a piece inside a box of pixels.
   * @param {Box} box
   * @param {number} index
   * @param {Pose} pose
   */
  within(box, index, pose, size = 1) {
    return shifted(pose, shiftInto(bounds(this.#corners(index, pose, size)), this.#inUnits(box)));
  }

  /**
   * @param {number} index
   * @param {Pose} pose
   * @param {number} size
   */
  #corners(index, pose, size) {
    const outline = this.task.set.pieces[index].outline.map((corner) => times(corner, size));
    return placed(outline, pose);
  }

  /**
   * The uppermost piece under `point`, or else the nearest within `slack` pixels.
   * @param {Point} point
   * @param {number} slack
   */
  pieceAt(point, slack) {
    const uppermostFirst = [...this.#stack].reverse();
    const gaps = uppermostFirst.map((index) => {
      const polygon = this.#corners(index, this.poseOf(index), this.sizeOf(index));
      return distanceTo(polygon, point) * this.layout.scale;
    });
    const least = Math.min(...gaps);
    return least <= slack ? uppermostFirst[gaps.indexOf(least)] : null;
  }

  /** @param {Point} point */
  isInTray(point) {
    return boxHolds(this.layout.tray, this.toPixels(point));
  }

  /** @param {MouseEvent} event */
  pointOf({ clientX, clientY }) {
    return this.toUnits(minus([clientX, clientY], this.#corner));
  }

  /** @param {Point} point */
  toPixels(point) {
    return plus(this.layout.origin, times(point, this.layout.scale));
  }

  /** @param {Point} pixels */
  toUnits(pixels) {
    return times(minus(pixels, this.layout.origin), 1 / this.layout.scale);
  }

  /** @param {Box} box */
  #inUnits({ left, top, width, height }) {
    return bounds([this.toUnits([left, top]), this.toUnits([left + width, top + height])]);
  }
}

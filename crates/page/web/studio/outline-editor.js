// The squared paper on which corners are added, dragged and removed, by pointer or by keyboard.

import { announce, pathData, points, svg } from "#dom";
import { distance, plus, times } from "#geometry";
import { ARROWS, keyOf } from "#keyboard";
import { AXIS, BLANK, canClose, reflected, ringsOf, SIDE, snapped, spliced } from "#studio/design";
import { word } from "#words";

/** @import { Point, Polygon } from "#geometry" */
/** @import { Design } from "#studio/design" */

/**
 * A corner, or the middle of the side that ends there, at which a new one can be pulled out.
 * @typedef {{ ring: number, index: number, at: Point, isNew: boolean }} Handle
 */

/** A picture's outline has more, and gets no handles. */
const MOST_CORNERS = 80;
/** How near to a handle a press must be. */
const REACH_PIXELS = { mouse: 13, finger: 22 };
const SHORTEST_SPLIT_SIDE = 5;

export class OutlineEditor {
  design = BLANK;
  /** @type {{ ring: number, index: number } | null} */
  selected = null;
  /** The pointer that drags the selected corner, and the design before. @type {{ id: number, before: Design } | null} */
  #drag = null;
  /** Where the keyboard would add a corner. @type {Point} */
  #cursor = [AXIS, 8];
  #drawing = svg("g");
  #figure = svg("path", { class: "figure" });
  element = svg(
    "svg",
    {
      class: "paper",
      viewBox: `0 0 ${SIDE} ${SIDE}`,
      tabindex: 0,
      role: "application",
      "aria-label": word("design-keys"),
    },
    svg("path", { class: "grid", d: gridLines() }),
    this.#figure,
    this.#drawing,
  );

  /** @param {(design: Design, before: Design) => void} changed Is called when a drag ends, and for any other edit. */
  constructor(changed) {
    this.changed = changed;
    const { element } = this;
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => {
      if (this.#drag?.id === event.pointerId) this.show(this.#moved(this.#pointOf(event)));
    });
    element.addEventListener("lostpointercapture", () => {
      const before = this.#drag?.before;
      this.#drag = null;
      if (before) this.#commit(this.design, before);
    });
    element.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || this.#drag) return;
      if (this.#key(keyOf(event), event.shiftKey)) event.preventDefault();
    });
  }

  get isEditable() {
    return this.design.rings.flat().length <= MOST_CORNERS || this.design.isOpen;
  }

  /** @param {Design} design */
  show(design) {
    this.design = design;
    const { selected } = this;
    if (selected && !design.rings[selected.ring]?.[selected.index]) this.selected = null;
    const chains = design.isOpen
      ? design.rings.flatMap((ring) => (design.isMirrored ? [ring, ring.map(reflected)] : [ring]))
      : [];
    const dot = (/** @type {Handle} */ { ring, index, at: [cx, cy], isNew }) => {
      const isSelected = !isNew && ring === selected?.ring && index === selected.index;
      return svg("circle", {
        class: isNew ? "split" : isSelected ? "corner selected" : "corner",
        cx,
        cy,
        r: isNew ? 0.36 : 0.6,
      });
    };
    this.#drawing.replaceChildren(
      svg("path", { class: "axis", d: design.isMirrored ? `M${AXIS} 0V${SIDE}` : "" }),
      svg("path", { class: design.isOpen ? "outline open" : "outline", d: pathData(ringsOf(design)) }),
      ...chains.map((chain) => svg("polyline", { points: points(chain) })),
      ...this.#handles().map(dot),
      svg("path", { class: "cursor", d: design.isOpen ? `M${this.#cursor}m-1.2 0h2.4m-1.2-1.2v2.4` : "" }),
    );
  }

  /** Lays a figure's silhouette under the outline. @param {Polygon[]} rings */
  underlay(rings) {
    this.#figure.setAttribute("d", pathData(rings));
  }

  close() {
    if (this.design.isOpen && canClose(this.design)) this.#commit({ ...this.design, isOpen: false });
  }

  /** Whether a corner was selected. */
  removeSelected() {
    const { selected } = this;
    if (!selected) return false;
    this.selected = selected.index > 0 ? { ...selected, index: selected.index - 1 } : null;
    this.#commit(spliced(this.design, selected.ring, selected.index, 1));
    return true;
  }

  /** @returns {Handle[]} */
  #handles() {
    const { rings, isOpen, isMirrored } = this.design;
    if (!this.isEditable) return [];
    const handles = rings.flatMap((corners, ring) =>
      corners.flatMap((at, index) => {
        const before = isOpen || (isMirrored && index === 0) ? at : (corners.at(index - 1) ?? at);
        const split = { ring, index, at: times(plus(before, at), 0.5), isNew: true };
        return [
          ...(distance(before, at) >= SHORTEST_SPLIT_SIDE ? [split] : []),
          { ring, index, at, isNew: false },
        ];
      }),
    );
    const images = isMirrored ? handles.filter(({ at }) => at[0] !== AXIS) : [];
    return [...handles, ...images.map((handle) => ({ ...handle, at: reflected(handle.at) }))];
  }

  /** @type {(event: PointerEvent) => Point} */
  #pointOf({ clientX, clientY }) {
    const { left, top, width } = this.element.getBoundingClientRect();
    return times([clientX - left, clientY - top], SIDE / width);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0 || this.#drag) return;
    const [point, before] = [this.#pointOf(event), this.design];
    const pixels = event.pointerType === "touch" ? REACH_PIXELS.finger : REACH_PIXELS.mouse;
    const reach = Math.max(0.8, (pixels * SIDE) / this.element.getBoundingClientRect().width);
    const near = this.#handles().filter(({ at }) => distance(at, point) < reach);
    const handle = near.sort((a, b) => distance(a.at, point) - distance(b.at, point)).at(0);
    if (before.isOpen && !before.isMirrored && handle?.index === 0 && canClose(before)) return this.close();
    if (handle) {
      this.selected = handle;
      this.show(
        handle.isNew ? spliced(before, handle.ring, handle.index, 0, snapped(before, handle.at)) : before,
      );
    } else if (before.isOpen) this.show(this.#added(point));
    else {
      this.selected = null;
      return this.show(before);
    }
    this.#drag = { id: event.pointerId, before };
    this.element.setPointerCapture(event.pointerId);
  }

  /** With a mirror, a corner on its line ends the outline. @param {Point} point */
  #added(point) {
    const [corner, index] = [snapped(this.design, point), this.design.rings.at(0)?.length ?? 0];
    this.selected = { ring: 0, index };
    const design = spliced(this.design, 0, index, 0, corner);
    return { ...design, isOpen: !(design.isMirrored && corner[0] === AXIS && canClose(design)) };
  }

  /** @param {Point} point */
  #moved(point) {
    const { design, selected } = this;
    return selected ? spliced(design, selected.ring, selected.index, 1, snapped(design, point)) : design;
  }

  /** @type {(design: Design, before?: Design) => void} */
  #commit(design, before = this.design) {
    this.show(design);
    if (JSON.stringify(design) !== JSON.stringify(before)) this.changed(design, before);
  }

  /** Whether the key has a meaning here. @type {(key: string, isShifted: boolean) => boolean} */
  #key(key, isShifted) {
    const [{ design }, arrow, isEnter] = [this, ARROWS[key], key === "enter" || key === " "];
    const step = times(arrow ?? [0, 0], isShifted ? 4 : 1);
    const corners = this.#handles().filter(({ isNew, at }) => !isNew && !(design.isMirrored && at[0] < AXIS));
    const now = corners.findIndex(
      ({ ring, index }) => ring === this.selected?.ring && index === this.selected.index,
    );
    if (key === "delete" || key === "backspace") this.removeSelected();
    else if (design.isOpen && arrow) {
      this.#cursor = snapped(BLANK, plus(this.#cursor, step));
      this.show(design);
    } else if (design.isOpen && isEnter) {
      const isOnCorner = corners.some(({ at }) => distance(at, snapped(design, this.#cursor)) === 0);
      if (isOnCorner) this.close();
      else this.#commit(this.#added(this.#cursor));
    } else if (arrow && now >= 0) this.#commit(this.#moved(plus(corners[now].at, step)));
    else if (isEnter || arrow) {
      this.selected = corners.at((now + (isShifted ? -1 : 1)) % corners.length) ?? null;
      this.show(design);
    } else return false;
    const at = this.design.isOpen
      ? this.#cursor
      : this.selected && this.design.rings[this.selected.ring][this.selected.index];
    if (at) announce(word("design-at", { number: Math.round(at[0]), total: Math.round(at[1]) }));
    return true;
  }
}

function gridLines() {
  const marks = Array.from({ length: SIDE / 2 - 1 }, (_, i) => 2 * (i + 1));
  return marks.map((at) => `M${at} 0V${SIDE}M0 ${at}H${SIDE}`).join("");
}

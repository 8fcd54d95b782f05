// The library's diagram of a game, under the places that can be pointed at.

import { html, svg } from "#dom";
import { cross, dot, minus } from "#geometry";
import { ARROWS, keyOf } from "#keyboard";
import { imageSource } from "#studio/frame";
import { word } from "#words";

/** @import { Point } from "#geometry" */

/** @typedef {{ place: string, action: "lift" | "put" | "take", isHeld: boolean, outline: string, spot: Point }} Field */

export class GameBoard {
  #image = html("img", { alt: "", draggable: "false" });
  #overlay = svg("svg", { role: "group", "aria-label": word("game-board") });
  element = html("div", { class: "fitted" }, html("div", { class: "diagram" }, this.#image, this.#overlay));
  /** @type {Field[]} */
  #fields = [];
  /** The place that was touched last. The keyboard goes on from there. @type {Field | undefined} */
  #last;
  /** The piece on which a pointer went down, and which it may be dragging. @type {Field | undefined} */
  #pressed;

  /** @param {(place: string) => void} touch */
  constructor(touch) {
    const fieldOf = (/** @type {Element | null} */ element) =>
      this.#fields.find(
        ({ place }) => place === element?.closest("[data-place]")?.getAttribute("data-place"),
      );
    const fieldAt = (/** @type {PointerEvent} */ event) =>
      fieldOf(document.elementFromPoint(event.clientX, event.clientY));
    const choose = (/** @type {Field} */ field) => {
      this.#last = field;
      touch(field.place);
    };
    this.#overlay.addEventListener("pointerdown", (event) => {
      const field = event.button === 0 ? fieldAt(event) : undefined;
      this.#pressed = field?.action === "lift" ? field : undefined;
      if (!field) return;
      // The fields are replaced while the pointer is down.
      this.#overlay.setPointerCapture(event.pointerId);
      if (!field.isHeld) choose(field);
    });
    this.#overlay.addEventListener("pointerup", (event) => {
      const [field, pressed] = [fieldAt(event), this.#pressed];
      this.#pressed = undefined;
      if (field && pressed && (field.place === pressed.place ? pressed.isHeld : field.action !== "lift"))
        choose(field);
    });
    this.#overlay.addEventListener("keydown", (event) => {
      const [field, key] = [fieldOf(document.activeElement), keyOf(event)];
      const arrow = ARROWS[key];
      if (!field || !(arrow || key === "enter" || key === " ")) return;
      event.preventDefault();
      if (arrow) this.#focus(nearest(this.#fields, field.spot, arrow));
      else choose(field);
    });
  }

  /** @type {(picture: string, fields: Field[]) => void} */
  show(picture, fields) {
    const [, width, height] = picture.match(/viewBox="0 0 (\S+) (\S+)"/) ?? [];
    this.element.style.setProperty("--aspect", `${Number(width) / Number(height)}`);
    this.#overlay.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.#image.src = imageSource(picture);
    this.#fields = fields;
    this.#overlay.classList.toggle(
      "holding",
      fields.some(({ isHeld }) => isHeld),
    );
    this.#overlay.replaceChildren(...fields.map(marker));
  }

  /** Gives the focus to the field that is likeliest to be wanted. Whether there is one. */
  focus() {
    const onward = this.#fields.filter(({ action }) => action !== "lift");
    const field = nearest(onward.length > 0 ? onward : this.#fields, this.#last?.spot ?? [0, 0], null);
    this.#focus(field);
    return field !== undefined;
  }

  /** @param {Field | undefined} field */
  #focus(field) {
    const element = field && this.#overlay.children[this.#fields.indexOf(field)];
    if (element instanceof SVGElement) element.focus({ preventScroll: true });
  }
}

/** @type {(field: Field) => SVGElement} */
const marker = ({ place, action, isHeld, outline, spot: [cx, cy] }) =>
  svg(
    "g",
    {
      "data-place": place,
      "data-action": action,
      role: "button",
      tabindex: 0,
      "aria-label": word(`game-${action}`, { name: place }),
      "aria-pressed": action === "lift" ? `${isHeld}` : null,
    },
    svg("path", { d: outline }),
    svg("circle", { cx, cy, r: action === "put" ? 2.3 : 5 }),
  );

/**
 * The nearest field, of those that lie in a direction if one is given.
 * @type {(fields: Field[], from: Point, direction: Point | null) => Field | undefined}
 */
function nearest(fields, from, direction) {
  const cost = (/** @type {Field} */ { spot }) => {
    const way = minus(spot, from);
    if (!direction) return Math.hypot(...way);
    return dot(way, direction) > 0.1 ? dot(way, direction) + 2 * Math.abs(cross(way, direction)) : Infinity;
  };
  return fields.filter((field) => cost(field) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}

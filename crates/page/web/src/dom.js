// Making elements. Text always goes in as text, never as markup.

/** @import { Polygon } from "#geometry" */

/** @typedef {Record<string, string | number | boolean | null | (() => void)>} Attributes */
/** @typedef {Node | string | null | false} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function listens to the event of that name.
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, () => value());
    else if (value !== null && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/** @type {(children: Child[]) => (Node | string)[]} */
export const present = (children) => children.filter((child) => child !== null && child !== false);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(polygon: Polygon) => string} */
export const points = (polygon) =>
  polygon.map((corner) => corner.map((value) => +value.toFixed(6)).join(",")).join(" ");

/** @type {(rings: Polygon[]) => string} */
export const pathData = (rings) => rings.map((ring) => `M${points(ring)}Z`).join("");

/** Tells a screen reader. @type {(text: string) => void} */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(html("p", {}, text));
}

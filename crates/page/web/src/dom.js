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

/** @type {(polygon: Polygon, decimals?: number) => string} */
export const points = (polygon, decimals = 6) =>
  polygon.map((corner) => corner.map((value) => +value.toFixed(decimals)).join(",")).join(" ");

/** @type {(rings: Polygon[]) => string} */
export const pathData = (rings) => rings.map((ring) => `M${points(ring)}Z`).join("");

/**
 * Replaces an element's children. If one of them had the focus, `refocus` must give it to something else.
 * @type {(element: Element, children: (Node | string)[], refocus: () => void) => void}
 */
export function replaceKeepingFocus(element, children, refocus) {
  const hadFocus = element.contains(document.activeElement);
  element.replaceChildren(...children);
  if (hadFocus) refocus();
}

/**
 * A hidden input, whose `click()` asks for a file.
 * @type {(accept: string, use: (file: File) => void) => HTMLInputElement}
 */
export function fileChooser(accept, use) {
  const change = () => {
    if (chooser.files?.length) use(chooser.files[0]);
    chooser.value = "";
  };
  const chooser = html("input", { type: "file", accept, hidden: true, change });
  return chooser;
}

/** Hands a file to the browser to save. @type {(name: string, contents: BlobPart) => void} */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  // Some browsers first ask whether to save it.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

/** Tells a screen reader. @type {(text: string) => void} */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(html("p", {}, text));
}

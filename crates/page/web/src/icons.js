// The icons, as strokes in a square of 24, and the buttons that show them.

import { html, svg } from "#dom";
import { word } from "#words";

/** @import { Child } from "#dom" */

const STROKES = {
  gallery: "M14.5 5l-7 7 7 7",
  next: "M9.5 5l7 7-7 7",
  undo: "M8.5 5L4 9.5 8.5 14M4.5 9.5H14a5 5 0 0 1 0 10h-4",
  redo: "M15.5 5L20 9.5 15.5 14M19.5 9.5H10a5 5 0 0 0 0 10h4",
  restart: "M5.5 5v14M19 5.5v13L9 12z",
  "turn-left": "M4.5 4v5h5M4.9 9A7.7 7.7 0 1 1 4.7 14.5",
  "turn-right": "M19.5 4v5h-5M19.1 9A7.7 7.7 0 1 0 19.3 14.5",
  flip: "M12 3v3M12 10.5v3M12 18v3M8.5 7v10H2.5zM15.5 7v10h6z",
  hint: "M9.5 21h5M9 17.5c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.7-1.8 1.4-1.8 3M12 19v.1",
  solved: "M5 12.5l4.5 4.5L19 7.5",
  answer: "M4 4h16v16H4zM4 4l10 16M20 4L9 12M20 13l-6 7",
  collection: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
  picture: "M3.5 5h17v14h-17zM4 17l5-6 4.5 5 2.5-2.5 4 4M16 9v.1",
  save: "M6 3.5h8l4.5 4.5v12.5H6zM12.2 10v7M9.2 14l3 3 3-3",
  challenge: "M20.5 3.5l-17 7 7 3 3 7zM10.5 13.5l10-10",
  own: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  rename: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM13 20h7",
  delete: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.3 11v5M13.7 11v5",
  "open-link":
    "M10 14a4 4 0 0 0 5.7 0l3.1-3.1a4 4 0 0 0-5.7-5.7l-1 1M14 10a4 4 0 0 0-5.7 0l-3.1 3.1a4 4 0 0 0 5.7 5.7l1-1",
  "open-file": "M3.5 19V5.5h6l2 2.5h7v3M3.5 19l3-8h15l-3 8z",
  group: "M7 17V7h10v10zM7 7l10 10M3 7V3h4M17 3h4v4M21 17v4h-4M7 21H3v-4",
  level: "M4 20v-5h5v5M9 15v-5h5.5v10M14.5 10V4.5H20V20H4",
  mirror: "M12 3v18M8.5 6L3 12l5.5 6zM15.5 6l5.5 6-5.5 6z",
  rules: "M12 6.5C10 5 7 4.5 3.5 5v13.5c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5V20",
  new: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
};

/** @typedef {keyof typeof STROKES} Icon */

/** @type {(name: Icon) => SVGElement} */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", "data-icon": name, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: STROKES[name] }),
  );

/**
 * A button that shows its label only where there is room. The usual label is the message of the icon's name.
 * @type {(name: Icon, click: () => void, label?: string) => HTMLButtonElement}
 */
export const tool = (name, click, label = word(name)) =>
  html(
    "button",
    { class: "tool", "data-tool": name, "aria-label": label, title: label, click },
    icon(name),
    html("span", {}, label),
  );

/** @type {(classes: string) => (label: string, click: () => void, name?: Icon) => HTMLButtonElement} */
const buttonOf = (classes) => (label, click, name) =>
  html("button", { class: classes, click }, name ? icon(name) : null, html("span", {}, label));

export const button = buttonOf("button");
export const mainButton = buttonOf("button main");

/** @type {(...children: Child[]) => HTMLElement} */
export const row = (...children) => html("div", { class: "row" }, ...children);

/**
 * A row of buttons, of which one is pressed.
 * @template T
 * @param {string} label
 * @param {T[]} options
 * @param {(option: T) => string} nameOf
 * @param {T} chosen
 * @param {(option: T) => void} choose
 */
export function chips(label, options, nameOf, chosen, choose) {
  const press = (/** @type {T} */ pressed) => {
    for (const [i, chip] of all.entries()) chip.setAttribute("aria-pressed", `${options[i] === pressed}`);
  };
  const all = options.map((option) => {
    const click = () => {
      press(option);
      choose(option);
    };
    return html("button", { class: "chip", click }, nameOf(option));
  });
  press(chosen);
  return html("div", { class: "row", role: "group", "aria-label": label }, ...all);
}

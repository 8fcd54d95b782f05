// What the studio's screens share: a heading, the work with its tools, and a panel beside or below it.

import { html } from "#dom";
import { tool } from "#icons";
import { keyOf } from "#keyboard";
import { setTitle } from "#titles";

/** @import { Child } from "#dom" */
/** @import { App } from "#main" */

/**
 * `from` is the key of the gallery's card for this screen.
 * @type {(app: App, parts: { kind: string, from: string, title: string, remark: Child, actions: Child[],
 *   work: Child[], panel: Child[] }) => HTMLElement}
 */
export const frame = (app, { kind, from, title, remark, actions, work, panel }) =>
  html(
    "main",
    { class: `studio-screen ${kind}`, "data-from": from },
    html(
      "header",
      {},
      tool("gallery", () => app.go("gallery")),
      html("div", { class: "heading" }, setTitle(html("h1", { tabindex: -1 }), title), remark),
      html("div", { class: "actions" }, ...actions),
    ),
    html("div", { class: "work" }, ...work),
    html("div", { class: "panel" }, ...panel),
  );

/** @type {(...groups: Child[][]) => HTMLElement} */
export const toolbar = (...groups) =>
  html("div", { class: "tools" }, ...groups.map((tools) => html("div", { class: "tool-group" }, ...tools)));

/** As an image, a picture from the engine can run nothing. @type {(svg: string) => string} */
export const imageSource = (svg) => `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;

/** A caption above a row of chips. @type {(row: HTMLElement) => HTMLElement} */
export const captioned = (row) =>
  html(
    "div",
    { class: "choice" },
    html("span", { "aria-hidden": "true" }, row.getAttribute("aria-label")),
    row,
  );

/** Keys such as `h` and `ctrl+z`. @type {(actions: Record<string, () => void>, closed: AbortSignal) => void} */
export function shortcuts(actions, closed) {
  /** @param {KeyboardEvent} event */
  const act = (event) => {
    const name = `${event.ctrlKey || event.metaKey ? "ctrl+" : ""}${event.shiftKey ? "shift+" : ""}${keyOf(event)}`;
    if (event.altKey || document.querySelector("dialog[open]") || !Object.hasOwn(actions, name)) return;
    event.preventDefault();
    actions[name]();
  };
  document.addEventListener("keydown", act, { signal: closed });
}

/** A file that is dropped would otherwise replace the page. @type {(use: (file: File) => void, closed: AbortSignal) => void} */
export function takeDrops(use, closed) {
  addEventListener("dragover", (event) => event.preventDefault(), { signal: closed });
  /** @param {DragEvent} event */
  const drop = (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files.length) use(event.dataTransfer.files[0]);
  };
  addEventListener("drop", drop, { signal: closed });
}

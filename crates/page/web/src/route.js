// What follows the `#` in the page's address: `gallery`, `own`, `figure=ID` or `challenge=CODE&title=TEXT`.

import { decodeChallenge } from "#challenge";

/** @import { Figure, Page } from "#data" */

/** @type {(figure: Figure) => string} */
export const routeTo = ({ id }) => `figure=${encodeURIComponent(id)}`;

/**
 * The figure or the screen that a route names, or the message that says what is wrong with it.
 * @type {(page: Page, route: string) =>
 *   Figure | "own" | "gallery" | "link-damaged" | "link-other-set" | "link-unknown"}
 */
export function readRoute({ set, figures, words }, route) {
  const parts = new URLSearchParams(route);
  const [code, id] = [parts.get("challenge"), parts.get("figure")];
  if (parts.has("own")) return "own";
  if (code !== null) return decodeChallenge(set, code, parts.get("title") || words["challenge-title"]);
  if (id !== null) return figures.find((figure) => figure.id === id) ?? "link-unknown";
  if (route === "") return figures.length === 1 ? figures[0] : "gallery";
  return parts.has("gallery") ? "gallery" : "link-damaged";
}

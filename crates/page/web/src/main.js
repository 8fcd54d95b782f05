// Starts the page, and shows the screen that the address names.

import { unpack } from "#data";
import { html } from "#dom";
import { freeScreen } from "#free-screen";
import { gallery } from "#gallery";
import { tool } from "#icons";
import { whenLeftAlone } from "#kiosk";
import { readRoute } from "#route";
import { solveScreen } from "#solve-screen";
import { Store } from "#store";
import { useWords, word } from "#words";

/** @import { Page } from "#data" */

/**
 * `go` takes a route, as `route.js` reads it. `group` is the gallery's filter.
 * @typedef {{ page: Page, store: Store, go: (route: string) => void, group: string }} App
 */

const page = unpack(JSON.parse(document.getElementById("data")?.textContent ?? ""));
useWords(page.words);
const isKiosk = page.idleSeconds !== null;
const notices = html("div", { class: "notices", role: "alert" });
document.body.prepend(notices);
document.body.append(html("div", { id: "announcer", class: "unseen", "aria-live": "polite" }));

/** @type {App} */
const app = { page, store: new Store(page.set, isKiosk ? null : () => localStorage, notify), go, group: "" };
let screen = new AbortController();
/** Where the gallery was left, to return there. */
let galleryScroll = 0;

/** @param {string} id */
function notify(id) {
  const notice = html(
    "div",
    {},
    html("p", {}, word(id)),
    tool("close", () => notice.remove()),
  );
  notices.replaceChildren(notice);
}

/** @param {string} route */
function go(route) {
  // A kiosk leaves nothing in the browser's history either.
  if (isKiosk) show(route);
  else location.hash = route;
}

/**
 * The screen's title, and the screen.
 * @type {(route: string, closed: AbortSignal) => [string, HTMLElement]}
 */
function screenFor(route, closed) {
  const found = readRoute(page, route);
  if (typeof found !== "string") return [found.title, solveScreen(app, found, closed)];
  if (found === "own") return [word("own"), freeScreen(app, closed)];
  if (found !== "gallery") notify(found);
  return [page.title, gallery(app)];
}

/** @param {string} route */
function show(route) {
  if (document.querySelector(".gallery")) galleryScroll = scrollY;
  screen.abort();
  screen = new AbortController();
  notices.replaceChildren();
  const [title, element] = screenFor(route, screen.signal);
  document.title = title === page.title ? title : `${title} – ${page.title}`;
  document.getElementById("screen")?.replaceChildren(element);
  element.querySelector("h1")?.focus({ preventScroll: true });
  scrollTo(0, element.matches(".gallery") ? galleryScroll : 0);
}

history.scrollRestoration = "manual";
addEventListener("hashchange", () => show(location.hash.slice(1)));
// A link to a local file opens only on its own machine, but it can be pasted into any copy of the page.
addEventListener("paste", (event) => {
  const route = event.clipboardData?.getData("text").match(/#(challenge=\S*)/)?.[1];
  if (route && !(event.target instanceof HTMLInputElement)) go(route);
});
if (page.idleSeconds !== null) {
  addEventListener("contextmenu", (event) => event.preventDefault());
  whenLeftAlone(page.idleSeconds, () => {
    app.store.forget();
    app.group = "";
    show("gallery");
    scrollTo(0, 0);
  });
}
show(location.hash.slice(1));

// Starts the page, and shows the screen that the address names.

import { unpack } from "#data";
import { html } from "#dom";
import { FreeScreen } from "#free-screen";
import { gallery } from "#gallery";
import { tool } from "#icons";
import { startKiosk } from "#kiosk";
import { Levels } from "#levels";
import { Records } from "#records";
import { challengeIn, readRoute } from "#route";
import { Shelf } from "#shelf";
import { solveScreen } from "#solve-screen";
import { Store } from "#store";
import { useWords, word } from "#words";
import { updateZoom, watchZoom } from "#zoom";

/** @import { Page } from "#data" */
/** @import { Destination } from "#route" */
/** @import { Item } from "#shelf" */

/**
 * `go` takes a route, as `route.js` reads it, and `notify` the name of a message. `group` is the gallery's filter.
 * @typedef {{ page: Page, isKiosk: boolean, records: Records, store: Store, shelf: Shelf, levels: Levels,
 *   studio: Studio | null, go: (route: string) => void, refresh: () => void,
 *   notify: (id: string, values?: Record<string, string>) => void, group: string }} App
 */
/**
 * What the studio adds: screens for routes of its own, their cards on the shelf, and a part of the gallery.
 * `reset` is called before the first screen, and for each new visitor to a kiosk.
 * @typedef {{ screen: (app: App, route: string, closed: AbortSignal) => HTMLElement | null,
 *   card: (app: App, item: Item) => HTMLElement | null, languages: (app: App) => HTMLElement,
 *   section: (app: App) => HTMLElement, reset: (app: App) => void }} Studio
 */

const readPage = () => unpack(JSON.parse(document.getElementById("data")?.textContent ?? ""));

const notices = html("div", { class: "notices", role: "alert" });

/** @type {App["notify"]} */
function notify(id, values) {
  const notice = html(
    "div",
    {},
    html("p", {}, word(id, values)),
    tool("close", () => notice.remove()),
  );
  notices.replaceChildren(notice);
}

/** @type {(app: App, destination: Destination, closed: AbortSignal) => HTMLElement} */
function screenFor(app, destination, closed) {
  const { shelf } = app;
  switch (destination.screen) {
    case "gallery":
      if (destination.fault) notify(destination.fault);
      return gallery(app, closed);
    case "figure":
      return solveScreen(app, destination.figure, closed);
    case "challenge": {
      const { figure, address } = destination;
      shelf.put(address, shelf.item(address.key)?.title || figure.title);
      const title = figure.title || shelf.item(address.key)?.title || word("challenge-title");
      return solveScreen(app, { ...figure, title }, closed);
    }
    case "own":
      return new FreeScreen(app, destination.address, closed).screen.element;
  }
}

/** @type {(page?: Page, studio?: Studio | null) => void} */
export function start(page = readPage(), studio = null) {
  useWords(page.words);
  const isKiosk = page.idleSeconds !== null;
  document.body.prepend(notices, html("div", { id: "announcer", class: "unseen", "aria-live": "polite" }));

  const records = new Records(isKiosk ? null : () => localStorage, notify);
  const store = new Store(page.set, records);
  const [shelf, levels] = [new Shelf(store), new Levels(page, store)];
  const refresh = () => show(shown);
  /** @type {App} */
  const app = { page, isKiosk, records, store, shelf, levels, studio, go, refresh, notify, group: "" };
  let [shown, screen] = ["", new AbortController()];
  /** Where the gallery was left, and the key of the card of what has been open since, to return there. */
  let visit = { scroll: 0, key: "" };

  /** @param {string} route */
  function go(route) {
    // A kiosk leaves nothing in the browser's history either.
    if (isKiosk) show(route);
    else location.hash = route;
  }

  /** @param {string} route */
  function show(route) {
    if (document.querySelector(".gallery")) visit.scroll = scrollY;
    screen.abort();
    [shown, screen] = [route, new AbortController()];
    notices.replaceChildren();
    const destination = readRoute(page, route);
    const element = studio?.screen(app, route, screen.signal) ?? screenFor(app, destination, screen.signal);
    document.getElementById("screen")?.replaceChildren(element);
    updateZoom();
    const heading = element.querySelector("h1");
    const title = heading?.textContent;
    document.title = title === page.title ? title : `${title} – ${page.title}`;

    scrollTo(0, element.matches(".gallery") ? visit.scroll : 0);
    const card = element.querySelector(`[data-key="${visit.key}"]`);
    if (card instanceof HTMLElement) card.focus();
    else heading?.focus({ preventScroll: true });
    if ("address" in destination) visit.key = destination.address.key;
    else visit.key = "figure" in destination ? destination.figure.key : (element.dataset.from ?? "");
  }

  function startAfresh() {
    records.forget();
    studio?.reset(app);
    app.group = "";
    visit = { scroll: 0, key: "" };
    getSelection()?.removeAllRanges();
    show("gallery");
    scrollTo(0, 0);
  }

  history.scrollRestoration = "manual";
  watchZoom();
  addEventListener("hashchange", () => show(location.hash.slice(1)));
  if (page.idleSeconds !== null) startKiosk(page.idleSeconds, startAfresh, () => show("gallery"));
  else {
    // A link to a local file opens only on its own machine, but it can be pasted into any copy of the page.
    addEventListener("paste", (event) => {
      const route = challengeIn(event.clipboardData?.getData("text") ?? "");
      if (route && !(event.target instanceof Element && event.target.closest("input, textarea"))) go(route);
    });
  }
  studio?.reset(app);
  show(location.hash.slice(1));
}

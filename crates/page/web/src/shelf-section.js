// The shelf in the gallery: its cards, renaming and deleting them, and adding one from a link or a file.

import { card, figureCard } from "#cards";
import { openDialog } from "#dialog";
import { fileChooser, html, present, replaceKeepingFocus } from "#dom";
import { button, icon, mainButton, row, tool } from "#icons";
import { askForLink, nameInput } from "#links";
import { begun } from "#pictures";
import { countOnTable } from "#position";
import { readRoute } from "#route";
import { readFigure } from "#saved-figure";
import { word } from "#words";

/** @import { App } from "#main" */
/** @import { Item } from "#shelf" */

/** A saved figure has a few kilobytes. */
const LARGEST_FILE = 1e6;

/** @type {(app: App, closed: AbortSignal) => HTMLElement} */
export function shelfSection(app, closed) {
  const heading = html("h2", { tabindex: -1 }, word("shelf"));
  const list = html("ul", { class: "cards" });
  const chooser = fileChooser(".svg,image/svg+xml", (file) => openFile(app, file));
  const openers = row(
    button(word("open-link"), () => askForLink(app, section), "open-link"),
    button(word("open-file"), () => chooser.click(), "open-file"),
    chooser,
  );
  const section = html(
    "section",
    { class: "shelf" },
    html("header", {}, heading, !app.isKiosk && openers),
    list,
  );

  const entry = (/** @type {Item} */ item) => {
    const element = cardOf(app, item);
    if (!element) return [];
    const tools = present([
      !app.isKiosk && tool("rename", () => askForName(app, item, section, fill)),
      tool("delete", () => askToDelete(app, item, element, section, fill)),
    ]);
    const label = element.querySelector(".name")?.textContent ?? "";
    return html(
      "li",
      {},
      element,
      html("div", { class: "card-tools", role: "group", "aria-label": label }, ...tools),
    );
  };
  const fill = () => {
    const entries = app.shelf.items().flatMap(entry);
    heading.hidden = entries.length === 0;
    const refocus = () => (heading.hidden ? document.querySelector("h1") : heading)?.focus();
    replaceKeepingFocus(list, entries, refocus);
  };
  app.records.watch(fill, closed);
  fill();
  return section;
}

/**
 * The studio may share its storage with this page, which has no card for what it cannot open.
 * @type {(app: App, item: Item) => HTMLElement | null}
 */
function cardOf(app, item) {
  const destination = readRoute(app.page, item.route);
  if (destination.screen === "gallery") return app.studio?.card(app, item) ?? null;
  if ("figure" in destination)
    return figureCard(
      app,
      { ...destination.figure, title: item.title || word("challenge-title") },
      item.route,
    );
  const position = app.store.load(item).positions.at(-1) ?? [];
  const picture =
    countOnTable(position) > 0
      ? begun(app.page.set, null, position)
      : html("span", { class: "picture blank" }, icon("own"));
  return card(app, item, item.title || word("own"), picture);
}

/** @type {(app: App, item: Item, screen: HTMLElement, done: () => void) => void} */
function askForName(app, item, screen, done) {
  const name = nameInput(item.title);
  const rename = () => {
    dialog.close();
    app.shelf.put(item, name.value.trim());
    done();
  };
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    rename();
  });
  const dialog = openDialog(
    screen,
    word("rename"),
    html("label", {}, word("challenge-name"), name),
    row(mainButton(word("done"), rename)),
  );
  name.focus();
}

/** @type {(app: App, item: Item, card: HTMLElement, screen: HTMLElement, done: () => void) => void} */
function askToDelete(app, item, card, screen, done) {
  const remove = () => {
    dialog.close();
    app.shelf.remove(item.key);
    done();
  };
  const dialog = openDialog(
    screen,
    word("delete"),
    card.firstChild?.cloneNode(true) ?? null,
    html("p", {}, word("delete-warning")),
    row(
      button(word("delete-cancel"), () => dialog.close()),
      mainButton(word("delete"), remove),
    ),
  );
}

/** @type {(app: App, file: File) => Promise<void>} */
async function openFile(app, file) {
  const text = file.size > LARGEST_FILE ? "" : await file.text().catch(() => "");
  const figure = text !== "" && readFigure(app.page.set, text);
  if (figure) app.go(app.shelf.add(figure.position, figure.title).route);
  else app.notify("file-unreadable");
}

// The gallery: the figures from easy to hard, with those solved in colour.

import { html } from "#dom";
import { button, icon } from "#icons";
import { arrangement, emblem, silhouette } from "#pictures";
import { routeTo } from "#route";
import { solutionPoses } from "#solutions";
import { word } from "#words";

/** @import { Figure } from "#data" */
/** @import { App } from "#main" */

/** With fewer figures than this, headings and groups would only be clutter. */
const MANY = 9;

/** @type {(app: App) => HTMLElement} */
export function gallery(app) {
  const { title, introduction, set, figures } = app.page;
  const isSolved = (/** @type {Figure} */ figure) => app.store.load(figure).found.length > 0;
  const next = figures.find((figure) => !isSolved(figure)) ?? figures.at(0);
  // The square is the heart of the puzzle, but so hard that it comes last.
  const square = figures.find(({ id }) => id === "square");
  const solved = figures.filter(isSolved).length;

  const shelves = html("div", { class: "shelves" });
  const groups = [...new Set(figures.map(({ group }) => group))]
    .filter((group) => group !== "")
    .sort(new Intl.Collator().compare);
  const chips = ["", ...groups].map((group) =>
    html("button", { class: "chip", click: () => showGroup(group) }, group || word("all")),
  );
  const showGroup = (/** @type {string} */ group) => {
    app.group = group;
    for (const [i, chip] of chips.entries())
      chip.setAttribute("aria-pressed", `${(groups[i - 1] ?? "") === group}`);
    shelves.replaceChildren(
      ...shelvesOf(
        app,
        figures.filter((figure) => group === "" || figure.group === group),
      ),
    );
  };
  showGroup(app.group);

  return html(
    "main",
    { class: "gallery" },
    html(
      "header",
      { class: "hero" },
      html("div", { class: "emblem" }, emblem(set)),
      html("h1", { tabindex: -1 }, title),
      next ? html("p", { class: "invitation" }, word("invitation")) : null,
      html(
        "div",
        { class: "row" },
        next ? button(word("start"), () => app.go(routeTo(next)), "next", true) : null,
        square && square !== next ? button(square.title, () => app.go(routeTo(square)), "answer") : null,
        button(word("own-invitation"), () => app.go("own"), "own"),
      ),
      html("p", { class: "introduction" }, introduction),
    ),
    html("div", { class: "meander" }),
    html(
      "div",
      { class: "filters" },
      groups.length > 1 &&
        figures.length >= MANY &&
        html("div", { class: "row", role: "group", "aria-label": word("groups") }, ...chips),
      solved > 0 && html("p", {}, word("solved-figures", { number: solved, total: figures.length })),
    ),
    shelves,
  );
}

/** @type {(app: App, figures: Figure[]) => HTMLElement[]} */
function shelvesOf(app, figures) {
  const cards = (/** @type {Figure[]} */ some) =>
    html("ul", { class: "cards" }, ...some.map((figure) => card(app, figure)));
  if (figures.length < MANY) return [cards(figures)];
  return [...new Set(figures.map(({ grade }) => grade))].map((grade) =>
    html(
      "section",
      { "data-grade": grade },
      html("h2", {}, word(grade)),
      cards(figures.filter((figure) => figure.grade === grade)),
    ),
  );
}

/** @type {(app: App, figure: Figure) => HTMLElement} */
function card({ page: { set }, store, go }, figure) {
  const { found } = store.load(figure);
  const latest = found.at(-1);
  const longestWord = Math.max(1, ...figure.title.split(" ").map((part) => part.length));
  const hasMany = (figure.count ?? 0) > 1;
  return html(
    "li",
    {},
    html(
      "button",
      {
        class: "card",
        "data-figure": figure.id,
        "data-solved": latest !== undefined,
        click: () => go(routeTo(figure)),
      },
      latest ? arrangement(set, solutionPoses(set, figure, latest)) : silhouette(figure.rings),
      html("span", { class: "name", style: `--letters:${longestWord}` }, figure.title),
      latest !== undefined &&
        html(
          "span",
          { class: "badge" },
          icon("solved"),
          html("span", { class: "unseen" }, word("solved")),
          hasMany && word("of", { number: found.length, total: figure.count ?? 1 }),
        ),
    ),
  );
}

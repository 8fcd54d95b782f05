// The gallery: the player's shelf, and the figures from easy to hard, with those solved in colour.

import { figureCard } from "#cards";
import { uniqueName } from "#data";
import { html } from "#dom";
import { button, chips, mainButton, row } from "#icons";
import { levelChips } from "#level-choice";
import { emblem } from "#pictures";
import { ownFigure, routeTo } from "#route";
import { shelfSection } from "#shelf-section";
import { longestWord, setTitle } from "#titles";
import { word } from "#words";

/** @import { Figure } from "#data" */
/** @import { App } from "#main" */

/** With fewer figures than this, headings and groups would only be clutter. */
const MANY = 9;

/** @type {(app: App, closed: AbortSignal) => HTMLElement} */
export function gallery(app, closed) {
  const { title, introduction, set, figures } = app.page;
  const unsolved = figures.filter((figure) => app.store.load(figure).found.length === 0);
  const next = unsolved.at(0) ?? figures.at(0);
  // The square is the heart of the puzzle, but so hard that it comes last.
  const square = figures.find(({ id }) => id === "square");
  const solved = figures.length - unsolved.length;

  const grades = html("div", { class: "grades" });
  const groups = [...new Set(figures.map(({ group }) => group))]
    .filter((group) => group !== "")
    .sort(new Intl.Collator().compare);
  const showGroup = (/** @type {string} */ group) => {
    app.group = group;
    const shown = figures.filter((figure) => group === "" || figure.group === group);
    grades.replaceChildren(...byGrade(app, shown));
  };
  showGroup(app.group);

  return html(
    "main",
    { class: "gallery", style: `--longest:${longestWord(figures.map(({ title }) => title).join(" "))}` },
    app.studio?.languages(app) ?? null,
    html(
      "header",
      { class: "hero" },
      html("div", { class: "emblem" }, emblem(set)),
      html("div", { class: "title" }, setTitle(html("h1", { tabindex: -1 }), title)),
      next ? html("p", { class: "invitation" }, word("invitation")) : null,
      row(
        next ? mainButton(word("start"), () => app.go(routeTo(next)), "next") : null,
        square && square !== next ? button(square.title, () => app.go(routeTo(square)), "answer") : null,
        button(word("own-invitation"), () => app.go(ownFigure(uniqueName()).route), "own"),
      ),
      html("p", { class: "introduction" }, introduction),
    ),
    app.studio?.section(app) ?? null,
    shelfSection(app, closed),
    html("div", { class: "meander" }),
    html(
      "div",
      { class: "filters" },
      groups.length > 1 &&
        figures.length >= MANY &&
        chips(word("groups"), ["", ...groups], (group) => group || word("all"), app.group, showGroup),
      figures.length > 0 && levelChips(app),
      solved > 0 && html("p", {}, word("solved-figures", { number: solved, total: figures.length })),
    ),
    grades,
  );
}

/** @type {(app: App, figures: Figure[]) => HTMLElement[]} */
function byGrade(app, figures) {
  const cards = (/** @type {Figure[]} */ some) =>
    html(
      "ul",
      { class: "cards" },
      ...some.map((figure) => html("li", {}, figureCard(app, figure, routeTo(figure)))),
    );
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

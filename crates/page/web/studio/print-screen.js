// Choosing a kit, a lesson or a laser file, with pictures of its first pages.

import { download, html, present } from "#dom";
import { button, chips, mainButton } from "#icons";
import { outlineOf } from "#outline";
import { silhouette } from "#pictures";
import { isComplete, polygonsOf } from "#position";
import { readRoute } from "#route";
import { writeFigure } from "#saved-figure";
import { built, language } from "#studio/data";
import { ask, latestOnly } from "#studio/engine";
import { captioned, frame, imageSource } from "#studio/frame";
import { positionOn } from "#studio/offers";
import { setTitle } from "#titles";
import { word } from "#words";

/** @import { Child } from "#dom" */
/** @import { Polygon } from "#geometry" */
/** @import { App } from "#main" */
/** @import { Item } from "#shelf" */

/**
 * `named` is how the engine is told of a figure.
 * @typedef {{ key: string, title: string, rings: Polygon[], named: object }} Printable
 * @typedef {{ previews: string[], pages: number, notes: string[], missing: string }} Preview
 */

/** The choices that each product has. `figure` is one figure, and `figures` any number. */
const PRODUCTS = {
  kit: ["figures", "hints", "size", "paper", "language"],
  shapes: ["size", "paper", "language"],
  areas: ["paper", "language"],
  counting: ["figure", "paper", "language"],
  laser: ["figure", "size", "paper", "format"],
};
/** These choices are kept, so that next week's figures fit this week's pieces. A size of 0 is the paper's usual one. */
const KEPT = {
  hints: [0, 3, 6, 9],
  size: [0, 80, 100, 120, 150, 200],
  paper: ["A4", "Letter", "A3"],
  format: ["svg", "dxf"],
};
const RECORD = "stomakhion/2/print";

export class PrintScreen {
  #chosen = {
    product: /** @type {keyof typeof PRODUCTS} */ ("kit"),
    hints: 0,
    size: 0,
    // These countries use it.
    paper: /-(US|CA|MX)$/.test(navigator.language) ? "Letter" : "A4",
    language: language.tag,
    format: "svg",
  };
  #figures = built.usual;
  #figure = "square";
  #options = html("div", { class: "options" });
  #list = html("div", { class: "figures" });
  #result = html("div", { class: "outcome" });

  /**
   * @param {App} app
   * @param {AbortSignal} closed
   */
  constructor(app, closed) {
    this.nextSignal = latestOnly(closed);
    this.records = app.records;
    const kept = app.records.read(RECORD, (kept) => kept) ?? {};
    for (const [name, options] of Object.entries(KEPT))
      if (options.some((option) => option === kept[name]))
        Object.assign(this.#chosen, { [name]: kept[name] });
    if (Array.isArray(kept.figures)) this.#figures = kept.figures;
    this.own = app.shelf.items().flatMap((item) => ownFigure(app, item));
    /** @type {Printable[]} */
    this.all = [
      ...this.own,
      ...app.page.figures.map(({ id, title, rings }) => ({ key: id, title, rings, named: { name: id } })),
    ];
    const products = this.#choice("product", Object.keys(PRODUCTS), (name) => word(`print-${name}`));
    this.element = frame(app, {
      kind: "print",
      from: "print",
      title: word("print"),
      remark: null,
      actions: [],
      work: [products, this.#options, this.#list],
      panel: [this.#result],
    });
    this.#showOptions();
    this.#make();
  }

  /** @type {<T>(name: string, options: T[], nameOf: (option: T) => string) => HTMLElement} */
  #choice(name, options, nameOf) {
    const chosen = /** @type {Record<string, any>} */ (this.#chosen);
    return captioned(
      chips(word(`print-${name}`), options, nameOf, chosen[name], (option) => {
        chosen[name] = option;
        if (name === "product") this.#showOptions();
        this.#make();
      }),
    );
  }

  /** @param {string} choice */
  #has(choice) {
    return PRODUCTS[this.#chosen.product].includes(choice);
  }

  #showOptions() {
    const names = new Map(built.languages.map(({ tag, words }) => [tag, words["language-name"]]));
    const sizeName = (/** @type {number} */ size) =>
      size ? word("print-millimetres", { number: size }) : word("print-usual");
    const choices = {
      hints: this.#choice("hints", KEPT.hints, (hints) => (hints ? `${hints}` : word("level-none"))),
      size: this.#choice("size", KEPT.size, sizeName),
      paper: this.#choice("paper", KEPT.paper, String),
      language: this.#choice("language", [...names.keys()], (tag) => names.get(tag) ?? tag),
      format: this.#choice("format", KEPT.format, (format) => format.toUpperCase()),
    };
    const shown = Object.entries(choices).flatMap(([name, row]) => (this.#has(name) ? [row] : []));
    this.#options.replaceChildren(
      html("p", { class: "remark" }, word(`print-${this.#chosen.product}-about`)),
      ...shown,
    );
    this.#showFigures();
  }

  #showFigures() {
    const isSeveral = this.#has("figures");
    if (!isSeveral && !this.#has("figure")) return this.#list.replaceChildren();
    const choose = (/** @type {() => void} */ change) => () => {
      change();
      mark();
      this.#make();
    };
    const toggle = (/** @type {string} */ key) => {
      const others = this.#figures.filter((other) => other !== key);
      if (isSeveral) this.#figures = others.length < this.#figures.length ? others : [...others, key];
      else this.#figure = key;
    };
    // One's own figures come first, and then those that are chosen.
    const first = [...this.own, ...this.#selected];
    const cards = [...new Set([...first, ...this.all])].map(({ key, title, rings }) =>
      html(
        "button",
        { class: "card", "data-figure": key, click: choose(() => toggle(key)) },
        silhouette(rings),
        setTitle(html("span", { class: "name" }), title),
      ),
    );
    const mark = () => {
      const keys = this.#selected.map(({ key }) => key);
      for (const card of cards)
        card.setAttribute("aria-pressed", `${keys.includes(card.dataset.figure ?? "")}`);
    };
    mark();
    /** @type {(id: string, keys: string[]) => Child} */
    const preset = (id, keys) =>
      isSeveral &&
      button(
        word(id),
        choose(() => {
          this.#figures = keys;
        }),
      );
    this.#list.replaceChildren(
      html(
        "header",
        {},
        html("h2", {}, word(isSeveral ? "print-figures" : "print-figure")),
        preset("print-dozen", built.usual),
        preset("print-clear", []),
      ),
      html("ul", { class: "cards" }, ...cards.map((card) => html("li", {}, card))),
    );
  }

  /** In the order in which they were chosen. */
  get #selected() {
    const keys = this.#has("figure") ? [this.#figure] : this.#has("figures") ? this.#figures : [];
    return keys.flatMap((key) => this.all.filter((figure) => figure.key === key));
  }

  async #make() {
    const { product, hints, size, paper, language, format } = this.#chosen;
    this.records.write(RECORD, { hints, size, paper, format, figures: this.#figures });
    const request = {
      job: "print",
      product: product === "laser" ? format : product,
      figures: this.#selected.map(({ named }) => named),
      hints: this.#has("hints") ? hints : 0,
      size: (this.#has("size") && size) || null,
      paper,
      language,
    };
    /** @type {(...children: Child[]) => void} */
    const fill = (...children) => this.#result.replaceChildren(...present(children));
    const onFault = (/** @type {string} */ text) => {
      this.#result.removeAttribute("aria-busy");
      fill(html("p", { class: "fault", role: "alert" }, text));
    };
    this.#result.setAttribute("aria-busy", "true");
    const old = this.#result.querySelector(".pages");
    fill(
      html("div", { class: "download busy" }, html("progress", { "aria-label": word("print-waiting") })),
      old,
    );
    const result = await ask(request, { signal: this.nextSignal(), onFault });
    if (!result) return;

    const { previews, pages, notes, missing } = /** @type {Preview} */ (result.answer);
    const name = `stomakhion-${product}.${product === "laser" ? format : "pdf"}`;
    const page = (/** @type {string} */ picture, /** @type {number} */ i) =>
      html("img", { alt: word("of", { number: i + 1, total: pages }), src: imageSource(picture) });
    this.#result.removeAttribute("aria-busy");
    fill(
      html(
        "div",
        { class: "download" },
        mainButton(word("print-download"), () => download(name, result.file), "save"),
        html(
          "p",
          { class: "remark", role: "status" },
          word(product === "laser" ? "print-layers" : "print-pages", { number: pages }),
        ),
      ),
      missing !== "" && html("p", { class: "fault" }, word("print-missing", { name: missing })),
      ...notes.map((note) => html("p", { class: "remark note", lang: "en" }, `${note}.`)),
      html("div", { class: "pages" }, ...previews.map(page)),
    );
  }
}

/** A challenge, or a figure of one's own that is finished. @type {(app: App, item: Item) => Printable[]} */
function ownFigure({ page, store }, { key, route, title }) {
  const [{ set }, destination] = [page, readRoute(page, route)];
  const places = destination.screen === "challenge" && destination.figure.known().places;
  const position = places
    ? positionOn(
        set,
        places.map(({ polygon }) => polygon),
      )
    : store.load({ key }).positions.at(-1);
  if (!position || !isComplete({ set, rings: null }, position)) return [];
  const name = title || word("own");
  const named = { title: name, svg: writeFigure(set, position, "") };
  return [{ key, title: name, rings: outlineOf(polygonsOf(set, position)), named }];
}

// Starts the playing page with the studio's screens: `design=ID`, `print`, and `game=NAME` with any `&id=ID`.
// Before the `#`, the address may have `?lang=TAG`, `kiosk` and `idle=MINUTES`.

import { card } from "#cards";
import { uniqueName, unpack } from "#data";
import { html, pathData, points, svg } from "#dom";
import { bounds, grown } from "#geometry";
import { chips } from "#icons";
import { start } from "#main";
import { silhouette, viewBox } from "#pictures";
import { built, language, languageOf, load, speak } from "#studio/data";
import { designAddress, readDesign, ringsOf } from "#studio/design";
import { DesignScreen } from "#studio/design-screen";
import { imageSource } from "#studio/frame";
import { GameScreen, gameAddress } from "#studio/game-screen";
import { PrintScreen } from "#studio/print-screen";
import { word } from "#words";

/** @import { Polygon } from "#geometry" */
/** @import { App, Studio } from "#main" */

const USUAL_IDLE_MINUTES = 3;
const LANGUAGE_RECORD = "stomakhion/2/language";
const asked = new URLSearchParams(location.search);

/** @param {string} route */
function read(route) {
  const parts = new URLSearchParams(route);
  const idIn = (/** @type {string} */ name) => parts.get(name)?.match(/^\w{1,40}$/)?.[0];
  const game = built.games.find((name) => name === parts.get("game"));
  return { design: idIn("design"), game, id: idIn("id") ?? "", isPrint: parts.has("print") };
}

/** @type {(game: string) => HTMLElement} */
const board = (game) => html("img", { class: "picture", alt: "", src: imageSource(built.boards[game]) });

/** @type {(rings: Polygon[]) => SVGElement} */
const withCorners = (rings) =>
  svg(
    "svg",
    { class: "picture drawn", viewBox: viewBox(grown(bounds(rings.flat()), 0.12)), "aria-hidden": "true" },
    svg("polygon", { points: points(rings[0]) }),
    ...rings[0].map(([cx, cy]) => svg("circle", { cx, cy, r: 0.045 })),
  );

/** @type {(rings: Polygon[]) => SVGElement} */
const onPaper = (rings) =>
  svg(
    "svg",
    { class: "picture printed", viewBox: "-2 -2.1 4 4.2", "aria-hidden": "true" },
    ...[9, -5].map((turn) =>
      svg("rect", { x: -1.3, y: -1.8, width: 2.6, height: 3.6, transform: `rotate(${turn})` }),
    ),
    svg("path", { d: pathData(rings), transform: "rotate(-5) translate(0 .25)" }),
    svg("path", { class: "lines", d: "M-1-1.35H.3M-1-1.1H-.2", transform: "rotate(-5)" }),
  );

/** @type {Studio} */
const studio = {
  screen(app, route, closed) {
    const { design, game, id, isPrint } = read(route);
    if (design) return new DesignScreen(app, designAddress(design), closed).element;
    if (game) return new GameScreen(app, game, gameAddress(game, id), closed).element;
    return isPrint && !app.isKiosk ? new PrintScreen(app, closed).element : null;
  },

  card(app, item) {
    const { design, game } = read(item.route);
    if (game) return card(app, item, item.title || language.games[game].title, board(game));
    const rings = design ? ringsOf(readDesign(app.shelf, item.key)) : [];
    if (rings.length === 0) return null;
    const picture = silhouette(rings);
    picture.classList.add("sketch");
    return card(app, item, item.title || word("design-own"), picture);
  },

  languages(app) {
    const choose = (/** @type {typeof language} */ wording) => {
      app.records.write(LANGUAGE_RECORD, wording.tag);
      speak(app.page, wording);
      app.group = "";
      app.refresh();
    };
    const row = chips(
      word("language"),
      built.languages,
      ({ words }) => words["language-name"],
      language,
      choose,
    );
    for (const [i, chip] of [...row.children].entries()) chip.setAttribute("lang", built.languages[i].tag);
    row.classList.add("languages");
    return row;
  },

  section(app) {
    const rings = (/** @type {string} */ name) =>
      (app.page.figures.find(({ id }) => id === name) ?? app.page.figures[0]).rings;
    const newDesign = { key: "design", route: designAddress(uniqueName()).route };
    const cards = [
      card(app, newDesign, word("design"), withCorners(rings("fox"))),
      !app.isKiosk && card(app, { key: "print", route: "print" }, word("print"), onPaper(rings("elephant"))),
      ...built.games.map((game) => card(app, gameAddress(game, ""), language.games[game].title, board(game))),
    ];
    return html(
      "section",
      { class: "studio" },
      html("h2", {}, word(app.isKiosk ? "studio-kiosk" : "studio")),
      html("ul", { class: "cards" }, ...cards.map((one) => one && html("li", {}, one))),
    );
  },

  reset(app) {
    const chosen = app.records.read(LANGUAGE_RECORD, (tag) => languageOf(tag) ?? null);
    const preferred = navigator.languages.map(languageOf).find((one) => one !== undefined);
    speak(app.page, languageOf(asked.get("lang")) ?? chosen ?? preferred ?? built.languages[0]);
  },
};

await load();
const page = unpack(built.page);
if (asked.has("kiosk")) {
  const minutes = Number(asked.get("idle"));
  page.idleSeconds = 60 * (minutes >= 0.1 && minutes <= 1440 ? minutes : USUAL_IDLE_MINUTES);
}
start(page, studio);

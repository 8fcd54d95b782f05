// The choices for a new game, and the card of its rules.

import { openDialog } from "#dialog";
import { html } from "#dom";
import { chips, mainButton, row } from "#icons";
import { language } from "#studio/data";
import { captioned, imageSource } from "#studio/frame";
import { word } from "#words";

/**
 * `levels` has the computer's for White and for Black, or 0 for a person.
 * @typedef {{ rules: string, levels: number[] }} Setup
 * @typedef {{ examples: [string, string][], sections: [string, string][], history: string }} Rules
 */

/** @type {(screen: HTMLElement, game: string, setup: Setup, start: (setup: Setup) => void) => void} */
export function askForSetup(screen, game, { rules, levels }, start) {
  const names = new Map(language.games[game].rules);
  const chosen = { rules, level: Math.max(...levels), side: levels[0] > 0 ? 1 : 0 };
  const side = captioned(
    chips(
      word("game-side"),
      [0, 1],
      (side) => word(["game-white", "game-black"][side]),
      chosen.side,
      (side) => {
        chosen.side = side;
      },
    ),
  );
  const chooseLevel = (/** @type {number} */ level) => {
    chosen.level = level;
    side.hidden = level === 0;
  };
  const chooseRules = (/** @type {string} */ name) => {
    chosen.rules = name;
  };
  const begin = () => {
    dialog.close();
    start({ rules: chosen.rules, levels: chosen.side === 0 ? [0, chosen.level] : [chosen.level, 0] });
  };
  chooseLevel(chosen.level);
  const nameOfLevel = (/** @type {number} */ level) => (level > 0 ? `${level}` : word("game-friend"));
  const dialog = openDialog(
    screen,
    word("game-new"),
    captioned(chips(word("game-opponent"), [0, 1, 2, 3, 4, 5], nameOfLevel, chosen.level, chooseLevel)),
    html("p", { class: "remark" }, word("game-levels")),
    side,
    captioned(chips(word("rules"), [...names.keys()], (name) => names.get(name) ?? name, rules, chooseRules)),
    row(mainButton(word("game-begin"), begin)),
  );
}

/** @type {(screen: HTMLElement, title: string, rules: Rules) => void} */
export function showRules(screen, title, { examples, sections, history }) {
  const figure = (/** @type {[string, string]} */ [picture, caption]) =>
    html("figure", {}, html("img", { alt: "", src: imageSource(picture) }), html("figcaption", {}, caption));
  const [first, ...others] = sections.map(([heading, text]) =>
    html("section", {}, html("h3", {}, heading), html("p", {}, text)),
  );
  const dialog = openDialog(
    screen,
    title,
    first,
    html("div", { class: "examples" }, ...examples.map(figure)),
    html("div", { class: "sections" }, ...others),
    html("p", { class: "introduction" }, history),
  );
  dialog.classList.add("rules");
}

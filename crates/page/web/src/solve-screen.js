// Solving one figure: winning, and the collection of solutions found.

import { announce, html, present } from "#dom";
import { Help } from "#help";
import { button, icon, openDialog, tool } from "#icons";
import { arrangement } from "#pictures";
import { isLaid } from "#position";
import { routeTo } from "#route";
import { nearestCompletion, solutionPoses } from "#solutions";
import { TableScreen } from "#table-screen";
import { word } from "#words";

/** @import { Figure } from "#data" */
/** @import { Cause } from "#game" */
/** @import { App } from "#main" */

/** @type {(app: App, figure: Figure, closed: AbortSignal) => HTMLElement} */
export function solveScreen(app, figure, closed) {
  const { set } = app.page;
  const screen = new TableScreen(app, { set, rings: figure.rings }, figure, figure.title, closed);
  const { game, board, hand } = screen;
  const help = new Help(screen, figure);
  const offers = () => [
    button(word("ask"), () => help.ask(), "help"),
    button(word("hint"), () => help.hint(), "hint"),
    button(word("answer"), () => help.answer(), "answer"),
  ];
  const collection = tool("collection", () => showCollection(app, figure, screen.element));
  const tally = html("b");
  collection.append(tally);
  screen.extraTools.append(tool("hint", () => help.hint()));
  screen.actions.append(
    ...present([(figure.count ?? 0) > 1 && collection, tool("help", () => screen.explain(offers()))]),
  );

  /** @type {(kind: Cause["kind"]) => void} */
  const judge = (kind) => {
    const isSolved = board.statuses.every(isLaid);
    const isEarned = kind === "move" || kind === "help";
    board.element.classList.toggle("solved", isSolved);
    board.tray.replaceChildren();
    if (isSolved) {
      const { number, toLift } = nearestCompletion(set, figure, game.position);
      const known = toLift.length === 0 ? number : null;
      const { found } = app.store.load(figure);
      const entry = figure.count === null ? 1 : known;
      const isNew = entry !== null && !found.includes(entry);
      if (isEarned && isNew) app.store.save(figure, { found: [...found, entry] });
      const lines = verdict(
        figure,
        known,
        isEarned ? isNew : null,
        kind === "answer" || (!isEarned && isNew),
      );
      board.tray.append(resultCard(app, figure, lines, () => game.restart()));
      hand.select(null);
      announce(lines.join(" "));
    }
    tally.textContent = word("of", { number: app.store.load(figure).found.length, total: figure.count ?? 1 });
  };
  game.listeners.push(({ kind }) => judge(kind));
  judge("history");
  return screen.element;
}

/**
 * A heading, the solution's number, and a remark. `isNew` is null unless the player has just found it.
 * @type {(figure: Figure, number: number | null, isNew: boolean | null, wasShown: boolean) => string[]}
 */
function verdict({ count }, number, isNew, wasShown) {
  const isNumbered = number !== null && count !== null;
  const remark =
    count === 1 ? "only-solution" : isNew === null ? "" : isNew ? "new-solution" : "old-solution";
  return [
    word(wasShown ? "answer-shown" : "won"),
    isNumbered ? word("solution", { number, total: count }) : "",
    isNumbered && remark ? word(remark) : "",
  ];
}

/** @type {(app: App, figure: Figure, lines: string[], restart: () => void) => HTMLElement} */
function resultCard(app, figure, [heading, number, remark], restart) {
  const { figures } = app.page;
  const index = figures.indexOf(figure);
  const others = [...figures.slice(index + 1), ...figures.slice(0, Math.max(0, index))];
  const next = others.find((other) => app.store.load(other).found.length === 0) ?? others.at(0);
  return html(
    "section",
    { class: "result" },
    html("div", { class: "seal" }, icon("solved")),
    html("h2", {}, heading),
    number !== "" && html("p", { class: "number" }, number),
    remark !== "" && html("p", { class: "remark" }, remark),
    html(
      "div",
      { class: "row" },
      button(word("again"), restart),
      next ? button(word("next"), () => app.go(routeTo(next)), undefined, true) : null,
    ),
  );
}

/** @type {(app: App, figure: Figure, screen: HTMLElement) => void} */
function showCollection({ page: { set }, store }, figure, screen) {
  const total = figure.count ?? 1;
  const found = [...store.load(figure).found].sort((a, b) => a - b);
  const item = (/** @type {number} */ number) =>
    html(
      "li",
      { "aria-label": word("solution", { number, total }) },
      arrangement(set, solutionPoses(set, figure, number)),
      `${number}`,
    );
  openDialog(
    screen,
    word("collection"),
    html("p", {}, word("found", { number: found.length, total })),
    html("progress", { value: found.length, max: total, "aria-hidden": "true" }),
    found.length > 0
      ? html("ul", { class: "collection" }, ...found.map(item))
      : html("p", {}, word("none-found")),
  );
}

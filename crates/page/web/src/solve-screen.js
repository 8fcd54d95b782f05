// Solving one figure: winning, and the collection of solutions found.

import { openDialog } from "#dialog";
import { announce, html, present } from "#dom";
import { Help } from "#help";
import { button, icon, mainButton, row, tool } from "#icons";
import { explain } from "#instructions";
import { askForLevel } from "#level-choice";
import { startAt } from "#levels";
import { arrangement } from "#pictures";
import { countOnTable, isLaid, isUntouched } from "#position";
import { routeTo } from "#route";
import { nearestCompletion, solutionPoses } from "#solutions";
import { TableScreen } from "#table-screen";
import { word } from "#words";

/** @import { Figure } from "#data" */
/** @import { Child } from "#dom" */
/** @import { Cause } from "#game" */
/** @import { App } from "#main" */
/** @import { Table } from "#table-screen" */

/** @type {(app: App, figure: Figure, closed: AbortSignal) => HTMLElement} */
export function solveScreen(app, figure, closed) {
  const { set } = app.page;
  const level = () => button(word("level"), () => askForLevel(app, figure, screen), "level");
  /** @type {Table} */
  const table = {
    task: { set, rings: figure.rings },
    subject: figure,
    title: figure.title,
    start: () => startAt(set, figure, app.levels.chosen),
    invitation: (position) => [word(countOnTable(position) > 0 ? "coach-given" : "coach-drag"), level()],
  };
  const screen = new TableScreen(app, table, closed);
  const { game } = screen;
  const help = new Help(screen, figure);
  const offers = () => [
    button(word("ask"), () => help.ask(), "help"),
    button(word("hint"), () => help.hint(), "hint"),
    button(word("answer"), () => help.answer(), "answer"),
    level(),
  ];
  const collection = tool("collection", () => showCollection(app, figure, screen.element));
  const tally = html("b");
  collection.append(tally);
  const hint = tool("hint", () => help.hint());
  hint.setAttribute("aria-keyshortcuts", "H");
  screen.keys.set("h", () => help.hint());
  screen.extraTools.append(hint);
  screen.actions.append(
    ...present([(figure.count ?? 0) > 1 && collection, tool("help", () => explain(screen, offers()))]),
  );

  // A figure that is not begun follows a change of level.
  if (isUntouched(game.position) && game.future.length === 0) {
    const start = game.start();
    if (countOnTable(start) !== countOnTable(game.position)) game.play(start, { kind: "history" });
  }
  const judge = judgeOf(app, figure, screen);
  const update = (/** @type {Cause["kind"]} */ kind) => {
    judge(kind);
    tally.textContent = word("of", { number: app.store.load(figure).found.length, total: figure.count ?? 1 });
  };
  game.listeners.push(({ kind }) => update(kind));
  app.records.watch(() => update("resume"), closed);
  update("resume");
  return screen.element;
}

/**
 * What follows each change: a solution joins the collection if it is the player's own, and its card is shown.
 * @type {(app: App, figure: Figure, screen: TableScreen) => (kind: Cause["kind"]) => void}
 */
function judgeOf(app, figure, screen) {
  const { game, board, hand } = screen;
  /** The solutions that were first found since the last restart. They stay new, however the pieces are moved. */
  const fresh = new Set();
  let judged = game.position;
  return (kind) => {
    if (kind === "move" && game.position === judged) return;
    judged = game.position;
    if (kind === "restart") fresh.clear();
    const isSolved = board.statuses.every(isLaid);
    board.element.classList.toggle("solved", isSolved);
    if (!isSolved) return void screen.showResult();

    const completion = nearestCompletion(app.page.set, figure, game.position);
    const number = completion.toLift.length === 0 ? completion.number : null;
    const entry = figure.count === null ? 1 : number;
    const wasShown = game.position.some(({ shown }) => shown === (number ?? 0));
    const isEarned = !wasShown && (kind === "move" || kind === "help");
    const { found } = app.store.load(figure);
    const isNew = entry !== null && !found.includes(entry);
    if (isEarned && isNew) {
      app.store.save(figure, { found: [...found, entry] });
      fresh.add(entry);
    }
    const remark = wasShown ? "" : fresh.has(entry) ? "new-solution" : isEarned ? "old-solution" : "";
    // The first version did not mark a shown answer, but never collected one either.
    const lines = verdict(figure, number, wasShown || (isNew && !isEarned), remark);
    const card = screen.showResult(...resultCard(app, figure, lines, () => game.restart()));
    hand.select(null);
    if (kind === "resume") return;
    if (card && kind !== "history") card.focus({ preventScroll: true });
    announce(lines.join(" "));
  };
}

/**
 * A heading, the solution's number, and a remark.
 * @type {(figure: Figure, number: number | null, wasShown: boolean, remark: string) => string[]}
 */
function verdict({ count }, number, wasShown, remark) {
  const heading = word(wasShown ? "answer-shown" : "won");
  if (number === null || count === null) return [heading, "", ""];
  const last = count === 1 ? "only-solution" : remark;
  return [heading, word("solution", { number, total: count }), last && word(last)];
}

/** @type {(app: App, figure: Figure, lines: string[], restart: () => void) => Child[]} */
function resultCard(app, figure, [heading, number, remark], restart) {
  const { figures } = app.page;
  const index = figures.indexOf(figure);
  const others = [...figures.slice(index + 1), ...figures.slice(0, Math.max(0, index))];
  const next = others.find((other) => app.store.load(other).found.length === 0) ?? others.at(0);
  return [
    html("div", { class: "seal" }, icon("solved")),
    html("h2", {}, heading),
    number !== "" && html("p", { class: "number" }, number),
    remark !== "" && html("p", { class: "remark" }, remark),
    row(button(word("again"), restart), next ? mainButton(word("next"), () => app.go(routeTo(next))) : null),
  ];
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

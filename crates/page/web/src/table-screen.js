// What solving and free laying share: the bars around the board, the message line, and keeping progress.

import { Board } from "#board";
import { announce, html, present } from "#dom";
import { Game } from "#game";
import { Hand, TURN_STEP } from "#hand";
import { Handle } from "#handle";
import { button, openDialog, tool } from "#icons";
import { keyOf, listenToKeys } from "#keyboard";
import { Pointer } from "#pointer";
import { isLaid } from "#position";
import { word } from "#words";

/** @import { Child } from "#dom" */
/** @import { Cause } from "#game" */
/** @import { App } from "#main" */
/** @import { Task } from "#position" */
/** @import { Subject } from "#store" */

export class TableScreen {
  /** For a screen's own buttons: at the end of the top bar, and of the toolbar. */
  actions = html("div", { class: "actions" });
  extraTools = html("div", { class: "tool-group" });
  #message = html("div", { class: "message" });
  #progress = html("p", { class: "progress" });
  /** Whether the message line holds advice on the piece in hand, which ends when the hand changes. */
  #isCoaching = false;

  /**
   * @param {App} app
   * @param {Task} task
   * @param {Subject} subject
   * @param {string} title
   * @param {AbortSignal} closed
   */
  constructor(app, task, subject, title, closed) {
    const game = new Game(task, app.store.load(subject).positions);
    const board = new Board(task, game.position);
    game.listeners.push(() => board.show(game.position));
    const hand = new Hand(game, board);
    const handle = new Handle(hand);
    this.game = game;
    this.board = board;
    this.hand = hand;
    board.element.append(handle.element);
    new Pointer(hand, handle);
    listenToKeys(hand);

    this.undo = tool("undo", () => game.undo());
    this.redo = tool("redo", () => game.redo());
    const heading = html("div", { class: "heading" }, html("h1", { tabindex: -1 }, title), this.#progress);
    this.element = html(
      "main",
      { class: "table-screen" },
      html(
        "header",
        {},
        tool("gallery", () => app.go("gallery")),
        heading,
      ),
      this.#message,
      board.element,
      this.#toolbar(),
      this.actions,
    );

    game.listeners.push((cause) => {
      app.store.save(subject, { positions: [...game.past, game.position] });
      handle.draw();
      this.#report(cause);
    });
    hand.listeners.push(() => {
      handle.draw();
      this.#coach();
    });
    const observer = new ResizeObserver(() => {
      board.resize();
      hand.cancel();
    });
    observer.observe(board.element);
    closed.addEventListener("abort", () => observer.disconnect());
    document.addEventListener("keydown", (event) => this.#shortcut(event), { signal: closed });
    board.show(game.position);
    this.#report({ kind: "history" });
  }

  #toolbar() {
    const { game, hand } = this;
    const onPiece = (/** @type {() => void} */ act) => () =>
      hand.selected === null ? this.say(word("coach-choose")) : act();
    return html(
      "nav",
      { class: "tools", "aria-label": word("tools") },
      html(
        "div",
        { class: "tool-group" },
        this.undo,
        this.redo,
        tool("restart", () => game.restart()),
      ),
      html(
        "div",
        { class: "tool-group" },
        tool(
          "turn-left",
          onPiece(() => hand.turn(-TURN_STEP)),
        ),
        tool(
          "turn-right",
          onPiece(() => hand.turn(TURN_STEP)),
        ),
        game.task.set.mayFlip &&
          tool(
            "flip",
            onPiece(() => hand.flip()),
          ),
      ),
      this.extraTools,
    );
  }

  /**
   * Shows a message until the next change, and reads it out.
   * @param {string} text
   * @param {Child[]} controls
   */
  say(text, ...controls) {
    this.#write(text, true, controls);
    announce(text);
  }

  /**
   * @param {string} text
   * @param {boolean} isNews
   * @param {Child[]} controls
   */
  #write(text, isNews, controls = []) {
    const hadFocus = this.#message.contains(document.activeElement);
    this.#isCoaching = false;
    this.#message.classList.toggle("news", isNews);
    this.#message.replaceChildren(
      ...present([text !== "" && html("div", {}, html("p", {}, text), ...controls)]),
    );
    if (hadFocus) this.extraTools.querySelector("button")?.focus();
  }

  /** @param {Cause} cause */
  #report({ kind, piece }) {
    const { game, board } = this;
    const laid = board.statuses.filter(isLaid).length;
    const count = word("laid", { number: laid, total: game.position.length });
    this.#progress.textContent = count;
    this.undo.setAttribute("aria-disabled", `${game.past.length === 0}`);
    this.redo.setAttribute("aria-disabled", `${game.future.length === 0}`);
    board.mark([]);
    board.element.dataset.cause = kind;

    const status = piece === undefined ? "" : board.statuses[piece];
    const isUntouched = board.statuses.every((status) => status === "tray");
    if (kind === "restart")
      this.say(
        word("restarted"),
        button(word("undo"), () => game.undo(), "undo"),
      );
    else if (isUntouched) this.#write(word(game.task.rings ? "coach-drag" : "coach-free"), false);
    else if (status === "overhangs" || status === "overlaps")
      this.#write(`${word(`piece-${status}`)} ${laid < 3 ? word("coach-turn") : ""}`, false);
    else this.#write(laid < 2 && status !== "" && status !== "tray" ? word("coach-turn") : "", false);
    if (kind !== "restart") announce(piece === undefined ? count : `${board.describe(piece)} ${count}`);
  }

  #coach() {
    const { hand } = this;
    const advice = hand.isArmed ? word("coach-tap") : hand.held && hand.isKeyed ? word("coach-keys") : "";
    if (advice === "" ? !this.#isCoaching : this.#message.textContent === advice) return;
    this.#write(advice, false);
    this.#isCoaching = advice !== "";
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
    const key = keyOf(event);
    if (key === "z" && !event.shiftKey) this.game.undo();
    else if (key === "z" || key === "y") this.game.redo();
    else return;
    event.preventDefault();
  }

  /**
   * Opens the dialog that says how to play, below any `offers` of help.
   * @param {HTMLButtonElement[]} offers
   */
  explain(offers = []) {
    const { mayFlip } = this.game.task.set;
    const keys = [
      ["Tab", "key-tab"],
      ["Enter", "key-enter"],
      ["← ↑ ↓ →", "key-arrows"],
      ["R", "key-turn"],
      ...(mayFlip ? [["F", "flip"]] : []),
      ["Delete", "key-delete"],
      ["Ctrl Z", "undo"],
    ].flatMap(([key, id]) => [html("dt", {}, html("kbd", {}, key)), html("dd", {}, word(id))]);
    const dialog = openDialog(
      this.element,
      word("help"),
      offers.length > 0 && html("div", { class: "offers" }, ...offers),
      html("h3", {}, word("how")),
      html(
        "ul",
        {},
        ...["how-move", "how-turn", ...(mayFlip ? ["how-flip"] : [])].map((id) => html("li", {}, word(id))),
      ),
      html(
        "details",
        { open: matchMedia("(hover: hover)").matches },
        html("summary", {}, word("keys")),
        html("dl", {}, ...keys),
      ),
    );
    // The dialog closes first, since nothing behind it is read out.
    for (const offer of offers) offer.addEventListener("click", () => dialog.close(), { capture: true });
  }
}

// Playing triôdion, tavla or zatrikon. The engine knows the rules; this keeps the record and passes on each touch.

import { uniqueName } from "#data";
import { announce, download, fileChooser, html, present } from "#dom";
import { button, mainButton, row, tool } from "#icons";
import { built, language } from "#studio/data";
import { ask, bytesOf, latestOnly } from "#studio/engine";
import { frame, shortcuts, takeDrops, toolbar } from "#studio/frame";
import { GameBoard } from "#studio/game-board";
import { askForSetup, showRules } from "#studio/game-dialogs";
import { word } from "#words";

/** @import { Child } from "#dom" */
/** @import { App } from "#main" */
/** @import { Address } from "#shelf" */
/** @import { Field } from "#studio/game-board" */
/** @import { Setup } from "#studio/game-dialogs" */

/**
 * What `crates/studio/src/games.rs` answers. `choices` has moves that need no more touches, each with its label.
 * @typedef {Setup & { record: string, status: string, mover: number, isOver: boolean, mustThrow: boolean,
 *   throw: string, turns: string[], board: string, fields: Field[], choices: [string, string][],
 *   hint: string | null }} View
 * @typedef {{ record: string, seed: number }} Kept
 */

/** A newcomer can hope to beat it. */
const FIRST_LEVEL = 2;
/** How long a player sees their own move before the computer's reply joins it. */
const PAUSE_MILLISECONDS = 700;

/** Without an `id` it is the game that the gallery opens. @type {(game: string, id: string) => Address} */
export const gameAddress = (game, id) => ({
  key: `game-${game}-${id}`,
  route: `game=${game}${id && `&id=${id}`}`,
});

export class GameScreen {
  board = new GameBoard((place) => this.#look([...this.#touches, place]));
  /** @type {Kept} */
  #kept = { record: "", seed: 0 };
  /** @type {View | null} */
  #view = null;
  /** The places that have been touched in this turn. @type {string[]} */
  #touches = [];
  #isThrown = false;
  #remark = html("p", { class: "progress" });
  #fault = html("p", { class: "fault", role: "alert" });
  #turn = html("div", { class: "turn" });
  #turns = html("ol", { class: "turns", "aria-label": word("game-moves"), tabindex: 0 });
  #undo = tool("undo", () => this.#takeBack());
  #hint = tool("hint", () => this.#askForHint());
  #onFault = (/** @type {string} */ text) => this.#fault.replaceChildren(text);

  /**
   * @param {App} app
   * @param {string} game
   * @param {Address} address
   * @param {AbortSignal} closed
   */
  constructor(app, game, address, closed) {
    this.app = app;
    this.game = game;
    this.address = address;
    this.closed = closed;
    this.nextSignal = latestOnly(closed);
    this.words = language.games[game];
    const chooser = fileChooser("", (file) => this.#open(file));
    const files = [
      tool("save", () => this.#kept.record && download(`${game}.txt`, this.#kept.record), word("game-save")),
      tool("open-file", () => chooser.click(), word("game-open")),
      chooser,
    ];
    this.element = frame(app, {
      kind: "game",
      from: address.key,
      title: app.shelf.item(address.key)?.title || this.words.title,
      remark: this.#remark,
      actions: app.isKiosk ? [] : files,
      work: [
        this.board.element,
        toolbar(
          [this.#undo, this.#hint],
          [tool("rules", () => this.#showRules()), tool("new", () => this.#askForSetup(), word("game-new"))],
        ),
      ],
      panel: [this.#fault, this.#turn, this.#turns],
    });
    this.board.show(built.boards[game], []);
    this.board.element.addEventListener(
      "pointerdown",
      () => this.#view?.mustThrow && this.#isMine && this.#throw(),
    );
    const [undo, hint] = [() => this.#takeBack(), () => this.#askForHint()];
    shortcuts({ "ctrl+z": undo, h: hint, escape: () => this.#isMine && this.#look([]) }, closed);
    if (!app.isKiosk) takeDrops((file) => this.#open(file), closed);
    app.records.watch(() => this.#resume(), closed);
    if (!this.#resume()) this.#start(this.#setup);
  }

  /** @returns {Setup} */
  get #setup() {
    return this.#view ?? { rules: this.words.rules[0][0], levels: [0, FIRST_LEVEL] };
  }

  get #isMine() {
    return this.#view !== null && !this.#view.isOver && this.#view.levels[this.#view.mover] === 0;
  }

  /** Takes up the stored game, which another tab may have changed. Whether there is one. */
  #resume() {
    const stored = this.app.shelf.contents(this.address.key, ({ record, seed }) =>
      typeof record === "string" && Number.isSafeInteger(seed) && seed >= 0 ? { record, seed } : null,
    );
    if (stored && stored.record !== this.#kept.record) {
      [this.#kept, this.#isThrown] = [stored, false];
      this.#look([]);
    }
    return stored !== null;
  }

  /** @type {(act: object, seed?: number) => object} */
  #request(act, seed = this.#kept.seed) {
    return { job: "game", game: this.game, language: language.tag, seed, ...act };
  }

  get #file() {
    return new TextEncoder().encode(this.#kept.record);
  }

  /** Acts on the game, and shows the result no sooner than `delay`. @type {(act: object, delay?: number) => Promise<void>} */
  async #act(act, delay = 0) {
    const signal = this.nextSignal();
    this.element.setAttribute("aria-busy", "true");
    const pause = new Promise((resolve) => setTimeout(resolve, delay));
    const result = await ask(this.#request(act), { file: this.#file, signal, onFault: this.#onFault });
    await pause;
    if (signal.aborted) return;
    this.element.removeAttribute("aria-busy");
    if (result) this.#show(result.answer);
    else this.#fillTurn(button(word("game-retry"), () => this.#look([])));
  }

  /** Another game takes the place of this one, which goes on the shelf if it is unfinished. @type {(act: object, file?: Uint8Array, name?: string) => Promise<void>} */
  async #replace(act, file, name) {
    const seed = Math.floor(1e9 * Math.random());
    const onFault = (/** @type {string} */ text) => this.#onFault(name ? `${name}: ${text}` : text);
    const result = await ask(this.#request(act, seed), { file, signal: this.closed, onFault });
    if (!result) return;
    this.nextSignal();
    this.element.removeAttribute("aria-busy");
    const { shelf } = this.app;
    const isKept = this.#view ? this.#view.turns.length > 1 && !this.#view.isOver : this.#kept.record !== "";
    if (isKept) {
      const copy = gameAddress(this.game, uniqueName());
      shelf.setContents(copy.key, this.#kept);
      shelf.put(copy);
    }
    this.#kept = { record: "", seed };
    this.#show(result.answer);
    if (isKept) this.#turn.append(html("p", { class: "remark" }, word("game-kept")));
  }

  /** @param {Setup} setup */
  #start({ rules, levels }) {
    this.#replace({ act: "start", rules, levels });
  }

  /** @param {File} file */
  async #open(file) {
    const bytes = await bytesOf(file, (text) => this.#onFault(`${file.name}: ${text}`));
    if (bytes) this.#replace({ act: "look", thrown: false, touches: [] }, bytes, file.name);
  }

  /** @param {string[]} touches */
  #look(touches) {
    this.#touches = touches;
    this.#act({ act: "look", thrown: this.#isThrown, touches });
  }

  #throw() {
    this.#isThrown = true;
    this.#look([]);
  }

  #takeBack() {
    if (this.#touches.length > 0) this.#look([]);
    else if (this.#canUndo) this.#act({ act: "undo" });
  }

  /** Taking back only the computer's first move would have it play again. */
  get #canUndo() {
    const { turns = [], levels = [] } = this.#view ?? {};
    return levels.includes(0) && turns.length > (levels[0] > 0 ? 1 : 0);
  }

  #askForHint() {
    if (!this.#isMine) return;
    [this.#touches, this.#isThrown] = [[], true];
    this.#act({ act: "hint" });
  }

  #askForSetup() {
    askForSetup(this.element, this.game, this.#setup, (setup) => this.#start(setup));
  }

  async #showRules() {
    if (!this.#view) return;
    const options = { file: this.#file, signal: this.closed, onFault: this.#onFault };
    const result = await ask(this.#request({ act: "rules" }), options);
    if (result && !document.querySelector("dialog[open]"))
      showRules(this.element, this.#nameOfRules, result.answer);
  }

  get #nameOfRules() {
    return new Map(this.words.rules).get(this.#setup.rules) ?? this.#setup.rules;
  }

  /** @param {View} view */
  #show(view) {
    if (view.record !== this.#kept.record) {
      [this.#kept, this.#touches, this.#isThrown] = [{ ...this.#kept, record: view.record }, [], false];
      this.app.shelf.setContents(this.address.key, this.#kept);
    }
    const isKeyed = this.element.querySelector(":is(.diagram, .turn) :focus-visible") !== null;
    this.#view = view;
    const level = Math.max(...view.levels);
    this.#remark.textContent = `${this.#nameOfRules} · ${level > 0 ? word("game-level", { number: level }) : word("game-friends")}`;
    this.#fault.replaceChildren();
    this.#undo.setAttribute("aria-disabled", `${!this.#canUndo && this.#touches.length === 0}`);
    this.#hint.setAttribute("aria-disabled", `${!this.#isMine}`);
    this.board.show(view.board, view.fields);
    this.#turns.replaceChildren(...view.turns.map((turn) => html("li", {}, turn)));
    this.#turns.scrollTop = this.#turns.scrollHeight;

    const [advice, ...buttons] = this.#advice(view);
    const counter = !view.isOver && html("span", { class: "counter", "data-side": view.mover });
    this.#fillTurn(
      html("h2", { tabindex: -1 }, counter, view.status),
      advice !== "" && html("p", {}, advice),
      buttons.length > 0 && row(...buttons),
    );
    this.#turn.toggleAttribute("data-over", view.isOver);
    announce(
      [this.#touches.length === 0 && view.turns.at(-1), view.status, advice].filter(Boolean).join(". "),
    );
    if (isKeyed && (buttons.length > 0 || !this.board.focus()))
      (this.#turn.querySelector("button") ?? this.#turn.querySelector("h2"))?.focus({ preventScroll: true });
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (!view.isOver && !this.#isMine) this.#act({ act: "think" }, isStill ? 0 : PAUSE_MILLISECONDS);
  }

  /** @param {Child[]} children */
  #fillTurn(...children) {
    this.#turn.replaceChildren(...present(children));
  }

  /** What to do now, and the buttons for it. @type {(view: View) => [string, ...HTMLElement[]]} */
  #advice({ isOver, mustThrow, hint, choices, fields, throw: dice }) {
    /** @type {(label: string, text: string) => HTMLElement} */
    const play = (label, text) => mainButton(label, () => this.#act({ act: "play", text }));
    if (isOver) return ["", mainButton(word("again"), () => this.#askForSetup())];
    if (!this.#isMine) return [word("game-thinking")];
    if (mustThrow) return ["", mainButton(word("game-throw"), () => this.#throw())];
    const thrown = dice && `${word("game-thrown", { name: [...dice].join(", ") })} `;
    if (choices.length > 0)
      return [
        thrown + word(choices.length > 1 ? "game-promote" : "game-no-move"),
        ...choices.map(([text, label]) => play(label, text)),
      ];
    if (hint !== null)
      return [thrown + word("game-hint", { name: hint }), play(word("game-play-hint"), hint)];
    const isHeld = fields.some((field) => field.isHeld);
    return [thrown + word(isHeld ? "game-advice-go" : `game-advice-${fields[0].action}`)];
  }
}

// Laying a figure of one's own, and saving it or sending it as a challenge. It is on the shelf from its first move.

import { encodeChallenge } from "#challenge";
import { announce, download, html } from "#dom";
import { gapsOf } from "#groups";
import { button, mainButton, row, tool } from "#icons";
import { explain } from "#instructions";
import { offerLink } from "#links";
import { outlineOf } from "#outline";
import { silhouette } from "#pictures";
import { countOnTable, isLaid, isUntouched, polygonsOf, startPosition } from "#position";
import { challengeRoute } from "#route";
import { writeFigure } from "#saved-figure";
import { TableScreen } from "#table-screen";
import { setTitle } from "#titles";
import { Underlay } from "#underlay";
import { word } from "#words";

/** @import { App } from "#main" */
/** @import { Position } from "#position" */
/** @import { Address } from "#shelf" */
/** @import { Table } from "#table-screen" */

export class FreeScreen {
  #groupTool = tool("group", () => this.#moveGroups(!this.screen.hand.movesGroups));
  /** The key of the copy that was last put on the shelf. */
  #copy = "";

  /**
   * @param {App} app
   * @param {Address} address
   * @param {AbortSignal} closed
   */
  constructor(app, address, closed) {
    const { page, shelf } = app;
    this.app = app;
    this.address = address;
    /** @type {Table} */
    const table = {
      task: { set: page.set, rings: null },
      subject: address,
      title: this.#title || word("own"),
      start: () => startPosition(page.set),
      invitation: () => [word("coach-free")],
    };
    const screen = new TableScreen(app, table, closed);
    this.screen = screen;
    this.#groupTool.setAttribute("aria-pressed", "false");
    screen.extraTools.append(this.#groupTool);
    // A public screen gives no way to the machine's files.
    if (!app.isKiosk) {
      const underlay = new Underlay(screen, shelf.picture(address.key), (picture) => {
        shelf.put(address);
        shelf.setPicture(address.key, picture);
      });
      screen.extraTools.append(underlay.tool);
      screen.actions.append(tool("save", () => this.#save()));
    }
    screen.actions.append(
      tool("challenge", () => this.#challenge()),
      tool("help", () => explain(screen)),
    );

    let before = screen.game.position;
    screen.game.listeners.push(({ kind }) => {
      const { position } = screen.game;
      const wasCleared = isUntouched(position) && countOnTable(before) > 1;
      if (wasCleared && kind !== "resume") this.#keepCopy(before);
      else if (kind === "history") this.#takeBackCopy(position);
      if (!isUntouched(position)) shelf.put(address);
      before = position;
      this.#showResult();
    });
    this.#showResult();
  }

  get #title() {
    return this.app.shelf.item(this.address.key)?.title ?? "";
  }

  /** @param {string} title */
  #rename(title) {
    this.app.shelf.put(this.address, title);
    setTitle(this.screen.heading, title || word("own"));
  }

  /**
   * Clearing the table leaves the figure on the shelf, with its name and its picture.
   * @param {Position} position
   */
  #keepCopy(position) {
    const { shelf } = this.app;
    const { game, message } = this.screen;
    this.#copy = shelf.add(position, this.#title).key;
    shelf.setPicture(this.#copy, shelf.picture(this.address.key));
    this.#rename("");
    const undo = button(word("undo"), () => game.undo(), "undo");
    message.say(word("shelf-kept"), undo);
  }

  /** Undo takes the copy back, unless that has been changed. @param {Position} position */
  #takeBackCopy(position) {
    const { shelf, store } = this.app;
    const copy = shelf.item(this.#copy);
    const positions = copy && store.load(copy).positions;
    if (!copy || JSON.stringify(positions) !== JSON.stringify([position])) return;
    this.#rename(copy.title);
    shelf.remove(copy.key);
  }

  /** @param {boolean} isOn */
  #moveGroups(isOn) {
    const { hand, message } = this.screen;
    hand.movesGroups = isOn;
    this.#groupTool.setAttribute("aria-pressed", `${isOn}`);
    message.say(isOn ? word("group-on") : "");
  }

  #showResult() {
    const { screen, app } = this;
    const isComplete = screen.board.statuses.every(isLaid);
    const gaps = isComplete ? gapsOf(app.page.set, screen.game.position) : [];
    screen.board.markGaps(gaps);
    if (!isComplete) return void screen.showResult();

    // The shortest gap is closed first, since no other part can lie in its way.
    const nearest = gaps.at(0);
    const heading = nearest ? word("free-parts", { number: gaps.length + 1 }) : word("free-complete");
    const buttons = nearest
      ? [
          button(word("group"), () => this.#moveGroups(true)),
          mainButton(word("close-gap"), () => screen.hand.close(nearest)),
        ]
      : [
          !app.isKiosk && button(word("save"), () => this.#save()),
          mainButton(word("challenge"), () => this.#challenge()),
        ];
    screen.showResult(html("h2", {}, heading), row(...buttons));
    announce(heading);
  }

  #save() {
    const { game, board, message } = this.screen;
    if (isUntouched(game.position)) return message.say(word("nothing-laid"));
    download(`${this.#title || "figure"}.svg`, writeFigure(game.task.set, game.position, this.#title));
    message.say(word(board.statuses.every(isLaid) ? "saved" : "saved-unfinished"));
  }

  #challenge() {
    const { game, board, message, element } = this.screen;
    if (!board.statuses.every(isLaid)) return message.say(word("challenge-unfinished"));
    const { set } = game.task;
    const code = encodeChallenge(set, game.position);
    if (this.app.isKiosk) return this.app.go(challengeRoute(code, ""));
    const picture = silhouette(outlineOf(polygonsOf(set, game.position)));
    offerLink(this.app, element, {
      code,
      title: this.#title,
      picture,
      rename: (title) => this.#rename(title),
    });
  }
}

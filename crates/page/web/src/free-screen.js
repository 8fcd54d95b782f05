// Laying a figure of one's own, perhaps over a picture, and saving it or sending it as a challenge.

import { encodeChallenge, MAX_TITLE_LENGTH } from "#challenge";
import { html } from "#dom";
import { button, openDialog, tool } from "#icons";
import { outlineOf } from "#outline";
import { savedFigure, silhouette } from "#pictures";
import { isLaid, polygonsOf } from "#position";
import { TableScreen } from "#table-screen";
import { word } from "#words";

/** @import { App } from "#main" */

/** @type {(app: App, closed: AbortSignal) => HTMLElement} */
export function freeScreen(app, closed) {
  const { set, idleSeconds } = app.page;
  const screen = new TableScreen(app, { set, rings: null }, { key: "own", count: null }, word("own"), closed);
  const { game, board } = screen;
  board.element.classList.add("free");
  // A public screen gives no way to the machine's files.
  const isKiosk = idleSeconds !== null;
  if (!isKiosk) {
    screen.extraTools.append(pictureTool(screen));
    screen.actions.append(tool("save", () => save(screen)));
  }
  screen.actions.append(
    tool("challenge", () => challenge(app, screen)),
    tool("help", () => screen.explain()),
  );

  const offer = () => {
    board.tray.replaceChildren();
    if (!board.statuses.every(isLaid)) return;
    const buttons = html(
      "div",
      { class: "row" },
      !isKiosk && button(word("save"), () => save(screen)),
      button(word("challenge"), () => challenge(app, screen), undefined, true),
    );
    board.tray.append(html("section", { class: "result" }, html("h2", {}, word("free-complete")), buttons));
  };
  game.listeners.push(offer);
  offer();
  return screen.element;
}

/** @type {(screen: TableScreen) => void} */
function save(screen) {
  const { game, board } = screen;
  if (board.statuses.every((status) => status === "tray")) return screen.say(word("nothing-laid"));
  const href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(savedFigure(game.task.set, game.position))}`;
  html("a", { href, download: "figure.svg" }).click();
  screen.say(word(board.statuses.every(isLaid) ? "saved" : "saved-unfinished"));
}

/** @type {(app: App, screen: TableScreen) => void} */
function challenge(app, screen) {
  const { game, board } = screen;
  if (!board.statuses.every(isLaid)) return screen.say(word("challenge-unfinished"));
  const { set } = game.task;
  const code = encodeChallenge(set, game.position);
  if (app.page.idleSeconds !== null) return app.go(`challenge=${code}`);

  const name = html("input", { type: "text", maxlength: MAX_TITLE_LENGTH });
  const link = html("input", { type: "text", readonly: true });
  link.addEventListener("focus", () => link.select());
  const route = () => `${new URLSearchParams({ challenge: code, ...(name.value && { title: name.value }) })}`;
  const copy = button(
    word("challenge-copy"),
    async () => {
      link.select();
      try {
        await navigator.clipboard.writeText(link.value);
        copy.textContent = word("challenge-copied");
      } catch {
        // The browser forbids it. The link is selected, to be copied by hand.
      }
    },
    undefined,
    true,
  );
  const update = () => {
    link.value = `${location.href.split("#")[0]}#${route()}`;
    copy.textContent = word("challenge-copy");
  };
  name.addEventListener("input", update);
  update();
  openDialog(
    screen.element,
    word("challenge"),
    silhouette(outlineOf(polygonsOf(set, game.position))),
    html("label", {}, word("challenge-name"), name),
    html("label", {}, word("challenge-link"), link),
    html("p", { class: "remark" }, word("challenge-advice")),
    html(
      "div",
      { class: "row" },
      button(word("challenge-try"), () => app.go(route())),
      copy,
    ),
  );
}

/**
 * The button that puts a picture from the player's disk under the pieces, and then offers to size or remove it.
 * @type {(screen: TableScreen) => HTMLElement}
 */
function pictureTool(screen) {
  const picture = html("img", { class: "underlay", alt: "" });
  const size = html("input", {
    type: "range",
    min: 0.3,
    max: 1.6,
    step: 0.01,
    value: 1,
    "aria-label": word("picture-size"),
  });
  const chooser = html("input", { type: "file", accept: "image/*", hidden: true });
  const remove = () => {
    picture.remove();
    screen.say("");
  };
  const adjust = () => screen.say(word("picture-size"), size, button(word("picture-remove"), remove));
  const refuse = () => screen.say(word("picture-unreadable"));
  size.addEventListener("input", () => picture.style.setProperty("scale", size.value));
  picture.addEventListener("error", refuse);
  picture.addEventListener("load", () => {
    screen.board.table.append(picture);
    adjust();
  });
  chooser.addEventListener("change", () => {
    const reader = new FileReader();
    reader.addEventListener("load", () => picture.setAttribute("src", `${reader.result}`));
    reader.addEventListener("error", refuse);
    if (chooser.files?.length) reader.readAsDataURL(chooser.files[0]);
    chooser.value = "";
  });
  screen.element.append(chooser);
  return tool("picture", () => (picture.isConnected ? adjust() : chooser.click()));
}

// The dialogs that send a challenge's link, and that open one.

import { MAX_TITLE_LENGTH } from "#challenge";
import { openDialog } from "#dialog";
import { html } from "#dom";
import { button, mainButton, row } from "#icons";
import { challengeIn, challengeRoute, readRoute } from "#route";
import { word } from "#words";

/** @import { App } from "#main" */

/** @type {(title: string) => HTMLInputElement} */
export const nameInput = (title) =>
  html("input", { type: "text", dir: "auto", maxlength: MAX_TITLE_LENGTH, value: title });

/**
 * @param {App} app
 * @param {HTMLElement} screen
 * @param {{ code: string, title: string, picture: Element, rename: (title: string) => void }} challenge
 */
export function offerLink(app, screen, { code, title, picture, rename }) {
  const name = nameInput(title);
  const link = html("input", { type: "text", dir: "ltr", readonly: true });
  link.addEventListener("focus", () => link.select());
  const outcome = html("p", { class: "fault", role: "status" });
  const route = () => challengeRoute(code, name.value.trim());
  const copyLink = async () => {
    if (await copied(link)) copy.textContent = word("challenge-copied");
    else outcome.textContent = word("challenge-not-copied");
  };
  const copy = mainButton(word("challenge-copy"), copyLink);
  const update = () => {
    link.value = `${location.href.split("#")[0]}#${route()}`;
    copy.textContent = word("challenge-copy");
  };
  name.addEventListener("input", () => {
    update();
    rename(name.value.trim());
  });
  update();
  openDialog(
    screen,
    word("challenge"),
    picture,
    html("label", {}, word("challenge-name"), name),
    html("label", {}, word("challenge-link"), link),
    html("p", { class: "remark" }, word("challenge-advice")),
    outcome,
    row(
      button(word("challenge-try"), () => app.go(route())),
      copy,
    ),
  );
}

/** Whether its text could be copied. Either way it is left selected. @param {HTMLInputElement} input */
async function copied(input) {
  input.focus();
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // A page that is served without HTTPS has only the older way.
    return document.execCommand("copy");
  }
}

/** A finger can paste only into a field. @type {(app: App, screen: HTMLElement) => void} */
export function askForLink(app, screen) {
  const field = html("textarea", { rows: 4, dir: "ltr", autocapitalize: "off", spellcheck: "false" });
  const fault = html("p", { class: "fault", role: "status" });
  const open = () => {
    const route = challengeIn(field.value) ?? "challenge=";
    const destination = readRoute(app.page, route);
    if (destination.screen === "gallery") fault.textContent = word(destination.fault ?? "link-damaged");
    else app.go(route);
  };
  openDialog(
    screen,
    word("open-link"),
    html("label", {}, word("open-link-label"), field),
    fault,
    row(mainButton(word("open"), open)),
  );
  field.focus();
}

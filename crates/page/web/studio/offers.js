// A figure that the engine offers for a design: its card, and what can be done with it.

import { encodeChallenge, shortTitle } from "#challenge";
import { openDialog } from "#dialog";
import { download, html } from "#dom";
import { area, bounds, middle, minus, times } from "#geometry";
import { button } from "#icons";
import { nameInput, offerLink } from "#links";
import { arrangement, silhouette } from "#pictures";
import { posesOnto } from "#pose";
import { challengeRoute, readRoute } from "#route";
import { writeFigure } from "#saved-figure";
import { ask } from "#studio/engine";
import { word } from "#words";

/** @import { PieceSet } from "#data" */
/** @import { Polygon } from "#geometry" */
/** @import { App } from "#main" */
/** @import { Position } from "#position" */

/**
 * `crates/studio/src/design.rs` describes it.
 * @typedef {{ pieces: Polygon[], outline: Polygon[], overlap: number | null, solutions: string, complete: boolean,
 *   toml: string }} Offer
 */

/** The pieces laid on these places, which may have any size. @type {(set: PieceSet, places: Polygon[]) => Position} */
export function positionOn(set, places) {
  const scale = 1 / Math.sqrt(places.reduce((sum, place) => sum + area(place), 0));
  const centre = middle(bounds(places.flat()));
  return places.map((place, piece) => {
    const polygon = place.map((corner) => times(minus(corner, centre), scale));
    return { ...posesOnto(set.pieces[piece].outline, polygon, set.mayFlip)[0], state: "firm" };
  });
}

/** @type {(offer: Offer) => string} */
const solutionsOf = ({ solutions, complete }) =>
  word(complete ? "offer-solutions" : "offer-at-least", { number: Number(solutions) });

/** @type {(offer: Offer, click: () => void, point: () => void) => HTMLElement} */
export const offerCard = (offer, click, point) =>
  html(
    "button",
    { class: "card", click, pointerenter: point, focus: point },
    silhouette(offer.outline),
    html(
      "b",
      {},
      offer.overlap === null
        ? word("offer-own")
        : word("offer-overlap", { number: Math.round(100 * offer.overlap) }),
    ),
    html("span", {}, solutionsOf(offer)),
  );

/**
 * `edit` takes the figure as the design.
 * @type {(app: App, screen: HTMLElement, offer: Offer, more: { title: string, edit: () => void, closed: AbortSignal }) => void}
 */
export function showOffer(app, screen, offer, { title, edit, closed }) {
  const { set } = app.page;
  const position = positionOn(set, offer.pieces);
  const [code, name] = [encodeChallenge(set, position), nameInput(title)];
  const named = () => shortTitle(name.value);
  const fileName = () => named() || "figure";
  const outcome = html("p", { class: "remark", role: "status" }, solutionsOf(offer));
  const say = (/** @type {string} */ text) => outcome.replaceChildren(text);

  const shelve = (/** @type {string} */ title) => {
    const destination = readRoute(app.page, challengeRoute(code, ""));
    if ("address" in destination) app.shelf.put(destination.address, title || undefined);
    say(word("address" in destination ? "shelf-kept" : "link-damaged"));
  };
  const challenge = () => {
    shelve(named());
    dialog.close();
    offerLink(app, screen, { code, title: named(), picture: silhouette(offer.outline), rename: shelve });
  };
  const saveTarget = async () => {
    const request = { job: "design", act: "name", title: fileName() };
    const result = await ask(request, {
      file: new TextEncoder().encode(offer.toml),
      signal: closed,
      onFault: say,
    });
    if (result) download(`${request.title}.toml`, result.answer);
  };
  const editCorners = () => {
    dialog.close();
    edit();
  };
  const dialog = openDialog(
    screen,
    word("offer"),
    html("div", { class: "pair" }, silhouette(offer.outline), arrangement(set, position)),
    outcome,
    !app.isKiosk && html("label", {}, word("challenge-name"), name),
    html(
      "div",
      { class: "offers pairs" },
      button(word("offer-play"), () => app.go(challengeRoute(code, named())), "next"),
      !app.isKiosk && button(word("challenge"), challenge, "challenge"),
      button(word("offer-shelve"), () => shelve(named()), "collection"),
      button(word("offer-edit"), editCorners, "own"),
      !app.isKiosk &&
        button(
          word("save"),
          () => download(`${fileName()}.svg`, writeFigure(set, position, named())),
          "save",
        ),
      !app.isKiosk && button(word("offer-save"), saveTarget, "save"),
    ),
  );
}

// Designing an outline, with the engine's verdict on it and its suggestions. A design is on the shelf from its first corner.

import { uniqueName } from "#data";
import { announce, fileChooser, html, pathData, present, replaceKeepingFocus } from "#dom";
import { button, icon, mainButton, tool } from "#icons";
import {
  BLANK,
  canClose,
  designAddress,
  fitting,
  readDesign,
  ringsOf,
  SIDE,
  withMirrorToggled,
} from "#studio/design";
import { ask, bytesOf, latestOnly } from "#studio/engine";
import { frame, shortcuts, takeDrops, toolbar } from "#studio/frame";
import { offerCard, showOffer } from "#studio/offers";
import { OutlineEditor } from "#studio/outline-editor";
import { word } from "#words";

/** @import { Child } from "#dom" */
/** @import { Point, Polygon } from "#geometry" */
/** @import { App } from "#main" */
/** @import { Address } from "#shelf" */
/** @import { Design } from "#studio/design" */
/** @import { Offer } from "#studio/offers" */

/**
 * `crates/studio/src/design.rs` describes it.
 * @typedef {{ outline: Polygon[], verdict: string | null, proved: boolean, reason: string, notes: string[],
 *   figures: number, figure: Offer | null, suggestions: Offer[] }} Findings
 */

export class DesignScreen {
  editor = new OutlineEditor((design, before) => this.#change(design, before));
  /** @type {Design[]} */
  #past = [];
  /** @type {Design[]} */
  #future = [];
  #undo = tool("undo", () => this.#travel(this.#past, this.#future));
  #redo = tool("redo", () => this.#travel(this.#future, this.#past));
  #mirror = tool("mirror", () => this.#replace(withMirrorToggled(this.editor.design)));
  #fault = html("p", { class: "fault", role: "alert" });
  #report = html("div", { class: "report" });

  /**
   * @param {App} app
   * @param {Address} address
   * @param {AbortSignal} closed
   */
  constructor(app, address, closed) {
    this.app = app;
    this.address = address;
    this.closed = closed;
    this.nextSignal = latestOnly(closed);
    this.chooser = fileChooser("image/*,.svg,.dxf,.toml", (file) => this.#open(file));
    const remove = () =>
      this.editor.removeSelected() || this.#fault.replaceChildren(word("design-choose-corner"));
    this.element = frame(app, {
      kind: "design",
      from: "design",
      title: this.#title || word("design"),
      remark: null,
      actions: [
        tool("new", () => app.go(designAddress(uniqueName()).route), word("design-new")),
        !app.isKiosk && tool("open-file", () => this.chooser.click(), word("design-open")),
        !app.isKiosk && this.chooser,
      ],
      work: [
        html("div", { class: "fitted", style: "--aspect:1" }, this.editor.element),
        toolbar([this.#undo, this.#redo], [this.#mirror, tool("delete", remove, word("design-remove"))]),
      ],
      panel: [this.#fault, this.#report],
    });
    const [undo, redo] = [this.#undo, this.#redo].map((one) => () => one.click());
    shortcuts({ "ctrl+z": undo, "ctrl+y": redo, "ctrl+shift+z": redo }, closed);
    if (!app.isKiosk) takeDrops((file) => this.#open(file), closed);
    const resume = () => {
      const stored = readDesign(app.shelf, address.key);
      if (JSON.stringify(stored) !== JSON.stringify(this.editor.design)) this.#show(stored);
    };
    app.records.watch(resume, closed);
    this.#show(readDesign(app.shelf, address.key));
  }

  get #title() {
    return this.app.shelf.item(this.address.key)?.title ?? "";
  }

  /** @type {(design: Design, before?: Design) => void} */
  #change(design, before = this.editor.design) {
    this.#past.push(before);
    this.#future = [];
    this.#keep(design);
    this.#show(design);
  }

  /** Undo does not outlive the screen, so an outline that would lose corners stays on the shelf. @param {Design} design */
  #replace(design) {
    const [before, corners] = [this.editor.design, new Set(ringsOf(design).flat().map(String))];
    const isLost = (/** @type {Point} */ corner) => !corners.has(String(corner));
    if (canClose(before) && ringsOf(before).flat().some(isLost)) this.#keepCopy(before);
    this.#change(design);
  }

  /** @type {(from: Design[], to: Design[]) => void} */
  #travel(from, to) {
    const design = from.pop();
    if (!design) return;
    to.push(this.editor.design);
    this.#keep(design);
    this.#show(design);
  }

  /** @type {(design: Design, address?: Address) => void} */
  #keep(design, address = this.address) {
    this.app.shelf.setContents(address.key, design);
    this.app.shelf.put(address);
  }

  /** @param {Design} design */
  #draw(design) {
    this.editor.show(design);
    this.#undo.setAttribute("aria-disabled", `${this.#past.length === 0}`);
    this.#redo.setAttribute("aria-disabled", `${this.#future.length === 0}`);
    this.#mirror.setAttribute("aria-pressed", `${design.isMirrored}`);
  }

  /** @param {Design} design */
  #show(design) {
    this.#draw(design);
    this.editor.underlay([]);
    this.#fault.replaceChildren();
    if (design.isOpen) return this.#invite(design);
    const path = `<path fill-rule="evenodd" d="${pathData(ringsOf(design))}"/>`;
    const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIDE} ${SIDE}">${path}</svg>`;
    this.#check("check-drawing", new TextEncoder().encode(drawing), "", () => (point) => point);
  }

  /** @param {Design} design */
  #invite(design) {
    this.nextSignal();
    const { app, chooser, editor } = this;
    this.#fill(
      html("h2", {}, word("design-invitation")),
      html("p", {}, word(design.isMirrored ? "design-how-mirrored" : "design-how")),
      canClose(design) && mainButton(word("design-close"), () => editor.close(), "solved"),
      !app.isKiosk && !canClose(design) && html("p", {}, word("design-or-file")),
      !app.isKiosk && !canClose(design) && button(word("design-open"), () => chooser.click(), "open-file"),
    );
  }

  /** The design stays as it is until the file has been read, and a copy of it then stays on the shelf. @param {File} file */
  async #open(file) {
    const bytes = await bytesOf(file, (text) => this.#fault.replaceChildren(`${file.name}: ${text}`));
    if (!bytes) return;
    this.#fault.replaceChildren();
    let before = /** @type {Design | null} */ (this.editor.design);
    this.#check(
      /\.toml$/i.test(file.name) ? "check-target" : "check-drawing",
      bytes,
      file.name,
      (outline) => {
        if (before) {
          if (canClose(before)) this.#keepCopy(before);
          this.#past.push(before);
          this.#future = [];
          before = null;
        }
        const place = fitting(outline);
        const rounded = (/** @type {Point} */ point) =>
          /** @type {Point} */ (place(point).map((value) => +value.toFixed(6)));
        const design = { ...BLANK, rings: outline.map((ring) => ring.map(rounded)), isOpen: false };
        this.#keep(design);
        this.#draw(design);
        return place;
      },
    );
  }

  /** @param {Design} design */
  #keepCopy(design) {
    const copy = designAddress(uniqueName());
    this.#keep(design, copy);
    this.app.shelf.put(copy, this.#title);
  }

  /**
   * `adopt` is shown the outline that the engine read, and gives the map from there to the paper.
   * @type {(act: string, file: Uint8Array, name: string, adopt: (outline: Polygon[]) => (point: Point) => Point) => Promise<void>}
   */
  async #check(act, file, name, adopt) {
    const signal = this.nextSignal();
    /** @type {Findings | null} */
    let findings = null;
    let place = (/** @type {Point} */ point) => point;
    const onAnswer = (/** @type {Findings} */ answer) => {
      [findings, place] = [answer, adopt(answer.outline)];
      this.#showFindings(findings, place, true);
    };
    const onFault = (/** @type {string} */ text) =>
      this.#fault.replaceChildren(name ? `${name}: ${text}` : text);
    this.#showFindings(null, place, true);
    await ask({ job: "design", act }, { file, signal, onAnswer, onFault });
    if (signal.aborted) return;
    if (findings || !name) return this.#showFindings(findings, place, false);
    // The file was refused, so the screen goes back to the design that it had.
    const fault = this.#fault.textContent;
    this.#show(this.editor.design);
    this.#fault.textContent = fault;
  }

  /** @type {(findings: Findings | null, place: (point: Point) => Point, isBusy: boolean) => void} */
  #showFindings(findings, place, isBusy) {
    const { app, editor, closed } = this;
    const { verdict, proved, figure, figures = 0, suggestions = [], notes = [] } = findings ?? {};
    const offers = [...(figure ? [figure] : []), ...suggestions];
    const onPaper = (/** @type {Offer} */ offer) => offer.outline.map((ring) => ring.map(place));
    const entry = (/** @type {Offer} */ offer) => {
      const edit = () => this.#replace({ ...BLANK, rings: withinPaper(onPaper(offer)), isOpen: false });
      const open = () => showOffer(app, this.element, offer, { title: this.#title, edit, closed });
      return html(
        "li",
        {},
        offerCard(offer, open, () => editor.underlay(onPaper(offer))),
      );
    };
    editor.underlay(offers.slice(0, 1).flatMap(onPaper));
    const stop = () => {
      this.nextSignal();
      this.#showFindings(findings, place, false);
      const again = button(word("game-retry"), () => this.#show(editor.design));
      this.#report.append(html("p", {}, word("design-stopped")), again);
    };
    const heading = verdict ? word(`verdict-${verdict}`) : isBusy ? word("verdict-waiting") : "";
    const remarks = [...(verdict === "impossible" && findings ? [findings.reason] : []), ...notes];
    this.#fill(
      heading !== "" &&
        html("h2", { "data-verdict": verdict ?? null }, figure ? icon("solved") : null, heading),
      verdict ? html("p", {}, word(`verdict-${verdict}-why`)) : null,
      figure && !proved ? html("p", { class: "fault" }, word("verdict-doubt")) : null,
      figures > 1 && html("p", { class: "fault" }, word("verdict-several", { number: figures })),
      ...remarks.map((remark) => html("p", { class: "remark note", lang: "en" }, `${remark}.`)),
      offers.length > 0 && html("ul", { class: "cards" }, ...offers.map(entry)),
      isBusy &&
        html(
          "div",
          { class: "busy" },
          html("progress", { "aria-label": word("verdict-waiting") }),
          button(word("stop"), stop),
        ),
      !isBusy && html("p", { class: "remark" }, word(editor.isEditable ? "design-drag" : "design-fixed")),
    );
    this.#report.setAttribute("aria-busy", `${isBusy}`);
    if (!isBusy) announce(`${heading} ${word("verdict-figures", { number: offers.length })}`);
  }

  /** @param {Child[]} children */
  #fill(...children) {
    this.#report.removeAttribute("aria-busy");
    replaceKeepingFocus(this.#report, present(children), () =>
      this.editor.element.focus({ preventScroll: true }),
    );
  }
}

/** A figure may reach past the design that it stands for. @type {(rings: Polygon[]) => Polygon[]} */
function withinPaper(rings) {
  const isWithin = rings.flat(2).every((value) => value > 0.5 && value < SIDE - 0.5);
  const place = fitting(rings);
  return isWithin ? rings : rings.map((ring) => ring.map(place));
}

// A picture from the player's disk under a figure of their own. It can be moved and sized, and stays with the figure.

import { fileChooser, html } from "#dom";
import { minus, plus, times } from "#geometry";
import { button, mainButton, tool } from "#icons";
import { ARROWS, keyOf } from "#keyboard";
import { word } from "#words";

/** @import { Point } from "#geometry" */
/** @import { Picture } from "#shelf" */
/** @import { TableScreen } from "#table-screen" */

/** The longer side of a picture: in pixels as it is stored, since storage is small, and at first in the table's units. */
const STORED_PIXELS = 900;
const FIRST_SIZE = 2;
const KEY_STEP = 0.03;

export class Underlay {
  #image = html("img", { class: "underlay", alt: word("picture"), draggable: "false" });
  #chooser = fileChooser("image/*", (file) => this.#open(file));
  #isAdjusting = false;
  /** The pointer that drags it, and the way from there to its middle. @type {{ id: number, grip: Point } | null} */
  #drag = null;
  tool = tool("picture", () => (this.picture ? this.#adjust() : this.#chooser.click()));

  /**
   * @param {TableScreen} screen
   * @param {Picture | null} picture
   * @param {(picture: Picture | null) => void} keep
   */
  constructor(screen, picture, keep) {
    this.screen = screen;
    this.picture = picture;
    this.keep = () => keep(this.picture);
    const { board, hand } = screen;
    screen.element.append(this.#chooser);
    board.listeners.push(() => this.#draw());
    hand.listeners.push(() => hand.selected !== null && this.#finish());
    screen.game.listeners.push(() => this.#setAdjusting(false));
    board.table.addEventListener("pointerdown", (event) => this.#down(event));
    board.table.addEventListener("pointermove", (event) => {
      if (this.#drag?.id === event.pointerId)
        this.#change({ at: plus(board.pointOf(event), this.#drag.grip) });
    });
    board.table.addEventListener("lostpointercapture", () => {
      if (this.#drag) this.keep();
      this.#drag = null;
    });
    this.#image.addEventListener("keydown", (event) => {
      const arrow = ARROWS[keyOf(event)];
      if (!arrow || !this.picture) return;
      this.#change({ at: plus(this.picture.at, times(arrow, KEY_STEP)) });
      this.keep();
    });
    this.#draw();
  }

  /** @param {File} file */
  async #open(file) {
    const picture = await reduced(file).catch(() => null);
    if (!picture) return this.screen.message.say(word("picture-unreadable"));
    this.picture = picture;
    this.keep();
    this.#draw();
    this.#adjust();
  }

  #adjust() {
    const { message, hand } = this.screen;
    const slider = { type: "range", min: 0.3, max: 5, step: "any", value: this.picture?.width ?? 1 };
    const size = html("input", { ...slider, "aria-label": word("picture-size"), change: this.keep });
    size.addEventListener("input", () => this.#change({ width: size.valueAsNumber }));
    const remove = () => {
      this.picture = null;
      this.keep();
      this.#draw();
      this.#finish();
    };
    hand.select(null);
    this.#setAdjusting(true);
    const done = mainButton(word("done"), () => this.#finish());
    message.say(word("picture-move"), size, button(word("picture-remove"), remove), done);
    this.#image.focus({ preventScroll: true });
  }

  #finish() {
    if (this.#isAdjusting) this.screen.message.remark("");
    if (document.activeElement === this.#image) this.tool.focus();
    this.#setAdjusting(false);
  }

  /** @param {boolean} isAdjusting */
  #setAdjusting(isAdjusting) {
    this.#isAdjusting = isAdjusting;
    this.#image.tabIndex = isAdjusting ? 0 : -1;
    this.screen.board.table.classList.toggle("adjusting", isAdjusting);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const { board } = this.screen;
    if (!this.#isAdjusting || !this.picture) return;
    event.stopPropagation();
    board.table.setPointerCapture(event.pointerId);
    this.#drag = { id: event.pointerId, grip: minus(this.picture.at, board.pointOf(event)) };
  }

  /** @param {Partial<Picture>} change */
  #change(change) {
    this.picture &&= { ...this.picture, ...change };
    this.#draw();
  }

  #draw() {
    const [{ board }, image] = [this.screen, this.#image];
    if (!this.picture) return image.remove();
    const { source, at, width } = this.picture;
    if (!image.parentNode) {
      image.src = source;
      board.table.append(image);
    }
    const [x, y] = board.toPixels(at);
    Object.assign(image.style, { left: `${x}px`, top: `${y}px`, width: `${width * board.layout.scale}px` });
  }
}

/**
 * The file as a small JPEG. It is put on white, since a dark drawing on a clear ground would vanish at night.
 * @type {(file: File) => Promise<Picture>}
 */
async function reduced(file) {
  const image = html("img");
  // The page's policy allows only `data:` URLs.
  image.src = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(`${reader.result}`));
    reader.addEventListener("error", reject);
    reader.readAsDataURL(file);
  });
  await image.decode();
  // A drawing may have no size of its own.
  const sides = [image.naturalWidth || 1, image.naturalHeight || 1];
  const [width, height] = sides.map((side) => Math.ceil((STORED_PIXELS * side) / Math.max(...sides)));
  const canvas = html("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return {
    source: canvas.toDataURL("image/jpeg", 0.75),
    at: [0, 0],
    width: (FIRST_SIZE * width) / STORED_PIXELS,
  };
}

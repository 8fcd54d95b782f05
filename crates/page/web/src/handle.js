// The knob that turns the chosen piece, and the button beside it that flips it.

import { html } from "#dom";
import { boxHolds, clamp, dot, grown, minus, plus, rotated, times } from "#geometry";
import { icon } from "#icons";
import { placed } from "#pose";
import { inTray } from "#position";
import { word } from "#words";

/** @import { Point } from "#geometry" */
/** @import { Hand } from "#hand" */

/** In pixels: from the piece to the knob, the shortest stalk, from the knob to the button, and their radius. */
const CLEARANCE = 38;
const SHORTEST = 60;
const SPACING = 50;
const RADIUS = 22;

export class Handle {
  // Keys and the toolbar do the same, so these are for pointers alone.
  knob = html("div", { class: "knob", "data-handle": "turn", title: word("turn") }, icon("turn-right"));
  flipper = html("div", { class: "knob flipper", "data-handle": "flip", title: word("flip") }, icon("flip"));
  #stalk = html("div", { class: "stalk" });
  element = html(
    "div",
    { class: "handle", "aria-hidden": "true", hidden: true },
    this.#stalk,
    this.knob,
    this.flipper,
  );
  /** The stalk's angle from the piece's own upright. It is kept during a turn. */
  #bearing = 0;
  isTurning = false;

  /** @param {Hand} hand */
  constructor(hand) {
    this.hand = hand;
    this.flipper.hidden = !hand.game.task.set.mayFlip;
  }

  draw() {
    const { selected, held, board, game, isArmed } = this.hand;
    const isHidden =
      selected === null || isArmed || (held ? !this.isTurning : game.position[selected].state === "tray");
    if (this.element.hidden !== isHidden) this.element.hidden = isHidden;
    if (isHidden) return;
    const { outline } = game.task.set.pieces[selected];
    const { zoom } = board.layout;
    const pose = held ?? board.poseOf(selected);
    const centre = board.toPixels(pose.at);
    const corners = placed(outline, pose).map((corner) => minus(board.toPixels(corner), centre));
    const upright = (pose.angle - inTray(outline).angle) * (pose.flipped ? -1 : 1);
    const at = (/** @type {number} */ bearing) => {
      const direction = rotated([0, -1], upright + bearing);
      const length = Math.max(
        SHORTEST * zoom,
        CLEARANCE * zoom + Math.max(...corners.map((corner) => dot(corner, direction))),
      );
      const knob = plus(centre, times(direction, length));
      return [knob, plus(knob, times(rotated(direction, Math.PI / 2), SPACING * zoom))];
    };
    const room = grown(board.layout.table, -RADIUS * zoom);
    if (!this.isTurning) {
      const bearings = [0, 4, 1, 7, 3, 5, 2, 6].map((eighths) => (eighths * Math.PI) / 4);
      this.#bearing = bearings.find((bearing) => at(bearing).every((point) => boxHolds(room, point))) ?? 0;
    }
    /** @type {(point: Point) => Point} */
    const inRoom = ([x, y]) => [
      clamp(x, room.left, room.left + room.width),
      clamp(y, room.top, room.top + room.height),
    ];
    const [knob, flipper] = at(this.#bearing).map(inRoom);
    const [x, y] = minus(knob, centre);
    this.knob.style.translate = `${knob[0]}px ${knob[1]}px`;
    this.flipper.style.translate = `${flipper[0]}px ${flipper[1]}px`;
    this.#stalk.style.width = `${Math.hypot(x, y)}px`;
    this.#stalk.style.transform = `translate(${centre[0]}px,${centre[1]}px) rotate(${Math.atan2(y, x)}rad)`;
  }
}

// Mouse, pen and touch: dragging, turning by the knob, two fingers or the wheel, and tap-to-place.

import { angleBetween, distance, minus, plus, times } from "#geometry";
import { TURN_STEP } from "#hand";
import { turned } from "#pose";

/** @import { Point } from "#geometry" */
/** @import { Hand } from "#hand" */
/** @import { Handle } from "#handle" */

/**
 * One press, from its start to its release. `grip` runs from the pointer to the centroid of the piece it is on.
 * @typedef {{ id: number, start: Point, point: Point, piece: number | null, grip: Point, hasMoved: boolean,
 *   second: { id: number, point: Point } | null }} Press
 */

/** In pixels: how far a tap may wander, and how far a mouse and a finger may miss a piece. */
const TAP_WANDER = 5;
const MOUSE_SLACK = 8;
const FINGER_SLACK = 20;
const WHEEL_STEP = 50;

export class Pointer {
  /** @type {Press | null} */
  #press = null;
  #wheel = 0;

  /**
   * @param {Hand} hand
   * @param {Handle} handle
   */
  constructor(hand, handle) {
    this.hand = hand;
    this.handle = handle;
    this.board = hand.board;
    const { element } = hand.board;
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#up(event));
    element.addEventListener("pointercancel", (event) => this.#up(event));
    element.addEventListener("wheel", (event) => this.#scroll(event), { passive: false });
    element.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const { hand, board, handle } = this;
    if (event.button !== 0 || (event.target instanceof Element && event.target.closest("button, a"))) return;
    // The browser would move the focus to whatever box lies under the pointer.
    event.preventDefault();
    board.element.setPointerCapture(event.pointerId);
    const point = board.pointOf(event);
    if (this.#press && !event.isPrimary) {
      this.#press.second ??= { id: event.pointerId, point };
      return;
    }
    const isOn = (/** @type {Element} */ control) =>
      event.target instanceof Node && control.contains(event.target);
    this.#press = null;
    if (isOn(handle.flipper)) return hand.flip();

    hand.drop();
    hand.isKeyed = false;
    handle.isTurning = isOn(handle.knob);
    const isPlacing = hand.isArmed && !board.isInTray(point);
    const slack = isPlacing ? 0 : event.pointerType === "touch" ? FINGER_SLACK : MOUSE_SLACK;
    const piece = handle.isTurning ? hand.selected : board.pieceAt(point, slack);
    /** @type {Point} */
    const grip =
      piece === null ? [0, 0] : times(minus(board.poseOf(piece).at, point), 1 / board.sizeOf(piece));
    this.#press = { id: event.pointerId, start: point, point, piece, grip, hasMoved: false, second: null };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [press, { hand, board, handle }] = [this.#press, this];
    const point = board.pointOf(event);
    if (!press || press.piece === null || ![press.id, press.second?.id].includes(event.pointerId)) return;
    const { second, point: before } = press;
    if (!press.hasMoved) {
      if (!second && distance(point, press.start) * board.layout.scale < TAP_WANDER) return;
      press.hasMoved = true;
      this.#choose(press.piece, false);
    } else if (!hand.held) return;

    const pose = hand.held ?? board.poseOf(press.piece);
    if (event.pointerId === press.id) press.point = point;
    if (handle.isTurning)
      return hand.hold(turned(pose, angleBetween(minus(before, pose.at), minus(press.point, pose.at))));

    let turn = 0;
    if (second) {
      const span = minus(second.point, before);
      if (event.pointerId === second.id) second.point = point;
      turn = angleBetween(span, minus(second.point, press.point));
    }
    hand.hold({ ...turned(pose, turn), at: plus(press.point, press.grip) });
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const [press, { hand, handle }] = [this.#press, this];
    if (press?.second?.id === event.pointerId) press.second = null;
    if (press?.id !== event.pointerId) return;
    const wasOnKnob = handle.isTurning;
    this.#press = null;
    handle.isTurning = false;
    if (press.hasMoved) hand.drop();
    else if (event.type === "pointercancel") hand.cancel();
    else if (wasOnKnob) hand.turn(TURN_STEP);
    else if (press.piece !== null)
      this.#choose(press.piece, !(hand.isArmed && hand.selected === press.piece));
    else if (hand.isArmed) hand.putAt(this.board.pointOf(event));
    else hand.select(null);
  }

  /**
   * @param {number} piece
   * @param {boolean} isArmed
   */
  #choose(piece, isArmed) {
    this.board.pieces[piece].focus({ preventScroll: true });
    this.hand.select(piece, isArmed);
  }

  /** @param {WheelEvent} event */
  #scroll(event) {
    const { hand, board } = this;
    const piece = hand.held
      ? hand.selected
      : (hand.selected ?? board.pieceAt(board.pointOf(event), MOUSE_SLACK));
    if (piece === null || event.ctrlKey) return;
    event.preventDefault();
    this.#wheel += event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_STEP;
    if (Math.abs(this.#wheel) < WHEEL_STEP) return;
    if (piece !== hand.selected) this.#choose(piece, false);
    hand.turn(Math.sign(this.#wheel) * TURN_STEP);
    this.#wheel = 0;
  }
}

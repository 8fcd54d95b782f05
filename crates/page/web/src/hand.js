// What the player does to one piece, whether by pointer, key or button.

import { radians } from "#geometry";
import { turned, turnedOver } from "#pose";
import { dropped, inTray, landing, reachAt, settled, withPiece } from "#position";

/** @import { Board } from "#board" */
/** @import { Game } from "#game" */
/** @import { Point } from "#geometry" */
/** @import { Pose } from "#pose" */
/** @import { Position } from "#position" */

export const TURN_STEP = radians(15);
/** Snapping costs more than moving, so the preview is not worked out for every frame. */
const PREVIEW_MILLISECONDS = 90;

export class Hand {
  /** The piece that keys and buttons act on. @type {number | null} */
  selected = null;
  /** Its pose while it is off the table. @type {Pose | null} */
  held = null;
  /** Whether it was tapped, so that the next tap places it. */
  isArmed = false;
  /** Whether keys lifted it, rather than a pointer. */
  isKeyed = false;
  /** Where it was last put. Steps turn it about here, so that snaps on the way do not carry it off. @type {Point | null} */
  #put = null;
  /** @type {number | null} */
  #previewTimer = null;
  /** @type {(() => void)[]} */
  listeners = [];

  /**
   * @param {Game} game
   * @param {Board} board
   */
  constructor(game, board) {
    this.game = game;
    this.board = board;
    game.listeners.push(({ kind }) => {
      if (kind === "move") return;
      this.held = null;
      this.select(null);
    });
  }

  get #reach() {
    return reachAt(this.board.layout.scale);
  }

  /** Where a piece in the hand would land. */
  get landing() {
    const { selected, held, game } = this;
    if (selected === null || !held) return null;
    if (this.board.isInTray(held.at)) return inTray(game.task.set.pieces[selected].outline);
    return landing(
      game.task,
      game.position,
      selected,
      this.board.within(this.board.layout.table, selected, held),
      this.#reach,
    );
  }

  /**
   * @param {number | null} index
   * @param {boolean} isArmed
   */
  select(index, isArmed = false) {
    if (index !== this.selected) {
      this.drop();
      this.#put = null;
    }
    this.selected = index;
    this.isArmed = isArmed;
    if (index !== null) this.board.raise(index);
    this.#changed();
  }

  /** @param {Pose} pose */
  hold(pose) {
    if (this.selected === null) return;
    this.held = this.board.within(this.board.layout.stage, this.selected, pose);
    this.isArmed = false;
    this.board.hold(this.selected, this.held);
    this.#previewTimer ??= setTimeout(() => this.#preview(), PREVIEW_MILLISECONDS);
    this.#changed();
  }

  #preview() {
    this.#previewTimer = null;
    const { selected, landing } = this;
    if (selected !== null && landing) this.board.preview(selected, landing);
  }

  drop() {
    if (this.held) this.putAt(this.held.at);
  }

  /** Leaves the piece where it was before it was lifted. */
  cancel() {
    this.held = null;
    this.isArmed = false;
    this.board.show(this.game.position);
    this.#changed();
  }

  /** @param {Point} at */
  putAt(at) {
    if (this.selected === null) return;
    if (this.board.isInTray(at)) this.putAway();
    else
      this.#lay(this.selected, { ...(this.held ?? this.board.poseOf(this.selected)), at }, this.#reach.angle);
  }

  putAway() {
    const { selected, game } = this;
    if (selected === null) return;
    const position = withPiece(game.position, selected, inTray(game.task.set.pieces[selected].outline));
    this.#finish(selected, null, game.task.rings ? position : settled(game.task, position, this.#reach));
  }

  /** @param {number} turn */
  turn(turn) {
    // Snapping may add half a step, and so never takes a step back.
    this.#adjust((pose) => turned(pose, turn), TURN_STEP * 0.51);
  }

  flip() {
    if (this.game.task.set.mayFlip) this.#adjust(turnedOver, this.#reach.angle);
  }

  /**
   * @param {(pose: Pose) => Pose} change
   * @param {number} angle How far snapping may then turn the piece.
   */
  #adjust(change, angle) {
    const { selected, held, game } = this;
    if (selected === null) return;
    const placement = game.position[selected];
    if (held) this.hold(change(held));
    else if (placement.state === "tray") {
      game.play(withPiece(game.position, selected, { ...change(placement), state: "tray" }), {
        kind: "move",
        piece: selected,
      });
    } else
      this.#lay(selected, change({ ...placement, at: this.#put ?? this.board.poseOf(selected).at }), angle);
  }

  /**
   * @param {number} index
   * @param {Pose} pose
   * @param {number} angle
   */
  #lay(index, pose, angle) {
    const { task, position } = this.game;
    const onTable = this.board.within(this.board.layout.table, index, pose);
    this.#finish(index, pose.at, dropped(task, position, index, onTable, { ...this.#reach, angle }));
  }

  /**
   * @param {number} piece
   * @param {Point | null} put
   * @param {Position} position
   */
  #finish(piece, put, position) {
    this.held = null;
    this.isArmed = false;
    this.#put = put;
    this.game.play(position, { kind: "move", piece });
    this.#changed();
  }

  #changed() {
    for (const [index, piece] of this.board.pieces.entries())
      piece.classList.toggle("selected", index === this.selected);
    for (const listener of this.listeners) listener();
  }
}

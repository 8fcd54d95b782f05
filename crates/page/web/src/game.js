// A position with its undo and redo.

import { checked, startPosition } from "#position";

/** @import { Position, Task } from "#position" */

/**
 * What made a position: the player's `move` of one piece, a `restart`, `help` that lifted or laid pieces, the whole
 * `answer`, or a step through the `history`.
 * @typedef {{ kind: "move" | "restart" | "help" | "answer" | "history", piece?: number }} Cause
 */

export class Game {
  /** @type {Position[]} */
  future = [];
  /** @type {((cause: Cause) => void)[]} */
  listeners = [];

  /**
   * @param {Task} task
   * @param {Position[]} positions Those so far, ending with the present one.
   */
  constructor(task, positions) {
    this.task = task;
    this.past = positions.map((position) => checked(task, position));
    this.position = this.past.pop() ?? startPosition(task.set);
  }

  /**
   * @param {Position} position
   * @param {Cause} cause
   */
  play(position, cause) {
    if (JSON.stringify(position) !== JSON.stringify(this.position)) {
      this.past.push(this.position);
      this.future = [];
    }
    this.#become(position, cause);
  }

  restart() {
    this.play(startPosition(this.task.set), { kind: "restart" });
  }

  undo() {
    this.#step(this.past, this.future);
  }

  redo() {
    this.#step(this.future, this.past);
  }

  /**
   * @param {Position[]} from
   * @param {Position[]} to
   */
  #step(from, to) {
    const position = from.pop();
    if (!position) return;
    to.push(this.position);
    this.#become(position, { kind: "history" });
  }

  /**
   * @param {Position} position
   * @param {Cause} cause
   */
  #become(position, cause) {
    this.position = position;
    for (const listener of this.listeners) listener(cause);
  }
}

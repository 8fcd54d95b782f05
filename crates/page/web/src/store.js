// The progress on each figure, and the form in which it is stored.

import { isSound } from "#pose";
import { countOnTable } from "#position";

/** @import { PieceSet } from "#data" */
/** @import { History } from "#game" */
/** @import { Placement, Position } from "#position" */
/** @import { Records } from "#records" */

/**
 * `found` has the numbers of the solutions found, in that order. A figure whose solutions have no numbers has found
 * `[1]` once it is solved. `stamp` is new whenever the history is.
 * @typedef {History & { found: number[], stamp: string }} Progress
 * @typedef {{ key: string, count?: number | null }} Subject
 */
/**
 * `steps` has the positions and then the last `undone` ones, with null for a piece that lies as in the step before.
 * @typedef {{ steps: (Placement | null)[][], undone: number, found: number[], stamp: string }} Stored
 */

/** How many steps of undo, and of redo, outlive a reload. */
const KEPT_STEPS = 100;

export class Store {
  /**
   * @param {PieceSet} set
   * @param {Records} records
   */
  constructor(set, records) {
    this.set = set;
    this.records = records;
  }

  /** All local files share one storage in some browsers, so a name tells sets apart. @param {string} path */
  nameOf(path, version = 2) {
    return `stomakhion/${version}/${this.set.key}/${path}`;
  }

  /** @type {(subject: Subject) => Progress} */
  load(subject) {
    const [first, second] = this.#names(subject);
    const parse = (/** @type {Stored} */ stored) => this.#unpacked(stored, subject);
    // Pages of the first version may still be in use. They delete what they cannot read, so they keep their own name.
    const old = this.records.read(first, ({ positions, found }) =>
      parse({ steps: positions, undone: 0, found, stamp: "" }),
    );
    const progress = this.records.read(second, parse) ?? old;
    if (!progress) return { positions: [], future: [], found: [], stamp: "" };
    return { ...progress, found: [...new Set([...(old?.found ?? []), ...progress.found])] };
  }

  /** @type {(subject: Subject, change: Partial<Progress>) => void} */
  save(subject, change) {
    const { positions, future, found, stamp } = { ...this.load(subject), ...change };
    const undone = future.slice(-KEPT_STEPS).reverse();
    const steps = [...shortened(positions), ...undone].map((position, step, all) =>
      position.map((placement, piece) => (placement === all[step - 1]?.[piece] ? null : placement)),
    );
    this.records.write(this.#names(subject)[1], { steps, undone: undone.length, found, stamp });
  }

  /** @param {Subject} subject */
  remove(subject) {
    for (const name of this.#names(subject)) this.records.remove(name);
  }

  /** @param {Subject} subject */
  #names({ key, count }) {
    return [1, 2].map((version) => this.nameOf(`${key}/${count ?? ""}`, version));
  }

  /** @type {(stored: Stored, subject: Subject) => Progress | null} */
  #unpacked({ steps, undone, found, stamp }, { count }) {
    const { pieces, mayFlip } = this.set;
    /** @type {(placement: Placement | null, step: number) => boolean} */
    const isPlacement = (placement, step) =>
      placement === null
        ? step > 0
        : isSound(placement, mayFlip) &&
          isSound(placement.aim ?? placement, mayFlip) &&
          (placement.isGiven ? ["firm"] : ["tray", "loose", "firm"]).includes(placement.state);
    /** @type {(number: number, least: number, most: number) => boolean} */
    const isFrom = (number, least, most) => Number.isInteger(number) && number >= least && number <= most;
    const isWhole =
      steps.every(
        (all, step) => all.length === pieces.length && all.every((one) => isPlacement(one, step)),
      ) &&
      found.every((number) => isFrom(number, 1, count ?? 1)) &&
      isFrom(undone, 0, Math.max(0, steps.length - 1)) &&
      typeof stamp === "string";
    if (!isWhole) return null;

    /** @type {Position[]} */
    const positions = [];
    for (const [step, placements] of steps.entries())
      positions.push(placements.map((placement, piece) => placement ?? positions[step - 1][piece]));
    const future = positions.splice(positions.length - undone).reverse();
    return { positions, future, found, stamp };
  }
}

/**
 * The last positions, after the fullest of the earlier ones. So no run of small moves loses the most work done.
 * @type {(positions: Position[]) => Position[]}
 */
function shortened(positions) {
  const earlier = positions.slice(0, -KEPT_STEPS);
  const most = Math.max(...earlier.map(countOnTable));
  const fullest = earlier.filter((position) => countOnTable(position) === most).slice(-1);
  return [...fullest, ...positions.slice(-KEPT_STEPS)];
}

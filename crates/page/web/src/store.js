// Progress, kept in the browser's storage where that is allowed, and in memory always.

import { isSound } from "#pose";

/** @import { Figure, PieceSet } from "#data" */
/** @import { Placement, Position } from "#position" */

/**
 * The last positions, ending with the present one, and the numbers of the solutions found, in that order. A figure
 * whose solutions have no numbers has found `[1]` once it is solved.
 * @typedef {{ positions: Position[], found: number[] }} Progress
 * @typedef {Pick<Figure, "key" | "count">} Subject
 */

/** How many positions outlive a reload, so that undo does too. */
const KEPT_POSITIONS = 8;

export class Store {
  /** @type {Map<string, Progress>} */
  #memory = new Map();
  #wasRefused = false;

  /**
   * @param {PieceSet} set
   * @param {(() => Pick<Storage, "getItem" | "setItem" | "removeItem">) | null} storage Even asking for it may throw.
   * @param {(fault: "store-refused" | "store-damaged") => void} report
   */
  constructor(set, storage, report) {
    this.set = set;
    this.storage = storage;
    this.report = report;
  }

  /** @type {(subject: Subject) => Progress} */
  load(subject) {
    const remembered = this.#memory.get(subject.key) ?? { positions: [], found: [] };
    const text = this.#use((storage) => storage.getItem(this.#name(subject)));
    if (!text) return remembered;
    const stored = this.#parse(text, subject);
    if (!stored) {
      this.#use((storage) => storage.removeItem(this.#name(subject)));
      this.report("store-damaged");
      return remembered;
    }
    // Another tab may have found solutions meanwhile.
    return {
      positions: this.#memory.has(subject.key) ? remembered.positions : stored.positions,
      found: [...new Set([...stored.found, ...remembered.found])],
    };
  }

  /** @type {(subject: Subject, change: Partial<Progress>) => void} */
  save(subject, change) {
    const { positions, found } = { ...this.load(subject), ...change };
    this.#memory.set(subject.key, { positions, found });
    const text = JSON.stringify({ positions: positions.slice(-KEPT_POSITIONS), found });
    this.#use((storage) => storage.setItem(this.#name(subject), text));
  }

  forget() {
    this.#memory.clear();
  }

  /**
   * All local files share one storage in some browsers, so the name tells sets and silhouettes apart.
   * @param {Subject} subject
   */
  #name({ key, count }) {
    return `stomakhion/1/${this.set.key}/${key}/${count ?? ""}`;
  }

  /**
   * @template T
   * @param {(storage: Pick<Storage, "getItem" | "setItem" | "removeItem">) => T} work
   */
  #use(work) {
    try {
      return this.storage && work(this.storage());
    } catch {
      if (!this.#wasRefused) this.report("store-refused");
      this.#wasRefused = true;
      return null;
    }
  }

  /**
   * @param {string} text
   * @param {Subject} subject
   */
  #parse(text, { count }) {
    const { pieces, mayFlip } = this.set;
    /** @type {(placement: Placement) => boolean} */
    const isPlacement = (placement) =>
      isSound(placement, mayFlip) &&
      isSound(placement.aim ?? placement, mayFlip) &&
      ["tray", "loose", "firm"].includes(placement.state);
    const isPosition = (/** @type {Position} */ position) =>
      position.length === pieces.length && position.every(isPlacement);
    const isNumber = (/** @type {number} */ number) =>
      Number.isInteger(number) && number >= 1 && number <= (count ?? 1);
    try {
      /** @type {Progress} */
      const progress = JSON.parse(text);
      return progress.positions.every(isPosition) && progress.found.every(isNumber) ? progress : null;
    } catch {
      return null;
    }
  }
}

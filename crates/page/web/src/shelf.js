// The player's own figures and challenges, which stay until they are deleted. Each is a record of its own, so that two
// tabs cannot overwrite each other's.

import { uniqueName } from "#data";
import { countOnTable } from "#position";
import { ownFigure } from "#route";

/** @import { Point } from "#geometry" */
/** @import { Position } from "#position" */
/** @import { Store } from "#store" */

/**
 * Whatever a route opens can stand on the shelf. Its progress is stored under `key`.
 * @typedef {{ key: string, route: string }} Address
 * @typedef {Address & { title: string, added: number }} Item
 */
/**
 * A picture under a figure, as a `data:` URL. Its middle and its width are in the table's units.
 * @typedef {{ source: string, at: Point, width: number }} Picture
 */

export class Shelf {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.records = store.records;
  }

  /** The newest comes first. */
  items() {
    const prefix = this.store.nameOf("shelf/");
    const items = this.records.names(prefix).flatMap((name) => this.item(name.slice(prefix.length)) ?? []);
    // The first version had one figure of one's own, and no shelf.
    const first = ownFigure("");
    const isLaid = this.store.load(first).positions.some(countOnTable);
    if (isLaid && !this.item(first.key)) items.push({ ...first, title: "", added: 0 });
    return items.sort((a, b) => b.added - a.added);
  }

  /** @type {(key: string) => Item | null} */
  item(key) {
    return this.records.read(this.store.nameOf(`shelf/${key}`), ({ route, title, added }) =>
      typeof route === "string" && typeof title === "string" && Number.isFinite(added)
        ? { key, route, title, added }
        : null,
    );
  }

  /**
   * Puts it on the shelf, if it is not there. Without a `title` it keeps any that it has.
   * @type {(address: Address, title?: string) => void}
   */
  put({ key, route }, title) {
    const old = this.item(key);
    if (old && (title ?? old.title) === old.title) return;
    const item = { route, title: title ?? "", added: old?.added ?? Date.now() };
    this.records.write(this.store.nameOf(`shelf/${key}`), item);
  }

  /** Adds a figure of one's own. @type {(position: Position, title: string) => Address} */
  add(position, title) {
    const address = ownFigure(uniqueName());
    this.store.save(address, { positions: [position] });
    this.put(address, title);
    return address;
  }

  /** @param {string} key */
  remove(key) {
    this.store.remove({ key });
    this.setPicture(key, null);
    for (const kind of ["contents", "shelf"]) this.records.remove(this.store.nameOf(`${kind}/${key}`));
  }

  /**
   * What the studio keeps under a key: a design or a game.
   * @template T
   * @param {string} key
   * @param {(value: any) => T | null} parse
   */
  contents(key, parse) {
    return this.records.read(this.store.nameOf(`contents/${key}`), parse);
  }

  /** @type {(key: string, contents: unknown) => void} */
  setContents(key, contents) {
    this.records.write(this.store.nameOf(`contents/${key}`), contents);
  }

  /** @type {(key: string) => Picture | null} */
  picture(key) {
    return this.records.read(this.store.nameOf(`picture/${key}`), ({ source, at: [x, y], width }) =>
      source.startsWith("data:image/") && [x, y, width].every(Number.isFinite)
        ? { source, at: [x, y], width }
        : null,
    );
  }

  /** @type {(key: string, picture: Picture | null) => void} */
  setPicture(key, picture) {
    const name = this.store.nameOf(`picture/${key}`);
    if (picture) this.records.write(name, picture);
    else this.records.remove(name);
  }
}

// Help, on request: whether a position can be finished, a hint, and the answer.

import { announce } from "#dom";
import { button } from "#icons";
import { placed } from "#pose";
import { inTray, reachAt, settled, withPiece } from "#position";
import { nearestCompletion, nextPiece } from "#solutions";
import { word } from "#words";

/** @import { Figure } from "#data" */
/** @import { Position } from "#position" */
/** @import { TableScreen } from "#table-screen" */

export class Help {
  /**
   * @param {TableScreen} screen
   * @param {Figure} figure
   */
  constructor(screen, figure) {
    this.screen = screen;
    this.game = screen.game;
    this.set = screen.game.task.set;
    this.figure = figure;
  }

  #completion() {
    this.screen.hand.select(null);
    return nearestCompletion(this.set, this.figure, this.game.position);
  }

  ask() {
    if (this.#completion().toLift.length === 0) return this.screen.say(word("can-finish"));
    // Only a full list of the solutions can say no.
    const verdict = word(this.figure.count === null ? "not-known" : "cannot-finish");
    this.screen.say(
      verdict,
      button(word("hint"), () => this.hint(), "hint"),
    );
  }

  hint() {
    const { game, set, screen } = this;
    const completion = this.#completion();
    const { toLift, poses } = completion;
    if (toLift.length > 0) {
      const lift = () =>
        game.play(
          game.position.map((old, i) => (toLift.includes(i) ? inTray(set.pieces[i].outline) : old)),
          { kind: "help" },
        );
      screen.board.mark(toLift);
      return this.#offer(
        word(this.figure.count === null ? "lift-unsure" : "lift"),
        toLift,
        word("lift-them"),
        lift,
      );
    }
    const piece = nextPiece(set, this.figure, game.position, completion);
    if (piece === undefined) return screen.say(word("won"));
    const lay = () => {
      const position = withPiece(game.position, piece, { ...poses[piece], state: "firm" });
      game.play(settled(game.task, position, reachAt(screen.board.layout.scale)), { kind: "help", piece });
    };
    screen.board.mark([piece], placed(set.pieces[piece].outline, poses[piece]));
    this.#offer(word("hint-place"), [piece], word("hint-lay"), lay);
  }

  answer() {
    /** @type {Position} */
    const position = this.#completion().poses.map((pose) => ({ ...pose, state: "firm" }));
    this.game.play(position, { kind: "answer" });
  }

  /**
   * @param {string} text
   * @param {number[]} pieces
   * @param {string} label
   * @param {() => void} act
   */
  #offer(text, pieces, label, act) {
    const control = button(label, act, undefined, true);
    this.screen.say(text, control);
    control.focus();
    announce(
      `${text} ${word("marked", { names: pieces.map((piece) => this.set.pieces[piece].name).join(", ") })}`,
    );
  }
}

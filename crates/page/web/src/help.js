// Help, on request: whether a position can be finished, a hint, and the answer.

import { announce } from "#dom";
import { misfit } from "#geometry";
import { button, mainButton } from "#icons";
import { placed, posesOnto } from "#pose";
import { isHatched, isLaid, polygonsOf, reachAt, settled, withPiece, withPutAway } from "#position";
import { overlap } from "#snap";
import { FIRM_MISFIT, nearestCompletion, nextPiece } from "#solutions";
import { word } from "#words";

/** @import { Figure } from "#data" */
/** @import { Cause } from "#game" */
/** @import { Polygon } from "#geometry" */
/** @import { Pose } from "#pose" */
/** @import { Position } from "#position" */
/** @import { TableScreen } from "#table-screen" */

/** @typedef {{ piece: number, pose: Pose, place: Polygon }} Hint */

export class Help {
  /** It stays until its place is filled. @type {Hint | null} */
  #hint = null;

  /**
   * @param {TableScreen} screen
   * @param {Figure} figure
   */
  constructor(screen, figure) {
    this.screen = screen;
    this.game = screen.game;
    this.set = screen.game.task.set;
    this.figure = figure;
    this.game.listeners.push((cause) => this.#follow(cause));
  }

  #completion(position = this.game.position) {
    return nearestCompletion(this.set, this.figure, position);
  }

  /** Puts down what is in the hand. Whether anything is then left to help with. */
  #begin() {
    const { hand, board, message } = this.screen;
    hand.select(null);
    const isComplete = board.statuses.every(isLaid);
    if (isComplete) message.say(word("free-complete"));
    return !isComplete;
  }

  ask() {
    if (!this.#begin()) return;
    const { board, message } = this.screen;
    const hint = button(word("hint"), () => this.hint(), "hint");
    if (board.statuses.some(isHatched)) message.say(word("not-while-hatched"), hint);
    else if (this.#completion().toLift.length === 0) message.say(word("can-finish"));
    // Only a full list of the solutions can say no.
    else message.say(word(this.figure.count === null ? "not-known" : "cannot-finish"), hint);
  }

  hint() {
    if (!this.#begin()) return;
    const { game, set, figure } = this;
    const old = this.#hint;
    if (old) {
      const { toLift } = this.#completion(
        withPiece(game.position, old.piece, { ...old.pose, state: "firm" }),
      );
      if (toLift.length === 0) return this.#offer(this.#show(old), [old.piece]);
    }
    const completion = this.#completion();
    // The piece of a hint is on its way to its place. So may one be that has not clicked in anywhere.
    const [only, ...others] = completion.toLift;
    const isOnItsWay = others.length === 0 && (only === old?.piece || game.position[only]?.state === "loose");
    if (only !== undefined && !isOnItsWay) return this.#askToLift(completion.toLift);
    const piece = only ?? nextPiece(set, figure, game.position, completion);
    const pose = completion.poses[piece];
    this.#hint = { piece, pose, place: placed(set.pieces[piece].outline, pose) };
    this.#offer(this.#show(this.#hint), [piece]);
  }

  answer() {
    this.screen.hand.select(null);
    const { poses, number } = this.#completion();
    /** @type {Position} */
    const position = this.game.position.map((old, piece) =>
      old.isGiven ? old : { ...poses[piece], state: "firm", shown: number ?? 0 },
    );
    this.game.play(position, { kind: "answer" });
  }

  /** @param {Cause} cause */
  #follow({ kind }) {
    const { board } = this.screen;
    const hint = this.#hint;
    const isOver = kind === "restart" || kind === "resume" || board.statuses.every(isLaid);
    if (hint && !isOver && this.#isOpen(hint)) return void this.#show(hint);
    this.#hint = null;
    board.mark([]);
  }

  /** Whether neither its piece nor a twin is in its place. Undo may also bring back given pieces. @param {Hint} hint */
  #isOpen({ piece, place }) {
    const { position } = this.game;
    return polygonsOf(this.set, position).every((polygon, other) => {
      if (position[other].isGiven) return other !== piece && !overlap(polygon, place);
      const isAlike = this.set.pieces[other].ownColour === this.set.pieces[piece].ownColour;
      return position[other].state === "tray" || !isAlike || misfit(polygon, place) > FIRM_MISFIT;
    });
  }

  /** @param {Hint} hint */
  #show(hint) {
    const { piece, place } = hint;
    const { board, message } = this.screen;
    const poses = posesOnto(this.set.pieces[piece].outline, place, this.set.mayFlip);
    const isRightWayUp = poses.some(({ flipped }) => flipped === this.game.position[piece].flipped);
    const text = word(isRightWayUp ? "hint-place" : "hint-flip");
    const control = mainButton(word("hint-lay"), () => this.#lay(hint));
    board.mark([piece], place);
    message.show(text, control);
    return { text, control };
  }

  /** Any piece that has been laid in the way since goes back to the tray. @param {Hint} hint */
  #lay({ piece, pose, place }) {
    const { game, set, screen } = this;
    const inTheWay = polygonsOf(set, game.position).flatMap((polygon, other) =>
      game.position[other].state === "firm" && overlap(polygon, place) ? [other] : [],
    );
    const position = withPiece(withPutAway(set, game.position, inTheWay), piece, { ...pose, state: "firm" });
    game.play(settled(game.task, position, reachAt(screen.board.layout.scale)), { kind: "help", piece });
  }

  /** The outline of a hint stays, and its piece is not among those to lift. @param {number[]} toLift */
  #askToLift(toLift) {
    const { game, set, screen } = this;
    const pieces = toLift.filter((piece) => piece !== this.#hint?.piece);
    const lift = () => game.play(withPutAway(set, game.position, pieces), { kind: "help" });
    const text = word(this.figure.count === null ? "lift-unsure" : "lift");
    const control = mainButton(word("lift-them"), lift);
    screen.board.mark(pieces, this.#hint?.place);
    screen.message.show(text, control);
    this.#offer({ text, control }, pieces);
  }

  /** @type {(shown: { text: string, control: HTMLElement }, pieces: number[]) => void} */
  #offer({ text, control }, pieces) {
    control.focus();
    const names = pieces.map((piece) => this.set.pieces[piece].name).join(", ");
    announce(`${text} ${word("marked", { names })}`);
  }
}

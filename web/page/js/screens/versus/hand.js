// The player's falling pair. Where it may go, with every kick, is a table that the routes give; here are only the times.

import { placementOf } from '../../puyo/hand.js';
import { turnBetween } from './looks.js';

/** @import { Look, Pose } from './looks.js' */

/** The places in a pose of what follows each action. */
const after = { left: 3, right: 4, turnRight: 5, turnLeft: 6, flip: 7, down: 8 };

// In frames, as in the real game.
const [unaidedRow, pressedRow, grace] = [25.6, 2, 32];
/** A pair that is kicked up so often locks, or a player could stall for ever. */
const mostLifts = 8;

export class Hand {
  /** Points for the rows that it was pressed down. */
  drop = 0;
  isDropping = false;
  isLocked = false;
  #poses;
  /** How far it has come into its row. */
  #entered = 0.5;
  #rested = 0;
  #lifts = 0;
  #wasBlocked = false;

  /** @param {Look} look @param {Pose[]} poses */
  constructor(look, poses) {
    this.look = look;
    this.#poses = poses;
    this.pose = poses[0];
    /** The column and the turn that are drawn, which trail a little. */
    this.shown = { column: this.pose[1], turn: 0 };
  }

  get placement() {
    return placementOf({ column: this.pose[1], turn: this.pose[2] });
  }

  /** Returns whether it moved. A turn with no room flips the pair at the second press. @param {'left' | 'right' | 'turnLeft' | 'turnRight'} action */
  steer(action) {
    if (this.isLocked) return false;
    const [row, isTurn] = [this.pose[0], action.startsWith('turn')];
    const moved = this.#go(action) || (isTurn && this.#wasBlocked && this.#go('flip'));
    if (isTurn) this.#wasBlocked = !moved;
    if (this.pose[0] < row) [this.#entered, this.#lifts] = [1, this.#lifts + 1];
    return moved;
  }

  /** Lets one frame pass. @param {boolean} isPressed */
  fall(isPressed) {
    const isFast = isPressed || this.isDropping;
    this.#entered += 1 / (isFast ? pressedRow : unaidedRow);
    if (this.#entered <= 1) return;
    if (this.#go('down')) {
      this.#entered -= 1;
      this.drop += Number(isFast);
    } else {
      this.#entered = 1;
      this.isLocked = isFast || ++this.#rested >= grace || this.#lifts >= mostLifts;
    }
  }

  /** Where to draw it. @param {number} passed Frames of the clock since the last call. @param {boolean} hangs It does not fall. */
  drawn(passed, hangs) {
    const [share, { shown }] = [1 - 0.5 ** passed, this];
    shown.column += share * (this.pose[1] - shown.column);
    shown.turn += share * turnBetween(shown.turn, this.pose[2]);
    return [this.pose[0] - (hangs ? 0 : 1 - this.#entered), shown.column, shown.turn];
  }

  /** @param {keyof typeof after} action */
  #go(action) {
    const next = this.#poses[this.pose[after[action]]];
    if (next) this.pose = next;
    return Boolean(next);
  }
}

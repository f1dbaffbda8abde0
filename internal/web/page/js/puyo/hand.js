// Playing the pairs by hand: the next one hangs over the field until it is dropped.

import { words } from '../language.js';
import { announce, toast, toastProblem } from '../messages.js';
import { clamp, fieldColumns } from '../rows.js';
import { state } from '../store.js';
import { analysis, tryMoves } from './analysis.js';
import { player } from './player.js';
import { palette } from './tools.js';

/** @import { Piece } from './frame.js' */

/** Where the second puyo is from the pivot, clockwise from above, as [rows, columns]. */
const turns = [[-1, 0], [0, 1], [1, 0], [0, -1]];
const firstColumn = 3;

let column = firstColumn;
let turn = 0;

export const isPlacing = () => palette.tool === 'place';
const nextIndex = () => state.puyo.moves.findIndex((move) => move.pair && !move.placement);

/** The position at which the next pair is played. */
export function handPosition() {
  const { beats } = player;
  return analysis.report?.moves?.length ? beats.length : beats.filter((beat) => !beat.step).length;
}

/** In the players' notation: "3N", "34". */
const placement = () => `${column}${['N', column + 1, 'S', column - 1][turn]}`;

/** The pair in hand, pivot first, if there is one to show. @returns {Piece[] | null} */
export function heldPair() {
  const pair = state.puyo.moves[nextIndex()]?.pair;
  if (!pair || !isPlacing() || analysis.doc !== state.puyo || player.position !== handPosition()) return null;
  const [down, across] = turns[turn];
  const row = down < 0 ? 2 : 1;
  return [
    { letter: pair[0], row, column, tone: 'normal' },
    { letter: pair[1], row: row + down, column: column + across, tone: 'normal' },
  ];
}

/** @param {number} wanted */
export function steerTo(wanted) {
  const across = turns[turn][1];
  column = clamp(wanted, 1 - Math.min(across, 0), fieldColumns - Math.max(across, 0));
}

/** @param {number} columns @param {number} quarterTurns Clockwise. */
export function steer(columns, quarterTurns) {
  turn = (turn + quarterTurns + turns.length) % turns.length;
  steerTo(column + columns);
  announce(words.held(column, turn));
}

export function drop() {
  const index = nextIndex();
  if (index < 0) return toast(words.noPairLeft);
  const moves = state.puyo.moves.map((move, i) => (i === index ? { ...move, placement: placement() } : move));
  tryMoves(moves, index + 1, (problem) => (problem.move ? toast(words.cannotPlace) : toastProblem(problem)));
  turn = 0;
}

// Playing the pairs by hand: the next one hangs over the field until it is dropped.

import { words } from '../language.js';
import { announce, problemText, toast } from '../messages.js';
import { clamp, fieldColumns } from '../rows.js';
import { changePuyo, onChange, revert, state } from '../store.js';
import { analysis } from './analysis.js';
import { unplaced } from './document.js';
import { player } from './player.js';
import { beatAt } from './timeline.js';
import { palette } from './tools.js';

/** @import { Piece } from './frame.js' */
/** @import { State } from '../types.js' */

/** Where the second puyo is from the pivot, clockwise from above, as [rows, columns]. */
const turns = [[-1, 0], [0, 1], [1, 0], [0, -1]];
const firstColumn = 3;

let column = firstColumn;
let turn = 0;

/** Set while aim() chooses the tool. A detour to another move would drop the answer that is being shown. */
let isAiming = false;

/** The state before each move that was played but is not yet answered, by the move's number. @type {Map<number, State>} */
let unchecked = new Map();

export const isPlacing = () => palette.tool === 'place';

export function startHand() {
  let wasWaiting = true;
  palette.onChoose(() => {
    if (!isPlacing() || isAiming) return;
    const isHalfPlayed = player.position === 0 && firstUnplaced() >= 0;
    player.seek(handPosition(isHalfPlayed ? firstUnplaced() : nextIndex()));
  });
  onChange(() => {
    unchecked = new Map();
    wasWaiting = analysis.waiting;
  });
  analysis.onChange(() => {
    const before = unchecked.get(analysis.problem?.move ?? 0);
    if (before) {
      revert(before);
      toast(words.cannotPlace);
    } else if (analysis.value && wasWaiting) {
      wasWaiting = false;
      if (isPlacing() && !player.playing) player.seek(handPosition(firstUnplaced()));
    }
  });
}

const firstUnplaced = () => state.puyo.moves.findIndex((move) => move.pair && !move.placement);

/** The index of the pair that follows the move on show, or the last move played while those are still coming; -1 if none does. */
export function nextIndex() {
  if (!player.loaded || player.playing) return firstUnplaced();
  const played = beatAt(player.beats, player.position)?.move ?? 0;
  return state.puyo.moves.findIndex((move, i) => move.pair && i >= played);
}

/** The position at which a move is played; the end for -1. A chain that is ready at the start waits for the first move.
 * @param {number} index */
export function handPosition(index) {
  return player.beats.filter((beat) => index < 0 || (beat.move > 0 ? beat.move <= index : !beat.step)).length;
}

/** Whether the game is lost before this move. @param {number} index */
const isOver = (index) => player.beats.some((beat) => beat.move <= index && beat.turn?.dead);

/** The pair in hand, pivot first, if there is one to show. @returns {Piece[] | null} */
export function heldPair() {
  const index = nextIndex();
  const pair = state.puyo.moves[index]?.pair;
  if (!pair || !isPlacing() || isOver(index) || player.position !== handPosition(index)) return null;
  if (analysis.problem && !analysis.waiting) return null;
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

/** In the players' notation: the pivot's column, then N or S for a second puyo above or below, or else its column.
 * @param {number} pivot @param {number} turned */
const placementOf = (pivot, turned) => `${pivot}${['N', pivot + 1, 'S', pivot - 1][turned]}`;

/** @param {string} placement @returns {[number, number]} */
const poseOf = (placement) => [Number(placement[0]), turns.findIndex((_, turned) => placementOf(Number(placement[0]), turned) === placement)];

/** @param {string} placement */
export const describePlacement = (placement) => `${words.held(...poseOf(placement))} (${placement})`;

/** Takes a pair in hand, and holds it ready for a placement. @param {number} index @param {string} placement */
export function aim(index, placement) {
  [column, turn] = poseOf(placement);
  isAiming = true;
  palette.choose('place');
  isAiming = false;
  player.seek(handPosition(index));
}

/** Drops the pair in hand where it hangs. */
export function drop() {
  place(placementOf(column, turn));
  turn = 0;
}

/** The index of the pair that was played before the next one; -1 if none was. */
export function lastPlayed() {
  const next = nextIndex();
  return state.puyo.moves.slice(0, next < 0 ? undefined : next).map((move) => Boolean(move.placement)).lastIndexOf(true);
}

/** Takes that pair in hand again. */
export function takeBack() {
  const [index, { moves }] = [lastPlayed(), state.puyo];
  if (index < 0) return;
  changePuyo({ moves: [...moves.slice(0, index), ...unplaced(moves.slice(index))] });
  palette.choose('place');
}

/**
 * Plays a pair, and takes back the moves after it. The state changes at once, so that
 * quick moves keep their order; one that the routes then refuse is taken back.
 * @param {string} placement Such as "3N" or "34".
 */
export function place(placement, index = nextIndex()) {
  if (analysis.problem && !analysis.waiting) return toast(problemText(analysis.problem));
  if (index < 0) return toast(words.noPairLeft);
  if (isOver(index)) return toast(words.gameOver);
  const { moves } = state.puyo;
  const waiting = new Map(unchecked).set(index + 1, state);
  changePuyo({ moves: [...moves.slice(0, index), { ...moves[index], placement }, ...unplaced(moves.slice(index + 1))] });
  unchecked = waiting;
  player.playFrom(handPosition(index));
}

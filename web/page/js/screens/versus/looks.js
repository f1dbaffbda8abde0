// Where every puyo of a side is at one moment. What happens, and when, is the routes' word: see internal/live.

import { clamp, empty, emptyRow, fieldFor, withLetter } from '../../core/rows.js';
import { frameAt, still } from '../../puyo/frame.js';

/** @import { Piece } from '../../puyo/frame.js' */

/**
 * @typedef {[row: number, column: number, turn: number, ...next: number[]]} Pose Of a falling pair's pivot. In a steering table, the poses that each action leads to follow.
 * @typedef {{ player: number, frame: number, placement: string, drop: number, chains?: number }} Move
 * @typedef {{ sequence: number, colors: number, seed: number, players: string[], frames: number, moves: Move[], winner?: number | null, forfeit?: string }} Outline
 * @typedef {{ player: number, frame: number, placement: string, drop: number, locks: number | null }} Decision
 * @typedef {{ sides: Look[][], frames: number, winner: number | null }} Timeline
 * @typedef {Timeline & { state: string, move: Move | null, steering: Pose[] | null }} Forecast
 * @typedef {Timeline & { record: Outline, code: string }} SavedMatch
 *
 * @typedef {object} Look How a side looks from a frame on.
 * @property {number} frame
 * @property {'steering' | 'landing' | 'popping' | 'burying'} phase
 * @property {number} since
 * @property {number | null} until Null while the player has not decided.
 * @property {string} field
 * @property {string} after
 * @property {string} [gone]
 * @property {string} pair
 * @property {string[]} next
 * @property {Pose[]} [path]
 * @property {number} placed
 * @property {number} step
 * @property {number} ready
 * @property {number} coming
 * @property {number} score
 * @property {boolean} allClear
 * @property {number} rate
 */

export const framesPerSecond = 60;

/** @param {Look[]} looks @param {number} frame */
export const lookAt = (looks, frame) => looks.findLast((look) => look.frame <= frame) ?? looks[0];

/** @param {string} text A field, as the routes write it. */
export const rowsOf = (text) => fieldFor(text ? text.split('/') : [], 'tsu');

/** @param {Look} look */
export const goneCells = ({ gone = '' }) => rowsOf(gone).flatMap((letters, r) => (
  letters === emptyRow ? [] : [...letters].flatMap((letter, c) => (letter === empty ? [] : [{ row: r + 1, column: c + 1 }]))
));

/** How much of its phase has passed. @param {Look} look @param {number} time */
export const partOf = ({ since, until }, time) => (until === null || until === since ? 0 : clamp((time - since) / (until - since), 0, 0.999));

/** A pair's two puyos, pivot first. The pose may lie between whole numbers. @param {string} pair @param {number[]} pose @returns {Piece[]} */
export function pairAt(pair, [row, column, turn]) {
  const [down, across] = [-Math.cos(turn * Math.PI / 2), Math.sin(turn * Math.PI / 2)].map((side) => Math.round(100 * side) / 100);
  return [{ letter: pair[0], row, column, tone: 'normal' }, { letter: pair[1], row: row + down, column: column + across, tone: 'normal' }];
}

/** The shorter way round from one turn to another. @param {number} from @param {number} to */
export const turnBetween = (from, to) => ((((to - from) % 4) + 5.9) % 4) - 1.9;

/** Where a decided pair is on its way: it goes sideways first, and then down. @param {Look} look @param {number} time @param {boolean} isSteered It is over its place already. */
export function poseOnPath(look, time, isSteered) {
  const path = look.path?.slice(isSteered ? -2 : 0);
  if (!path) return [2, 3, 0];
  const [last, part] = [path[path.length - 1], partOf(look, time)];
  const steps = clamp(1.7 * part, 0, 1) * (path.length - 2);
  const [from, to, share] = [path[Math.floor(steps)], path[Math.floor(steps) + 1], steps % 1];
  const [top, fallen] = [from[0] + share * (to[0] - from[0]), isSteered ? part : clamp((part - 0.45) / 0.55, 0, 1) ** 1.5];
  return [top + fallen * (last[0] - top), from[1] + share * (to[1] - from[1]), from[2] + share * turnBetween(from[2], to[2])];
}

/** The puyos that are in nobody's hands. @param {Look} look @param {number} time @param {boolean} calm For reduced motion. @returns {Piece[]} */
export function piecesOf(look, time, calm) {
  const [from, to, part] = [rowsOf(look.field), rowsOf(look.after), partOf(look, time)];
  /** @param {object} beat */
  const play = (beat, at = part) => frameAt(from, [/** @type {any} */ ({ from, to, ...beat })], at, calm);
  if (look.phase === 'steering') return still(from);
  if (look.phase === 'burying') return play({});
  if (look.phase === 'popping') return play({ step: { groups: [{ cells: goneCells(look) }] } });
  const pair = pairAt(look.pair, look.path?.at(-1) ?? []).filter(({ row }) => row > 0);
  const bounce = calm ? 0 : Math.sin(Math.PI * clamp((time - look.since) / 12, 0, 1));
  return play({ from: pair.reduce((rows, piece) => withLetter(rows, [piece], piece.letter), from) }, Math.min(1.25 * part, 0.999))
    .map((piece) => (pair.some(({ row, column }) => row === piece.row && column === piece.column) ? { ...piece, squash: 1.5 * bounce } : piece));
}

// The pair in hand: where it hangs, and what players call that place.

import { clamp, empty, fieldColumns } from '../core/rows.js';

/** @import { Piece } from './frame.js' */
/** @import { Mark } from './painter.js' */
/** @typedef {{ column: number, turn: number }} Pose The pivot's column, and quarter turns clockwise from upright. */

/** Where the second puyo is from the pivot, as [rows, columns]. */
const turns = [[-1, 0], [0, 1], [1, 0], [0, -1]];

/** @type {Pose} */
export const firstPose = { column: 3, turn: 0 };

/** The nearest pose that is within the walls. @param {number} column @param {number} quarterTurns @returns {Pose} */
export function poseAt(column, quarterTurns) {
  const turn = (quarterTurns + turns.length) % turns.length;
  const across = turns[turn][1];
  return { column: clamp(column, 1 - Math.min(across, 0), fieldColumns - Math.max(across, 0)), turn };
}

/** The pivot's column, then N or S for a second puyo above or below, or else its column. @param {Pose} pose */
export const placementOf = ({ column, turn }) => `${column}${['N', column + 1, 'S', column - 1][turn]}`;

/** @param {string} placement @returns {Pose} */
export function poseOf(placement) {
  const column = Number(placement[0]);
  return { column, turn: turns.findIndex((_, turn) => placementOf({ column, turn }) === placement) };
}

/** A pair of one color looks the same turned around. @param {string} pair @param {string} a @param {string} b */
export const isSamePlace = (pair, a, b) => a === b || (pair[0] === pair[1] && b === ({ N: `${a[0]}S`, S: `${a[0]}N` }[a[1]] ?? a[1] + a[0]));

/** The pair above the field, pivot first. @param {string} pair @param {Pose} pose @returns {Piece[]} */
export function hanging(pair, { column, turn }) {
  const [down, across] = turns[turn];
  const row = down === 0 ? 0.5 : Number(down < 0);
  return [{ letter: pair[0], row, column, tone: 'normal' }, { letter: pair[1], row: row + down, column: column + across, tone: 'normal' }];
}

/** Where a hanging pair would come to rest. @param {Piece[]} pair @param {string[]} field @returns {Mark[]} */
export function shadowsOf(pair, field) {
  return pair.map(({ letter, row, column }) => {
    const free = field.filter((letters) => letters[column - 1] === empty).length;
    const isOnTop = pair.some((other) => other.column === column && other.row > row);
    return { kind: /** @type {const} */ ('shadow'), letter, column, row: free - Number(isOnTop) };
  }).filter(({ row }) => row > 1);
}

// Boards as rows of letters.

import { ruleSets } from './rules.js';

/** @import { Cell, Swap } from './types.js' */

export const empty = '.';
export const garbage = '#';
export const hardGarbage = 'H';
export const candyColors = [...'CPZY'];
export const puyoColors = [...'RGBYP'];
export const emptyRow = '......';
export const fieldColumns = emptyRow.length;

/** @param {string} letter */
export const isGarbage = (letter) => letter === garbage || letter === hardGarbage;

/** @param {string[]} rows @param {Cell} cell */
export const letterAt = (rows, { row, column }) => rows[row - 1]?.[column - 1] ?? empty;

/** @param {string[]} rows @param {Cell[]} cells @param {string} letter */
export function withLetter(rows, cells, letter) {
  const result = [...rows];
  for (const { row, column } of cells) {
    result[row - 1] = result[row - 1].slice(0, column - 1) + letter + result[row - 1].slice(column);
  }
  return result;
}

/** Adds or removes rows at the top of a field.
 * @param {string[]} rows @param {keyof typeof ruleSets} rules */
export const fieldFor = (rows, rules) => [...Array(ruleSets[rules].rows).fill(emptyRow), ...rows].slice(-ruleSets[rules].rows);

/** The rows from the highest one that holds something. @param {string[]} field */
export function filledRows(field) {
  const top = field.findIndex((row) => row !== emptyRow);
  return top < 0 ? [] : field.slice(top);
}

/** @param {Cell | null} a @param {Cell | null} b */
export const sameCell = (a, b) => a?.row === b?.row && a?.column === b?.column;

/** @param {Swap} a @param {Swap | null} b */
export const sameSwap = (a, b) => b !== null && sameCell(a[0], b[0]) && sameCell(a[1], b[1]);

/** @param {Cell} cell */
export const cellKey = ({ row, column }) => `${row},${column}`;

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

// Boards as the judge's input, which is only their rows.

import { empty, fieldFor, filledRows, isGarbage } from './rows.js';

/** @import { CandyDocument, PuyoDocument, Swap } from './types.js' */

/** @param {string[]} lines */
const text = (lines) => `${lines.join('\n')}\n`;

/** The part of a field that the judge's format can hold. @param {string[]} field */
export const judgeField = (field) => fieldFor(field, 'judge').map((row) => [...row].map((letter) => (isGarbage(letter) ? empty : letter)).join(''));

/** Whether the judge's format holds every puyo of a field. @param {PuyoDocument} doc */
export const fitsJudge = ({ field }) => filledRows(field).join() === filledRows(judgeField(field)).join();

/** @param {PuyoDocument} doc */
export const judgeText = ({ field }) => text(judgeField(field));

/** @param {Pick<CandyDocument, 'board'>} doc */
export function candyText({ board }) {
  const [rows, columns] = [board.length, board[0].length];
  return text([rows === columns ? `${rows}` : `${rows} ${columns}`, ...board]);
}

/** @param {Swap} swap */
export const swapNumbers = (swap) => swap.flatMap(({ row, column }) => [row, column]);

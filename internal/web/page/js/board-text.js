// Boards as the text that the routes and the command read.

import { fieldFor, filledRows, garbage } from './rows.js';

/** @import { CandyDocument, Move, PuyoDocument, Swap } from './types.js' */

/** @param {string[]} lines */
const text = (lines) => `${lines.join('\n')}\n`;

/** @param {Move} move */
function moveText({ pair, placement, garbage: counts }) {
  if (counts) return `(${counts.join(',')})`;
  return placement ? `${pair}@${placement}` : `${pair}`;
}

/** The judge's input, or under Tsu a puzzle text. @param {PuyoDocument} doc */
export function puyoText({ rules, field, moves, goal }) {
  if (rules === 'judge') return text(field);
  const lines = ['version: 1', ...filledRows(field)];
  if (lines.length === 1) lines.push(field[0]);
  if (moves.length > 0) lines.push(`pairs: ${moves.map(moveText).join(' ')}`);
  if (goal) lines.push(`goal: ${goal}`);
  return text(lines);
}

/** The part of a document that the judge's format can hold.
 * @param {PuyoDocument} doc @returns {PuyoDocument} */
export function forJudge({ field }) {
  return { rules: 'judge', field: fieldFor(field, 'judge').map((row) => row.replaceAll(garbage, '.')), moves: [], goal: null };
}

/** Whether the judge's format holds every puyo of a field. @param {PuyoDocument} doc */
export const fitsJudge = (doc) => filledRows(doc.field).join() === filledRows(forJudge(doc).field).join();

/** @param {CandyDocument} doc */
export function candyText({ board }) {
  const [rows, columns] = [board.length, board[0].length];
  return text([rows === columns ? `${rows}` : `${rows} ${columns}`, ...board]);
}

/** @param {Swap} swap */
export const swapNumbers = (swap) => swap.flatMap(({ row, column }) => [row, column]);

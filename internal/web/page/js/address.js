// The state as the fragment of an address. People keep these, so what version 1
// means is fixed for good: see docs/web.md. It has no '#', and never ends in a
// mark that a chat program would cut off.

import { swapNumbers } from './board-text.js';
import { parseGoal } from './puyo/goal-text.js';
import { fieldFor, fieldRows, filledRows } from './rows.js';

/** @import { CandyDocument, Move, OneGame, PuyoDocument, State } from './types.js' */

const version = '1';
const longestSide = 100;

/** An address that can't be read; `part` is the key at fault. */
export class AddressError extends Error {
  /** @param {string} part */
  constructor(part) {
    super(`the address has a bad "${part}"`);
    this.part = part;
  }
}

/** @param {State} state */
export function writeAddress({ game, puyo, candy }) {
  const parts = { v: version, game, ...(game === 'puyo' ? puyoParts(puyo) : candyParts(candy)) };
  return `#${new URLSearchParams(Object.entries(parts).filter(([, value]) => value))}`;
}

/** @param {PuyoDocument} doc */
function puyoParts({ rules, field, moves, goal }) {
  return {
    rules,
    field: filledRows(field).join('-').replaceAll('.', '0').replaceAll('#', 'X'),
    moves: moves.map(({ pair, placement, garbage }) => garbage?.join('.') ?? `${pair}${placement ?? ''}`).join('-'),
    goal: goal ?? '',
  };
}

/** @param {CandyDocument} doc */
function candyParts({ rules, board, swap, heat }) {
  return { rules, board: board.join('-'), swap: swap ? swapNumbers(swap).join('.') : '', heat: heat ? '1' : '' };
}

/** @param {string} fragment @returns {OneGame} */
export function readAddress(fragment) {
  const parts = new URLSearchParams(fragment.replace(/^#/, ''));
  if (parts.get('v') !== version) throw new AddressError('v');
  switch (parts.get('game')) {
    case 'puyo': return { game: 'puyo', puyo: readPuyo(parts) };
    case 'candy': return { game: 'candy', candy: readCandy(parts) };
    default: throw new AddressError('game');
  }
}

/** @param {URLSearchParams} parts @param {string} key @param {RegExp} item */
function list(parts, key, item) {
  const items = parts.get(key) ? String(parts.get(key)).split('-') : [];
  if (!items.every((text) => item.test(text))) throw new AddressError(key);
  return items;
}

/** @param {URLSearchParams} parts @returns {PuyoDocument} */
function readPuyo(parts) {
  const rules = parts.get('rules') ?? 'tsu';
  if (rules !== 'tsu' && rules !== 'judge') throw new AddressError('rules');
  const rows = list(parts, 'field', rules === 'tsu' ? /^[0RGBYPX]{6}$/ : /^[0RGBYP]{6}$/);
  if (rows.length > fieldRows[rules]) throw new AddressError('field');
  const moves = list(parts, 'moves', /^([RGBYP]{2}([1-6][1-6NS])?|\d\d?(\.\d\d?){5})$/).map(readMove);
  const goal = parts.get('goal') || null;
  if (goal && (rules === 'judge' || !parseGoal(goal))) throw new AddressError('goal');
  if (moves.length > 0 && rules === 'judge') throw new AddressError('moves');
  return { rules, field: fieldFor(rows.map((row) => row.replaceAll('0', '.').replaceAll('X', '#')), rules), moves, goal };
}

/** @param {string} text @returns {Move} */
function readMove(text) {
  if (text.includes('.')) return { pair: null, placement: null, garbage: text.split('.').map(Number) };
  return { pair: text.slice(0, 2), placement: text.slice(2) || null, garbage: null };
}

/** @param {URLSearchParams} parts @returns {CandyDocument} */
function readCandy(parts) {
  const rules = parts.get('rules') ?? 'line';
  if (rules !== 'line' && rules !== 'region') throw new AddressError('rules');
  const board = list(parts, 'board', /^[CPZY]+$/);
  if (board.length === 0 || Math.max(board.length, board[0].length) > longestSide || board.some((row) => row.length !== board[0].length)) {
    throw new AddressError('board');
  }
  const swaps = list(parts, 'swap', /^\d+(\.\d+){3}$/);
  if (swaps.length > 1) throw new AddressError('swap');
  const at = swaps[0]?.split('.').map(Number);
  const heat = parts.get('heat') ?? '0';
  if (heat !== '0' && heat !== '1') throw new AddressError('heat');
  return { rules, board, swap: at ? [{ row: at[0], column: at[1] }, { row: at[2], column: at[3] }] : null, heat: heat === '1' };
}

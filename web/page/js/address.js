// The state as the fragment of an address. People keep these, so what version 1
// means is fixed for good: see docs/web.md. It has no '#', and never ends in a
// mark that a chat program would cut off.

import { swapNumbers } from './board-text.js';
import { move, puyoDocument } from './puyo/document.js';
import { fieldRows, filledRows } from './rows.js';

/** @import { CandyDocument, Move, OneGame, PuyoDocument, State } from './types.js' */

const version = '1';
const longestSide = 100;
const longestText = 40_000;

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
  const query = String(new URLSearchParams(Object.entries(parts).filter(([, value]) => value)));
  return `#${query.replace(/[-.*_+]$/, (mark) => `%${(mark === '+' ? ' ' : mark).charCodeAt(0).toString(16).toUpperCase()}`)}`;
}

/** The fragment of a page link in a text, out of whatever a chat or a document wrapped it in. @param {string} text */
export function findAddress(text) {
  const plain = text.slice(0, longestText).replaceAll('&amp;', '&').replaceAll('&gt;', '>').replace(/\\(?=[^\w\s])/g, '')
    .replace(/%23v%3D\S*/i, (encoded) => new URLSearchParams(`fragment=${encoded}`).get('fragment') ?? '');
  const fragments = plain.match(/#\w+=(?:>(?==|%3D)|[^\s"'`<>()[\]|“”‘’「」（）。、])*/gi) ?? [];
  return fragments.find((fragment) => /[#&]v=/.test(fragment))?.replace(/[.,;:!?*_~]+$/, '') ?? null;
}

/** A goal that is not text is left out. @param {PuyoDocument} doc */
function puyoParts({ rules, field, moves, goal, title, author, sequence }) {
  return {
    rules,
    field: filledRows(field).join('-').replaceAll('.', '0').replaceAll('#', 'X'),
    moves: moves.map(writeMove).join('-'),
    goal: typeof goal === 'string' ? goal : '',
    title,
    author,
    sequence: sequence ? String(sequence) : '',
  };
}

/** @param {Move} move */
function writeMove({ pair, placement, garbage, hard }) {
  if (!garbage) return `${pair}${placement ?? ''}`;
  return (hard ? 'H' : '') + garbage.map((count) => (typeof count === 'number' ? count : 0)).join('.');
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
  const rows = list(parts, 'field', rules === 'tsu' ? /^[0RGBYPXH]{6}$/ : /^[0RGBYP]{6}$/);
  if (rows.length > fieldRows[rules]) throw new AddressError('field');
  const moves = list(parts, 'moves', /^([RGBYP]{2}([1-6][1-6NS])?|H?\d\d?(\.\d\d?){5})$/).map(readMove);
  const goal = parts.get('goal') || null;
  if (goal && rules === 'judge') throw new AddressError('goal');
  if (moves.length > 0 && rules === 'judge') throw new AddressError('moves');
  const sequence = Number(list(parts, 'sequence', /^\d{1,5}$/)[0] ?? 0);
  const field = rows.map((row) => row.replaceAll('0', '.').replaceAll('X', '#'));
  return puyoDocument({ rules, field, moves, goal, title: parts.get('title') ?? '', author: parts.get('author') ?? '', sequence });
}

/** @param {string} text @returns {Move} */
function readMove(text) {
  if (text.includes('.')) return move({ garbage: text.replace('H', '').split('.').map(Number), hard: text.startsWith('H') });
  return move({ pair: text.slice(0, 2), placement: text.slice(2) || null });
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

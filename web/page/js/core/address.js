// A board as a page link. People keep these, so what version 1 means is fixed for good: see docs/web.md.

import { swapNumbers } from './board-text.js';
import { move, puyoDocument } from './document.js';
import { filledRows } from './rows.js';
import { ruleSets } from './rules.js';

/** @import { CandyDocument, Doc, Move, PuyoDocument } from './types.js' */

const version = '1';
export const longestSide = 100;
const longestText = 40_000;

/** An address that can't be read; `part` is the key at fault. */
export class AddressError extends Error {
  /** @param {string} part */
  constructor(part) {
    super(`the address has a bad "${part}"`);
    this.part = part;
  }
}

/** A query, which never ends in a mark that a chat program would cut off. @param {Doc} doc */
export function writeAddress(doc) {
  const parts = { v: version, game: doc.game, ...(doc.game === 'puyo' ? puyoParts(doc) : candyParts(doc)) };
  const query = String(new URLSearchParams(Object.entries(parts).filter(([, value]) => value)));
  return query.replace(/[-.*_+]$/, (mark) => `%${(mark === '+' ? ' ' : mark).charCodeAt(0).toString(16).toUpperCase()}`);
}

/** The fragment of a page link in a text, out of whatever a chat or a document wrapped it in. @param {string} text */
export function findAddress(text) {
  const plain = text.slice(0, longestText).replaceAll('&amp;', '&').replaceAll('&gt;', '>').replace(/\\(?=[^\w\s])/g, '')
    .replace(/%23(v%3D|%2F)\S*/i, (encoded) => new URLSearchParams(`fragment=${encoded}`).get('fragment') ?? '');
  const fragments = plain.match(/#(?:\/\w+\?)?\w+=(?:>(?==|%3D)|[^\s"'`<>()[\]|“”‘’「」（）。、])*/gi) ?? [];
  // A link that has escapes has escaped all its own letters, so any others are the sentence around it.
  return fragments.find((fragment) => /[#?&]v=/.test(fragment))?.replace(/(%[89A-F][\dA-F][!-~]*)[^!-~].*/i, '$1').replace(/[.,;:!?*_~]+$/, '') ?? null;
}

/** @param {PuyoDocument} doc */
function puyoParts({ rules, field, moves, goal, title, author, form, sequence }) {
  return {
    rules,
    field: filledRows(field).join('-').replaceAll('.', '0').replaceAll('#', 'X'),
    moves: moves.map(writeMove).join('-'),
    goal: goal ?? '',
    title,
    author,
    form: form?.rows.join('-').replaceAll('.', '0') ?? '',
    name: form?.name ?? '',
    mirrored: form?.mirrored ? '1' : '',
    sequence: sequence ? String(sequence) : '',
  };
}

/** @param {Move} move */
function writeMove({ pair, placement, garbage, hard }) {
  if (!garbage) return `${pair}${placement ?? ''}`;
  return (hard ? 'H' : '') + garbage.join('.');
}

/** @param {CandyDocument} doc */
function candyParts({ rules, board, swap, heat }) {
  return { rules, board: board.join('-'), swap: swap ? swapNumbers(swap).join('.') : '', heat: heat ? '1' : '' };
}

/** @param {string} fragment With or without its "#" or "#/screen?". @returns {Doc} */
export function readAddress(fragment) {
  const parts = new URLSearchParams(fragment.replace(/^#(\/\w*\?)?/, ''));
  const [key, value] = [...parts].at(-1) ?? [];
  // Japanese and Korean put no space after a link, so the sentence may have come along.
  if (key && value && key !== 'title' && key !== 'author') parts.set(key, value.replace(/(?<=.)[^ -~≥].*/s, ''));
  if (parts.get('v') !== version) throw new AddressError('v');
  switch (parts.get('game')) {
    case 'puyo': return readPuyo(parts);
    case 'candy': return readCandy(parts);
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
  const rules = /** @type {PuyoDocument['rules']} */ (parts.get('rules') ?? 'tsu');
  if (!Object.hasOwn(ruleSets, rules)) throw new AddressError('rules');
  const allowed = ruleSets[rules];
  const rows = list(parts, 'field', new RegExp(`^[0${allowed.letters.replace('#', 'X')}]{6}$`));
  if (rows.length > allowed.rows) throw new AddressError('field');
  const moves = list(parts, 'moves', /^([RGBYP]{2}([1-6][1-6NS])?|H?\d\d?(\.\d\d?){5})$/).map(readMove);
  const goal = parts.get('goal') || null;
  if (goal && !allowed.moves) throw new AddressError('goal');
  if (moves.length > 0 && !allowed.moves) throw new AddressError('moves');
  const sequence = Number(list(parts, 'sequence', /^\d{1,5}$/)[0] ?? 0);
  const field = rows.map((row) => row.replaceAll('0', '.').replaceAll('X', '#'));
  const doc = puyoDocument({ rules, field, moves, goal, title: parts.get('title') ?? '', author: parts.get('author') ?? '', sequence });
  const shape = list(parts, 'form', /^[0A-Z]{6}$/).map((row) => row.replaceAll('0', '.'));
  return shape.length > 0 ? { ...doc, form: { rows: shape, name: parts.get('name') ?? '', mirrored: parts.get('mirrored') === '1' } } : doc;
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
  return { game: 'candy', rules, board, swap: at ? [{ row: at[0], column: at[1] }, { row: at[2], column: at[3] }] : null, heat: heat === '1' };
}

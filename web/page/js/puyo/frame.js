// Where every puyo is at one moment. A frame depends on nothing but the
// position, so the chain can be scrubbed both ways. Which puyos pop and where
// the rest end up is the routes' word; this file only finds the way between.

import { cellKey, empty, fieldColumns, garbage, withLetter } from '../core/rows.js';
import { groupCells } from './timeline.js';

/** @import { Beat } from './timeline.js' */
/** @import { Cell, Step } from '../core/types.js' */

/**
 * @typedef {object} Piece
 * @property {string} letter
 * @property {number} row Between two whole numbers while it falls.
 * @property {number} column
 * @property {'normal' | 'dim' | 'flash'} tone
 * @property {boolean} [marked] About to pop.
 * @property {number} [burst] How far it has popped, from 0 to 1.
 * @property {number} [squash] On landing, from 0 to 1.
 */

// A step's beat: the groups glow, then burst, then the rest fall.
const burstsAt = 0.38;
export const fallsAt = 0.6;

/** A moment in a step's beat at which its groups stand out and nothing moves. */
export const markedAt = 0.2;

/** @param {string[]} field @returns {Piece[]} */
export function still(field) {
  return field.flatMap((letters, r) => [...letters].flatMap((letter, c) => (
    letter === empty ? [] : [{ letter, row: r + 1, column: c + 1, tone: /** @type {const} */ ('normal') }]
  )));
}

/** @param {string[]} drawn @param {Beat[]} beats @param {number} position @param {boolean} calm For reduced motion. */
export function frameAt(drawn, beats, position, calm) {
  const index = Math.floor(position);
  const [beat, part] = [beats[index], position - index];
  if (!beat) return still(beats.at(-1)?.to ?? drawn);
  if (part === 0) return beat.step ? marked(beat.from, beat.step) : still(beat.from);
  if (!beat.step) return calm ? still(beat.to) : falling(beat.from, beat.to, part);
  if (calm) return part < fallsAt ? popping(beat.from, beat.step, markedAt) : still(beat.to);
  if (part < fallsAt) return popping(part < burstsAt ? beat.from : withLetter(beat.from, beat.step.softened ?? [], garbage), beat.step, part);
  return falling(withLetter(beat.from, vanishing(beat.step), empty), beat.to, (part - fallsAt) / (1 - fallsAt));
}

/** @param {Step} step @returns {Cell[]} */
const vanishing = (step) => [...groupCells(step), ...(step.garbage ?? [])];

/** @param {string[]} field @param {Step} step @returns {Piece[]} */
function marked(field, step) {
  const cells = new Set(vanishing(step).map(cellKey));
  return still(field).map((piece) => ({ ...piece, marked: cells.has(cellKey(piece)) }));
}

/** @param {string[]} field @param {Step} step @param {number} part @returns {Piece[]} */
function popping(field, step, part) {
  return marked(field, step).map((piece) => {
    if (!piece.marked) return piece;
    if (part < burstsAt) return { ...piece, tone: part > markedAt + 0.06 ? 'flash' : 'normal' };
    return { ...piece, marked: false, tone: 'flash', burst: (part - burstsAt) / (fallsAt - burstsAt) };
  });
}

/** Puyos keep their order in a column, and those that are new come from above.
 * @param {string[]} from @param {string[]} to @param {number} part @returns {Piece[]} */
function falling(from, to, part) {
  const [before, after] = [still(from).reverse(), still(to).reverse()];
  const flights = Array.from({ length: fieldColumns }, (_, c) => {
    const starts = before.filter(({ column }) => column === c + 1);
    return after.filter(({ column }) => column === c + 1)
      .map((piece, i) => ({ piece, distance: piece.row - (starts[i]?.row ?? starts.length - i) }));
  }).flat();
  const longest = Math.max(1, ...flights.map(({ distance }) => distance));
  const lastLanding = 0.68;
  return flights.map(({ piece, distance }) => {
    const landing = lastLanding * Math.sqrt(distance / longest);
    if (part < landing) return { ...piece, row: piece.row - distance * (1 - (part / landing) ** 2) };
    const bounce = Math.min(1, (part - landing) / (1 - lastLanding));
    return distance > 0 ? { ...piece, squash: Math.sin(Math.PI * bounce) } : piece;
  });
}

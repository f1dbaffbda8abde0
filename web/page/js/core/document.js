// A puyo document on its way to and from the routes.

import { fieldFor } from './rows.js';

/** @import { GoalParts, Move, PuyoDocument } from './types.js' */

/** A whole document from some of its parts, such as a route's answer. @param {Partial<PuyoDocument>} parts @returns {PuyoDocument} */
export function puyoDocument({ rules = 'tsu', field = [], moves, goal = null, title = '', author = '', sequence = 0 }) {
  return { game: 'puyo', rules, field: fieldFor(field, rules), moves: moves?.map(move) ?? [], goal, title, author, sequence };
}

/** @param {Partial<Move>} parts @returns {Move} */
export const move = ({ pair = null, placement = null, garbage = null, hard = false }) => ({ pair, placement, garbage, hard });

/** The moves with those from an index on taken back. @param {Move[]} moves */
export const unplaced = (moves, from = 0) => moves.map((each, i) => (i < from ? each : { ...each, placement: null }));

/** The moves as a solution plays them. @param {Move[]} moves @param {string[]} placements */
export const placed = (moves, placements) => moves.map((each, i) => ({ ...each, placement: (each.pair && placements[i]) || null }));

/** @param {Pick<PuyoDocument, 'moves'>} doc */
export const hasPairs = ({ moves }) => moves.some(({ pair }) => pair);

/** @param {Pick<PuyoDocument, 'moves'>} doc */
export const hasPlacements = ({ moves }) => moves.some(({ placement }) => placement);

/** The puzzle in a document, whatever has been played and whatever it is called. @param {PuyoDocument} doc */
export const puzzleOf = ({ field, moves, goal }) => ({ field, moves: unplaced(moves), goal });

/** The JSON body that the puyo routes take. @param {Partial<PuyoDocument>} doc */
export const puyoBody = ({ field = [], moves = [], goal = null, title = '', author = '' }) => ({ field, moves, goal, title, author });

/** @param {GoalParts} parts */
export function goalText({ kind, of, atLeast, n, clear }) {
  return [kind && `${kind}${of ? `:${of}` : ''}${atLeast ? '>=' : '='}${n}`, clear && `clear:${clear}`].filter(Boolean).join('&') || null;
}

/** Undoes goalText. @param {string | null} goal @returns {GoalParts} */
export function goalParts(goal) {
  const [, kind = '', of = '', sign = '>=', n = 3, clear = ''] = /^(?:([a-z-]+)(?::(\w+))?(>?=)(\d+))?&?(?:clear:(\w+))?$/.exec(goal ?? '') ?? [];
  return { kind, of, atLeast: sign === '>=', n: Number(n), clear };
}

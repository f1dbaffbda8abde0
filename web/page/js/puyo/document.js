// A puyo document on its way to and from the routes.

import { Problem } from '../api.js';
import { fieldFor } from '../rows.js';

/** @import { Move, PuyoDocument } from '../types.js' */
/** @typedef {Pick<PuyoDocument, 'rules' | 'field'> & Partial<PuyoDocument>} Parts */

/** A whole document from some of its parts, such as a route's answer. @param {Parts} parts @returns {PuyoDocument} */
export function puyoDocument({ rules, field, moves, goal, title = '', author = '', sequence = 0 }) {
  return { rules, field: fieldFor(field, rules), moves: moves?.map(move) ?? [], goal: goal ?? null, title, author, sequence };
}

/** @param {Partial<Move>} parts @returns {Move} */
export const move = ({ pair = null, placement = null, garbage = null, hard = false }) => ({ pair, placement, garbage, hard });

/** @param {Move[]} moves */
export const unplaced = (moves) => moves.map((each) => ({ ...each, placement: null }));

/** The puzzle in a document, whatever has been played and whatever it is called. @param {PuyoDocument} doc */
export const puzzleOf = ({ field, moves, goal }) => ({ field, moves: unplaced(moves), goal });

/** Refuses a document while one of its boxes holds something other than a number in range. @param {Partial<PuyoDocument>} doc */
export function checkFinished({ moves = [], goal }) {
  const entries = [typeof goal === 'object' && goal?.kind ? goal.n : 0, ...moves.flatMap(({ garbage }) => garbage ?? [])];
  if (entries.some((entry) => typeof entry === 'string')) throw new Problem({ code: 'unfinished' });
}

/** The JSON body that the puyo routes take. @param {Partial<PuyoDocument>} doc */
export function puyoBody(doc) {
  checkFinished(doc);
  const { field = [], moves = [], goal = null, title = '', author = '' } = doc;
  return { field, moves, goal, title, author };
}

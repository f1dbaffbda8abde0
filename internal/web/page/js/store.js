// The state, which is never changed in place, and each game's undo history.

import { Latest } from './latest.js';
import { firstBoards } from './example-boards.js';

/** @import { CandyDocument, PuyoDocument, State } from './types.js' */

/**
 * An "edit" is one undo step, and a "stroke" continues the edit before it. A
 * "jump" goes to another board, so Back returns from it. A "visit" comes from the address.
 * @typedef {'edit' | 'stroke' | 'jump' | 'visit'} Change
 * @typedef {{ past: Partial<State>[], future: Partial<State>[] }} Trail
 */

const undoDepth = 500;

/** @type {State} */
export let state = { game: 'puyo', ...firstBoards };

/** For a request whose answer replaces the board. Any change made meanwhile is newer, and cancels it. */
export const loading = new Latest();

/** @type {{ puyo: Trail, candy: Trail }} */
const trails = { puyo: { past: [], future: [] }, candy: { past: [], future: [] } };

/** @type {((how: Change) => void)[]} */
const listeners = [];

/** @param {(how: Change) => void} listener */
export function onChange(listener) {
  listeners.push(listener);
}

/** Sets the state that the page opens with, before anything listens.
 * @param {Partial<State>} patch */
export function begin(patch) {
  state = { ...state, ...patch };
}

/** @param {Partial<State>} patch @param {Change} how */
export function change(patch, how) {
  const game = patch.game ?? state.game;
  const differs = game in patch && JSON.stringify(patch[game]) !== JSON.stringify(state[game]);
  if (differs && how !== 'stroke') {
    trails[game] = { past: [...trails[game].past.slice(1 - undoDepth), { [game]: state[game] }], future: [] };
  }
  if (differs) apply(patch, how);
  else if (game !== state.game) apply({ game }, how);
}

/** @param {Partial<PuyoDocument>} patch @param {Change} [how] */
export function changePuyo(patch, how = 'edit') {
  change({ puyo: { ...state.puyo, ...patch } }, how);
}

/** @param {Partial<CandyDocument>} patch @param {Change} [how] */
export function changeCandy(patch, how = 'edit') {
  change({ candy: { ...state.candy, ...patch } }, how);
}

export const canUndo = () => trails[state.game].past.length > 0;
export const canRedo = () => trails[state.game].future.length > 0;
export const undo = () => travel('past', 'future');
export const redo = () => travel('future', 'past');

/** @param {keyof Trail} toward @param {keyof Trail} away */
function travel(toward, away) {
  const trail = trails[state.game];
  const patch = trail[toward].pop();
  if (!patch) return;
  trail[away].push({ [state.game]: state[state.game] });
  apply(patch, 'edit');
}

/** @param {Partial<State>} patch @param {Change} how */
function apply(patch, how) {
  loading.cancel();
  state = { ...state, ...patch };
  for (const listener of listeners) listener(how);
}

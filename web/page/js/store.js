// The state, which is never changed in place, and each game's undo history.

import { firstBoards } from './example-boards.js';
import { Latest } from './latest.js';

/** @import { CandyDocument, PuyoDocument, State } from './types.js' */

/**
 * An "edit" is an undo step. A "look" changes only how the board is seen, and leaves Undo and Redo alone.
 * A "jump" is an edit that goes to another board, so Back returns from it. A "visit" is one that comes from the address.
 * @typedef {'edit' | 'look' | 'jump' | 'visit'} Change
 * @typedef {{ past: Partial<State>[], future: Partial<State>[] }} Trail
 */

const undoDepth = 500;

/** @type {State} */
export let state = { game: 'puyo', ...firstBoards };

/** For a request whose answer replaces the board. An edit made meanwhile is newer, and cancels it. */
export const loading = new Latest({ places: ['puyo-stage', 'candy-stage'] });

/** @type {{ puyo: Trail, candy: Trail }} */
const trails = { puyo: { past: [], future: [] }, candy: { past: [], future: [] } };

/** @type {object | undefined} */
let lastGesture;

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

/** @param {Partial<State>} patch @param {Change} how
 * @param {object} [gesture] Edits in a row that name the same one, such as a stroke or a text box, are one undo step. */
export function change(patch, how, gesture) {
  const game = patch.game ?? state.game;
  const differs = game in patch && JSON.stringify(patch[game]) !== JSON.stringify(state[game]);
  if (differs && how !== 'look' && (!gesture || gesture !== lastGesture)) {
    trails[game] = { past: [...trails[game].past.slice(1 - undoDepth), { [game]: state[game] }], future: [] };
  }
  if (differs) apply(patch, how, gesture);
  else if (game !== state.game) apply({ game }, how);
}

/** @param {Partial<PuyoDocument>} patch @param {Change} [how] @param {object} [gesture] */
export function changePuyo(patch, how = 'edit', gesture = undefined) {
  change({ game: 'puyo', puyo: { ...state.puyo, ...patch } }, how, gesture);
}

/** @param {Partial<CandyDocument>} patch @param {Change} [how] @param {object} [gesture] */
export function changeCandy(patch, how = 'edit', gesture = undefined) {
  change({ game: 'candy', candy: { ...state.candy, ...patch } }, how, gesture);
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

/** Goes back to a game as it was in an earlier state, as if the edits since had never been made. @param {State} earlier */
export function revert(earlier) {
  const { game } = earlier;
  const doc = earlier[game];
  const { past } = trails[game];
  const index = past.map((patch) => patch[game]).lastIndexOf(doc);
  if (index >= 0) past.length = index;
  if (state[game] !== doc) apply({ [game]: doc }, 'edit');
}

/** @param {Partial<State>} patch @param {Change} how @param {object} [gesture] */
function apply(patch, how, gesture) {
  if (how !== 'look') loading.cancel();
  lastGesture = gesture;
  state = { ...state, ...patch };
  for (const listener of listeners) listener(how);
}

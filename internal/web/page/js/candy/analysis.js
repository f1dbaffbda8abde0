// What the server says of the board in use.

import { ask } from '../api.js';
import { candyText, swapNumbers } from '../board-text.js';
import { Latest } from '../latest.js';
import { hideOffline, showOffline } from '../messages.js';
import { state } from '../store.js';

/** @import { Problem } from '../api.js' */
/** @import { CandyDocument, CandyReport, ScoredSwap } from '../types.js' */

/**
 * @typedef {object} Analysis
 * @property {CandyDocument | null} doc The document that the rest is about.
 * @property {CandyReport | null} best
 * @property {CandyReport | null} tried
 * @property {ScoredSwap[]} swaps
 * @property {Problem | null} problem
 */

/** The newest answer. It stays on show until the next one comes. @type {Analysis} */
export let analysis = { doc: null, best: null, tried: null, swaps: [], problem: null };

const asking = new Latest();

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export function onAnalysis(listener) {
  listeners.push(listener);
}

/** Whether the best swap and the list of swaps are those of the board in use. */
export const isFresh = () => analysis.best !== null && analysis.doc?.board === state.candy.board && analysis.doc.rules === state.candy.rules;

export function analyze() {
  const doc = state.candy;
  const [text, options] = [candyText(doc), { rules: doc.rules }];
  const known = isFresh() ? analysis : null;
  asking.run((signal) => Promise.all([
    known ? known.best : ask('candy', options, text, signal),
    known ?? ask('swaps', options, text, signal),
    doc.swap && ask('candy', { ...options, swap: swapNumbers(doc.swap).join() }, text, signal),
  ]), ([best, { swaps }, tried]) => publish({ doc, best, tried, swaps, problem: null }), (problem) => {
    const offline = problem.code === 'offline';
    publish({ doc, best: null, tried: null, swaps: [], problem: offline ? null : problem });
    if (offline) showOffline(analyze);
  });
}

/** @param {Analysis} next */
function publish(next) {
  hideOffline();
  analysis = next;
  for (const listener of listeners) listener();
}

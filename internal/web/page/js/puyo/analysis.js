// What the server says of the field in use.

import { ask } from '../api.js';
import { puyoText } from '../board-text.js';
import { Latest } from '../latest.js';
import { hideOffline, showOffline } from '../messages.js';
import { changePuyo, loading, state } from '../store.js';
import { player } from './player.js';
import { beatsOf } from './timeline.js';

/** @import { Problem } from '../api.js' */
/** @import { Move, PuyoDocument, PuyoReport } from '../types.js' */

/** The newest answer. It stays on show until the next one comes.
 * @type {{ doc: PuyoDocument | null, report: PuyoReport | null, problem: Problem | null }} */
export let analysis = { doc: null, report: null, problem: null };

const asking = new Latest();

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export function onAnalysis(listener) {
  listeners.push(listener);
}

/** @param {PuyoDocument} doc @param {AbortSignal} signal */
const run = (doc, signal) => ask('puyo', { rules: doc.rules }, puyoText(doc), signal);

export function analyze() {
  const doc = state.puyo;
  player.unload();
  asking.run((signal) => run(doc, signal), (report) => publish(report, null), (problem) => {
    const offline = problem.code === 'offline';
    publish(null, offline ? null : problem);
    if (offline) showOffline(analyze);
  });
}

/** Takes on new moves only if they can be played, and then plays from one of them.
 * @param {Move[]} moves @param {number} first From 1. @param {(problem: Problem) => void} refused */
export function tryMoves(moves, first, refused) {
  loading.run((signal) => run({ ...state.puyo, moves }, signal), (report) => {
    changePuyo({ moves });
    asking.cancel();
    publish(report, null);
    player.seek(player.beats.findIndex((beat) => beat.move >= first));
    player.play();
  }, refused);
}

/** @param {PuyoReport | null} report @param {Problem | null} problem */
function publish(report, problem) {
  hideOffline();
  analysis = { doc: state.puyo, report, problem };
  player.load(report ? beatsOf(state.puyo.field, report) : []);
  for (const listener of listeners) listener();
}

// What happens on the field in use, and the player's beats for it.

import { Answer } from '../answer.js';
import { ask } from '../api.js';
import { state } from '../store.js';
import { puyoBody } from './document.js';
import { player } from './player.js';
import { beatsOf, beatsUpTo } from './timeline.js';

/** @import { PuyoDocument } from '../types.js' */
/** @typedef {Pick<PuyoDocument, 'rules' | 'field' | 'moves' | 'goal'>} Game */

export const analysis = new Answer({
  /** @returns {Game} */
  about() {
    const { rules, field, moves, goal } = state.puyo;
    return { rules, field, moves, goal };
  },
  ask: (game, signal) => ask('puyo', { rules: game.rules }, puyoBody(game), signal),
  changed: (game, before) => player.unload(game && before ? beatsUpTo(player.beats, sharedMoves(game, before)) : []),
  places: ['puyo-stage', 'puyo-result'],
});

analysis.onChange(() => {
  if (analysis.value) player.load(beatsOf(state.puyo.field, analysis.value));
  else if (!analysis.waiting) player.load([]);
  else if (analysis.problem) player.pause();
});

/** For how many moves two games are the same; -1 if they differ from the start. @param {Game} a @param {Game} b */
function sharedMoves(a, b) {
  /** @param {unknown} x @param {unknown} y */
  const same = (x, y) => JSON.stringify(x) === JSON.stringify(y);
  if (!same({ ...a, moves: [] }, { ...b, moves: [] })) return -1;
  const first = a.moves.findIndex((move, i) => !same(move, b.moves[i]));
  return first < 0 ? a.moves.length : first;
}

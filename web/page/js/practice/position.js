// The position that the coach is asked about.

import { ask } from '../api.js';
import { puyoBody, unplaced } from '../puyo/document.js';
import { handPosition, nextIndex } from '../puyo/hand.js';
import { player } from '../puyo/player.js';
import { state } from '../store.js';

/** @import { Move, Progress } from '../types.js' */
/** @typedef {{ field: string[], moves: Move[] }} Position */

/** The pair in hand, and two of preview. The bot is sent no more than the player sees. */
export const visiblePairs = 3;

/** The game up to a move, with some of the pairs from there on; null where there is no coach.
 * @param {number} index -1 for the whole game. @param {number} pairs @returns {Position | null} */
export function positionAt(index, pairs) {
  const { rules, field, moves, goal } = state.puyo;
  if (state.game !== 'puyo' || rules !== 'tsu' || goal) return null;
  return { field, moves: index < 0 ? moves : [...moves.slice(0, index), ...unplaced(moves.slice(index, index + pairs))] };
}

/** @param {Position} position @param {AbortSignal} signal @param {(progress: Progress) => void} onProgress */
export const askCoach = (position, signal, onProgress) => ask('hint', { visible: visiblePairs }, puyoBody(position), signal, onProgress);

/** Whether the field on show is at rest before the next pair. */
export const isAtRest = () => player.loaded && !player.moving && player.position === handPosition(nextIndex());

/** Calls the listener when the next pair is another, or the field starts or stops moving. @param {() => void} listener */
export function onPosition(listener) {
  let last = '';
  player.onMove(() => {
    const now = `${nextIndex()} ${isAtRest()} ${player.moving}`;
    if (now === last) return;
    last = now;
    listener();
  });
}

// Both games' boards, kept in the browser. docs/web.md has the format.

import { AddressError, readAddress, writeAddress } from './address.js';
import { saveSetting, savedSetting } from './settings.js';

/** @import { State } from './types.js' */

const version = 1;

/** @param {State} state */
export function saveWork(state) {
  const [puyo, candy] = [writeAddress({ ...state, game: 'puyo' }), writeAddress({ ...state, game: 'candy' })];
  const work = JSON.stringify({ version, game: state.game, puyo, candy, goal: state.puyo.goal });
  saveSetting('work', work, 'sessionStorage');
  saveSetting('work', work, 'localStorage');
}

/** What cannot be read counts as nothing saved. @param {import('./settings.js').Shelf} shelf @returns {State | null} */
export function savedWork(shelf) {
  try {
    const work = JSON.parse(savedSetting('work', shelf) ?? 'null');
    if (work?.version !== version) return null;
    const [first, second] = [readAddress(String(work.puyo)), readAddress(String(work.candy))];
    if (first.game !== 'puyo' || second.game !== 'candy') return null;
    return { game: work.game === 'candy' ? 'candy' : 'puyo', puyo: { ...first.puyo, goal: work.goal ?? null }, candy: second.candy };
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof AddressError) return null;
    throw error;
  }
}

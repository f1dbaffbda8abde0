// Moves what earlier releases stored onto the shelf.

import { readAddress, writeAddress } from './address.js';
import { goalText, hasPairs, hasPlacements } from './document.js';
import { adopt, newId } from './shelf.js';

/** @typedef {[kind: string, data: unknown]} Found */

/** Version 1 held one board of each game. The one on show comes last, and so is the newest. @param {string} text @returns {Found[]} */
function boards(text) {
  const { version, game, goal, ...links } = JSON.parse(text);
  const [puyo, candy] = [readAddress(links.puyo), readAddress(links.candy)];
  if (version !== 1 || puyo.game !== 'puyo' || candy.game !== 'candy') throw new Error('not version 1');
  // The goal was as its form held it, perhaps with no number typed yet.
  puyo.goal = goal && typeof goal === 'object' ? goalText({ ...goal, n: Math.max(0, Math.trunc(goal.n) || 0) }) : goal ?? null;
  /** @type {Found[]} */
  const found = [['candy', writeAddress(candy)], [hasPairs(puyo) && !puyo.goal && (puyo.sequence || hasPlacements(puyo)) ? 'practice' : 'simulator', writeAddress(puyo)]];
  return game === 'candy' ? found.reverse() : found;
}

/** @param {string} source @returns {Found[]} */
const draft = (source) => (source.trim() ? [['check', { source }]] : []);

export function migrate() {
  for (const [storage, key, read] of /** @type {const} */ ([
    ['localStorage', 'tilefall.work', boards],
    ['sessionStorage', 'tilefall.work', boards],
    ['sessionStorage', `tilefall-solution-1 ${location.pathname}`, draft],
  ])) {
    try {
      const found = read(window[storage].getItem(key) ?? '');
      const results = found.map(([kind, data], i) => adopt({ id: newId(), kind, name: '', changed: Date.now() - found.length + i, data }));
      if (!results.includes('unsaved')) window[storage].removeItem(key);
    } catch {
      // It is absent, blocked or damaged, and stays as it is.
    }
  }
}

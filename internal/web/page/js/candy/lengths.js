// How many swaps give each length. It is the heat map's legend, and a way to go through the swaps.

import { byId, element, markCurrent, refill } from '../dom.js';
import { inEachLanguage, words } from '../language.js';
import { sameCell } from '../rows.js';
import { changeCandy, state } from '../store.js';
import { analysis, isFresh, onAnalysis } from './analysis.js';
import { heatColors, heatScale } from './heat.js';

/** @import { Swap } from '../types.js' */

export function startLengths() {
  onAnalysis(render);
  inEachLanguage(render);
}

function render() {
  /** @type {Map<number, Swap[]>} */
  const byLength = new Map();
  for (const { length, swap } of analysis.swaps) {
    if (!byLength.get(length)?.push(swap)) byLength.set(length, [swap]);
  }
  const heatOf = heatScale(analysis.swaps);
  const longestFirst = [...byLength].sort(([a], [b]) => b - a);
  refill(byId('lengths'), longestFirst.map(([length, swaps]) => row(length, swaps, heatOf(length))));
  byId('lengths-note').textContent = byLength.size > 0 ? words.lengthsNote : '';
}

/** @param {number} length @param {Swap[]} swaps @param {number} heat */
function row(length, swaps, heat) {
  const shown = () => swaps.findIndex((swap) => swap.every((cell, i) => sameCell(cell, state.candy.swap?.[i] ?? null)));
  const count = shown() < 0 ? words.swapCount(swaps.length) : `${shown() + 1} / ${words.number(swaps.length)}`;
  const button = element('button', { 'data-key': length, 'aria-label': words.swapsOfLength(length, swaps.length) },
    element('b', {}, String(length)), element('span', { class: 'bar' }), element('span', { class: 'hint' }, count));
  const { fill, ink } = heatColors(heat);
  button.style.setProperty('--heat', fill);
  button.style.setProperty('--on-heat', ink);
  button.style.setProperty('--share', `${(100 * swaps.length) / analysis.swaps.length}%`);
  markCurrent(button, shown() >= 0);
  button.addEventListener('click', () => {
    if (isFresh()) changeCandy({ swap: swaps[(shown() + 1) % swaps.length] });
  });
  return element('li', {}, button);
}

// How many swaps give each length. It is the heat map's legend, and a way to go through the swaps.

import { byId, element, markCurrent, refill } from '../dom.js';
import { inEachLanguage, words } from '../language.js';
import { revealBoard } from '../reveal.js';
import { sameSwap } from '../rows.js';
import { changeCandy, state } from '../store.js';
import { analysis, tried } from './analysis.js';
import { heatColors, heatScale } from './heat.js';

/** @import { Swap } from '../types.js' */

export function startLengths() {
  analysis.onChange(render);
  tried.onChange(render);
  inEachLanguage(render);
}

function render() {
  const all = analysis.value?.swaps ?? [];
  /** @type {Map<number, Swap[]>} */
  const byLength = new Map();
  for (const { length, swap } of all) {
    if (!byLength.get(length)?.push(swap)) byLength.set(length, [swap]);
  }
  const heatOf = heatScale(all);
  const longestFirst = [...byLength].sort(([a], [b]) => b - a);
  refill(byId('lengths'), longestFirst.map(([length, swaps]) => row(length, swaps, heatOf(length), swaps.length / all.length)));
  byId('lengths-note').textContent = byLength.size > 0 ? words.lengthsNote : '';
}

/** @param {number} length @param {Swap[]} swaps @param {number} heat @param {number} share Of all swaps. */
function row(length, swaps, heat, share) {
  const shown = () => swaps.findIndex((swap) => sameSwap(swap, state.candy.swap));
  const count = shown() < 0 ? words.swapCount(swaps.length) : `${shown() + 1} / ${words.number(swaps.length)}`;
  const button = element('button', { 'data-key': length, 'aria-label': words.swapsOfLength(length, swaps.length) },
    element('b', {}, String(length)), element('span', { class: 'bar' }), element('span', { class: 'hint' }, count));
  const { fill, ink } = heatColors(heat);
  button.style.setProperty('--heat', fill);
  button.style.setProperty('--on-heat', ink);
  button.style.setProperty('--share', `${100 * share}%`);
  markCurrent(button, shown() >= 0);
  button.addEventListener('click', () => {
    if (!analysis.value) return;
    changeCandy({ swap: swaps[(shown() + 1) % swaps.length] }, 'look');
    revealBoard();
  });
  return element('li', {}, button);
}

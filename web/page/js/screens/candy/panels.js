// Beside the candy board: every swap by its length, and the board's size.

import { html, useMemo, useRef } from '../../../vendor/preact.js';
import { longestSide } from '../../core/address.js';
import { useLoader } from '../../core/answer.js';
import { ask, randomSeed } from '../../core/api.js';
import { number, phrases } from '../../core/phrases.js';
import { addressOf, go } from '../../core/router.js';
import { candyColors, sameSwap } from '../../core/rows.js';
import { Button, NumberBox } from '../../ui/controls.js';
import { heatColors, heatScale } from './heat.js';

/** @import { ScoredSwap, Swap } from '../../core/types.js' */

const say = phrases({
  rows: ['Rows', '행', '行'],
  columns: ['Columns', '열', '列'],
  random: ['Random', '무작위', 'ランダム'],
  lengthsNote: ['Press a length to go through its swaps.', '개수를 누르면 해당하는 교환을 차례로 보여 줍니다.', '個数を押すと、その交換を順に表示します。'],
  swapCount: ['{0|swap|swaps}', '{0}가지', '{0}通り'],
  swapsOfLength: ['Length {0}: {1|swap|swaps}. Show the next one.', '{0}개가 되는 교환 {1}가지. 다음 교환 보기', '{0}個になる交換は{1}通り。次の交換を表示'],
});

/** It is the heat map's legend, and a way to go through the swaps. @param {{ swaps: ScoredSwap[], shown: Swap | null, onPick: (swap: Swap) => void }} props */
export function Lengths({ swaps, shown, onPick }) {
  const [groups, heatOf] = useMemo(() => {
    /** @type {Map<number, Swap[]>} */
    const byLength = new Map();
    for (const { length, swap } of swaps) if (!byLength.get(length)?.push(swap)) byLength.set(length, [swap]);
    return [[...byLength].sort(([a], [b]) => b - a), heatScale(swaps)];
  }, [swaps]);
  return groups.length > 0 && html`<ol class="lengths scrolls">${groups.map(([length, group]) => {
    const [at, { fill, ink }] = [group.findIndex((swap) => sameSwap(swap, shown)), heatColors(heatOf(length))];
    return html`<li key=${length}><button type="button" aria-label=${say.swapsOfLength(length, group.length)} aria-current=${at >= 0 || undefined}
      style=${{ '--heat': fill, '--on-heat': ink, '--share': `${(100 * group.length) / swaps.length}%` }} onClick=${() => onPick(group[(at + 1) % group.length])}>
      <b>${length}</b><span class="bar" /><span class="hint">${at < 0 ? say.swapCount(group.length) : `${at + 1} / ${number(group.length)}`}</span>
    </button></li>`;
  })}</ol><p class="hint">${say.lengthsNote()}</p>`;
}

/** @param {{ work: import('./editor.js').Work }} props */
export function Size({ work }) {
  const { board } = work.value;
  const size = { rows: board.length, columns: board[0].length };
  /** Every cell that the board has had, so that those cut off come back when it grows. */
  const whole = useRef(board);
  const load = useLoader();
  /** @param {typeof size} wanted */
  const resize = ({ rows, columns }) => {
    const anyColor = () => candyColors[Math.floor(Math.random() * candyColors.length)];
    whole.current = Array.from({ length: Math.max(rows, board.length, whole.current.length) }, (_, r) => {
      const known = (board[r] ?? '') + (whole.current[r] ?? '').slice(board[r]?.length);
      return known + Array.from({ length: columns - known.length }, anyColor).join('');
    });
    work.edit({ ...work.value, board: whole.current.slice(0, rows).map((row) => row.slice(0, columns)), swap: null });
  };
  const random = () => load((signal) => ask('gen/candy', { rows: work.value.board.length, columns: work.value.board[0].length, seed: randomSeed() }, '', signal),
    (made) => go(addressOf({ ...work.value, board: made.board, swap: null }, 'candy')));
  /** @param {'rows' | 'columns'} side */
  const box = (side) => html`<label>${say[side]()}<${NumberBox} name=${side} label=${say[side]()} value=${size[side]} least=${1} most=${longestSide}
    onChange=${(/** @type {number} */ cells) => resize({ ...size, [side]: cells })} /></label>`;
  return html`<div class="row form">${box('rows')}${box('columns')}<${Button} icon="dice" name="random" onClick=${random}>${say.random()}<//></div>`;
}

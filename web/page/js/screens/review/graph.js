// The chain after each move, as bars. It is a slider too.

import { html } from '../../../vendor/preact.js';
import { phrases } from '../../core/phrases.js';

/** @import { ReviewedMove } from '../../core/types.js' */

const say = phrases({
  graph: ['The longest chain after each move', '각 수를 둔 뒤의 가장 긴 연쇄', '各手の後の最長の連鎖'],
  value: ['Move {0}: {1|step|steps}', '{0}수째: {1}연쇄', '{0}手目：{1}連鎖'],
});

/** @param {{ moves: ReviewedMove[], number: number, onPick: (number: number) => void }} props */
export function Graph({ moves, number, onPick }) {
  const heights = moves.map(({ chains, potential }) => Math.max(chains, potential));
  const top = Math.max(...heights, 4);
  /** @param {PointerEvent & { currentTarget: HTMLElement }} event */
  const point = ({ buttons, clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (buttons) onPick(Math.ceil(((clientX - left) / width) * moves.length));
  };
  return html`<div class="graph" role="slider" tabindex="0" aria-label=${say.graph()} aria-valuemin="1" aria-valuemax=${moves.length} aria-valuenow=${number}
    aria-valuetext=${say.value(number, heights[number - 1])} onPointerDown=${point} onPointerMove=${point}>
    <small aria-hidden="true">${top}</small>
    ${moves.map(({ move, chains, potential, findings }, i) => html`<span style=${{ '--height': heights[i] / top }}
      class="${chains > potential ? 'started' : ''} ${findings.length > 0 ? 'found' : ''} ${move === number ? 'current' : ''}" />`)}
  </div>`;
}

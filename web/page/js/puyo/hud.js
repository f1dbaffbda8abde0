// The running totals and the pairs to come, beside the field.

import { html } from '../../vendor/preact.js';
import { Tile } from '../board/board.js';
import { number } from '../core/phrases.js';
import { ruleSets } from '../core/rules.js';
import { droppedLetter } from './timeline.js';
import { describePair, say } from './words.js';

/** @import { Move } from '../core/types.js' */
/** @import { Game } from './game.js' */

/** @param {{ game: Game, brief?: boolean }} props Brief leaves out all but the chain. */
export function Counters({ game: { beat, doc }, brief }) {
  const score = number(beat?.score ?? 0);
  return html`<dl class="counters">
    <div class="chain"><dt>${say.chain()}</dt><dd>${beat?.chain ?? 0}</dd></div>
    ${!brief && html`<div class="score"><dt>${say.score()}</dt><dd style=${{ '--length': score.length }}>${score}</dd></div>`}
    ${!brief && ruleSets[doc.rules].score && html`<div><dt>${say.sent()}</dt><dd>${number(beat?.sent ?? 0)}</dd></div>`}
  </dl>`;
}

/** The moves that follow the pair in hand, or else the move on show. @param {Game} game */
export const movesToCome = ({ held, next, beat, doc }) => doc.moves.slice(held ? next + 1 : beat?.move ?? 0);

/** @param {{ moves: Move[], most: number, isOpen?: boolean }} props An open list tells how many more there are. */
export function Next({ moves, most, isOpen }) {
  const shown = moves.slice(0, isOpen && moves.length > most ? most - 1 : most);
  return html`<div class="next ${isOpen ? 'open' : ''}" role="group" aria-label=${say.next()}>
    <span aria-hidden="true">${say.next()}</span>
    <ol>
      ${shown.map((move) => html`<li><${MovePicture} move=${move} /></li>`)}
      ${isOpen && moves.length > shown.length && html`<li class="more">+${moves.length - shown.length}</li>`}
    </ol>
  </div>`;
}

/** @param {{ move: Move }} props */
function MovePicture({ move }) {
  const { pair, garbage } = move;
  if (pair) return html`<span role="img" aria-label=${describePair(pair)}><${Tile} letter=${pair[1]} /><${Tile} letter=${pair[0]} /></span>`;
  const label = `${say.garbageDrop()} ${garbage?.join(' ')}`;
  return html`<span role="img" aria-label=${label} title=${label}><${Tile} letter=${droppedLetter(move)} /><small>${garbage?.slice(0, 3).join(' ')}<br />${garbage?.slice(3).join(' ')}</small></span>`;
}

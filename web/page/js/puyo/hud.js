// The running totals and the pairs to come, beside the field.

import { byId, element, setText } from '../dom.js';
import { inEachLanguage, words } from '../language.js';
import { tile } from '../sprites.js';
import { state } from '../store.js';
import { heldPair, nextIndex } from './hand.js';
import { player } from './player.js';
import { beatAt, droppedLetter } from './timeline.js';

/** @import { Move } from '../types.js' */

let shownNext = '';

export function startHud() {
  player.onMove(render);
  inEachLanguage(render);
}

function render() {
  const beat = beatAt(player.beats, player.position);
  setText(byId('hud-chain'), String(beat?.chain ?? 0));
  const score = words.number(beat?.score ?? 0);
  setText(byId('hud-score'), score);
  byId('hud-score').style.setProperty('--length', String(score.length));
  setText(byId('hud-sent'), words.number(beat?.sent ?? 0));

  const ending = Number.isInteger(player.position) ? beat?.ending : undefined;
  const badge = byId('field-badge');
  const goalMetBefore = beat?.metAt ? words.metAt(beat.metAt) : '';
  badge.hidden = !ending && !goalMetBefore;
  badge.classList.toggle('lost', ending === 'gameOver' || ending === 'goalMissed');
  badge.classList.toggle('earlier', !ending);
  setText(badge, [ending && words[ending], goalMetBefore].filter(Boolean).join('\n'));

  const first = heldPair() ? nextIndex() + 1 : beat?.move ?? 0;
  renderNext(state.puyo.moves.slice(first, first + (state.puyo.sequence ? 2 : 3)));
}

/** @param {Move[]} moves */
function renderNext(moves) {
  const key = JSON.stringify([words.code, moves]);
  if (key === shownNext) return;
  shownNext = key;
  byId('next').hidden = moves.length === 0;
  byId('next-pairs').replaceChildren(...moves.map((move) => {
    const tiles = move.pair ? [tile('puyo', move.pair[1]), tile('puyo', move.pair[0])] : [tile('puyo', droppedLetter(move))];
    return element('div', { role: 'img', 'aria-label': move.pair ?? words.garbageDrop }, ...tiles);
  }));
}

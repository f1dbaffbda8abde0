// Dealing the real game's pairs.

import { html, useRef } from '../../../vendor/preact.js';
import { ask } from '../../core/api.js';
import { move, puyoDocument } from '../../core/document.js';
import { toast } from '../../core/notices.js';
import { phrases } from '../../core/phrases.js';
import { puyoColors } from '../../core/rows.js';
import { setSetting, setting } from '../../core/settings.js';
import { Button } from '../../ui/controls.js';

/** @import { PuyoDocument } from '../../core/types.js' */

const say = phrases({
  sequence: ['Number of the pair sequence', '뿌요 배열 번호', '配ぷよの番号'],
  badSequence: ['Use a whole number from 1 to {0}, or leave it empty.', '1부터 {0}까지의 정수를 입력하거나 비워 두세요.', '1から{0}までの整数を入れるか、空欄（ランダム）にしてください。'],
  any: ['Any', '무작위', 'ランダム'],
});

const sequences = 65_536;
/** The most that the routes replay. */
const mostMoves = 256;

const anySequence = () => 1 + Math.floor(Math.random() * sequences);

/** @param {AbortSignal} signal */
export async function newGame(signal) {
  const sequence = Number(setting('sequence')) || anySequence();
  const { pairs } = await ask('gen/pairs', { sequence }, '', signal);
  return puyoDocument({ moves: pairs.map((pair) => move({ pair })), sequence });
}

/** @param {PuyoDocument} doc */
export const canDealMore = ({ moves }) => moves.length < mostMoves;

/** A record may have other colors than a sequence, so the new pairs take on the record's. @param {PuyoDocument} doc @param {AbortSignal} signal */
export async function dealMore(doc, signal) {
  const { field, moves, sequence } = doc;
  const seen = field.join('') + moves.map(({ pair }) => pair ?? '').join('');
  const used = puyoColors.filter((color) => seen.includes(color));
  const { pairs } = await ask('gen/pairs', { sequence: sequence || anySequence(), colors: Math.max(used.length, 4), count: mostMoves - moves.length }, '', signal);
  const dealt = puyoColors.filter((color) => pairs.join('').includes(color));
  const own = [...new Set([...used, ...puyoColors])].slice(0, dealt.length).sort((a, b) => puyoColors.indexOf(a) - puyoColors.indexOf(b));
  /** @param {string} pair */
  const recolored = (pair) => [...pair].map((color) => own[dealt.indexOf(color)]).join('');
  return { ...doc, moves: [...moves, ...pairs.map((pair) => move({ pair: recolored(pair) }))] };
}

/** The number is kept for every later game. @param {{ label: string, onStart: () => void }} props */
export function SequenceForm({ label, onStart }) {
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  const keep = () => box.current?.validity.valid && setSetting('sequence', box.current.value);
  const start = () => (box.current?.validity.valid ? onStart() : toast(say.badSequence(sequences)));
  return html`<div class="row form">
    <label>${say.sequence()}<input ref=${box} type="number" name="sequence" min="1" max=${sequences} inputmode="numeric" placeholder=${say.any()}
      defaultValue=${setting('sequence')} onInput=${keep} onKeyDown=${(/** @type {KeyboardEvent} */ { key }) => key === 'Enter' && start()} /></label>
    <${Button} name="start" kind="primary" onClick=${start}>${label}<//>
  </div>`;
}

// Practice: a game with the real game's pairs and no goal, and the coach's buttons under the field.

import { ask } from '../api.js';
import { byId, enable, onClick, setLabel, setText } from '../dom.js';
import { inEachLanguage } from '../language.js';
import { toastProblem } from '../messages.js';
import { move, puyoDocument } from '../puyo/document.js';
import { lastPlayed, takeBack } from '../puyo/hand.js';
import { player } from '../puyo/player.js';
import { palette, puyoColors } from '../puyo/tools.js';
import { revealBoard } from '../reveal.js';
import { changePuyo, loading, onChange, state } from '../store.js';
import { said } from '../text/practice.js';
import { startAdvice } from './advice.js';
import { startAutoplay } from './autoplay.js';
import { startKeys } from './keys.js';
import { startMarks } from './marks.js';

const sequenceBox = byId('sequence', HTMLInputElement);

/** The most that the routes replay. */
const mostMoves = 256;

const anySequence = () => 1 + Math.floor(Math.random() * Number(sequenceBox.max));

export function startPractice() {
  for (const start of [startMarks, startKeys, startAdvice, startAutoplay]) start();
  onClick('practice', newGame);
  onClick('more-pairs', dealMore);
  onClick('take-back', takeBack);
  sequenceBox.addEventListener('input', render);
  sequenceBox.addEventListener('keydown', (event) => event.key === 'Enter' && newGame());
  onChange(render);
  inEachLanguage(render);
  player.onMove(() => enable(byId('take-back'), lastPlayed() >= 0));
}

function newGame() {
  if (!sequenceBox.validity.valid) return sequenceBox.focus();
  const sequence = sequenceBox.valueAsNumber || anySequence();
  loading.run((signal) => ask('gen/pairs', { sequence }, '', signal), ({ pairs }) => {
    changePuyo(puyoDocument({ rules: 'tsu', field: [], moves: pairs.map((pair) => move({ pair })), sequence }), 'jump');
    takePairs();
  }, toastProblem);
}

/** A record may have other colors than a sequence, so the new pairs take on the record's. */
function dealMore() {
  const { field, moves, sequence } = state.puyo;
  const seen = field.join('') + moves.map(({ pair }) => pair ?? '').join('');
  const used = puyoColors.filter((color) => seen.includes(color));
  const options = { sequence: sequence || anySequence(), colors: Math.max(used.length, 4), count: mostMoves - moves.length };
  loading.run((signal) => ask('gen/pairs', options, '', signal), ({ pairs }) => {
    const dealt = puyoColors.filter((color) => pairs.join('').includes(color));
    const own = [...new Set([...used, ...puyoColors])];
    /** @param {string} pair */
    const recolored = (pair) => [...pair].map((color) => own[dealt.indexOf(color)]).join('');
    changePuyo({ moves: [...moves, ...pairs.map((pair) => move({ pair: recolored(pair) }))] });
    takePairs();
  }, toastProblem);
}

function takePairs() {
  palette.choose('place');
  byId('field').focus({ preventScroll: true });
  revealBoard();
}

function render() {
  const { rules, moves, goal, sequence } = state.puyo;
  const pairs = moves.filter(({ pair }) => pair);
  byId('coach').hidden = rules !== 'tsu' || goal !== null;
  for (const id of ['take-back', 'advise', 'autoplay']) byId(id).hidden = pairs.length === 0;
  byId('more-pairs').hidden = pairs.length === 0 || moves.length >= mostMoves || pairs.some(({ placement }) => !placement);
  setText(byId('practice'), said().practice);
  setText(byId('take-back'), said().takeBack);
  setText(byId('more-pairs'), said().morePairs);
  setLabel(sequenceBox, said().sequence);
  sequenceBox.placeholder = said().anySequence;
  const playing = sequence ? said().playing(sequence) : '';
  setText(byId('practice-note'), sequenceBox.validity.valid ? playing : said().badSequence(sequenceBox.max));
}

// The list of pairs and garbage drops.

import { byId, element, enable, entryOf, focusKey, icon, keyOf, onClick, refill, setLabel } from '../dom.js';
import { inEachLanguage, words } from '../language.js';
import { revealBoard } from '../reveal.js';
import { fieldColumns, fieldRows, hardGarbage } from '../rows.js';
import { tile } from '../sprites.js';
import { changePuyo, onChange, state } from '../store.js';
import { analysis } from './analysis.js';
import { move as newMove, unplaced } from './document.js';
import { droppedLetter } from './timeline.js';
import { palette, puyoColors } from './tools.js';

/** @import { Entry, Move } from '../types.js' */

const list = byId('moves');

/** The moves that the list shows. @type {Move[] | null} */
let shown = null;

export function startMoves() {
  onClick('add-pair', () => {
    const color = puyoColors.includes(palette.tool) ? palette.tool : puyoColors[0];
    add({ pair: color + color });
  });
  onClick('add-drop', () => add({ garbage: Array(fieldColumns).fill(1), hard: palette.tool === hardGarbage }));
  onClick('unplace', () => {
    changePuyo({ moves: unplaced(state.puyo.moves) });
    revealBoard();
  });
  onClick('play-by-hand', () => {
    palette.choose('place');
    byId('field').focus({ preventScroll: true });
    revealBoard();
  });
  onChange(() => {
    if (shown !== state.puyo.moves) render();
  });
  inEachLanguage(render);
  analysis.onChange(markRefused);
}

/** @param {Partial<Move>} move */
function add(move) {
  changePuyo({ moves: [...state.puyo.moves, newMove(move)] });
  list.scrollTop = list.scrollHeight;
}

/** @param {number} index @param {Partial<Move>} patch */
const edited = (index, patch) => state.puyo.moves.map((move, i) => (i === index ? { ...move, ...patch } : move));

function render() {
  const { moves, sequence } = state.puyo;
  shown = sequence ? null : moves;
  refill(list, shown?.map(card) ?? []);
  byId('moves-note').textContent = moves.length > 0 ? words.pairsNote : words.noPairs;
  enable(byId('unplace'), moves.some((move) => move.placement));
  enable(byId('play-by-hand'), moves.some((move) => move.pair));
  markRefused();
}

function markRefused() {
  [...list.children].forEach((item, i) => item.classList.toggle('refused', analysis.problem?.move === i + 1));
}

/** @param {Move} move @param {number} index */
function card(move, index) {
  const { pair, placement, garbage: counts } = move;
  const caption = element('span', { class: 'caption' }, placement ? element('b', {}, placement) : String(index + 1));
  const body = pair ? [half(pair, 1, index), half(pair, 0, index)] : [dropKind(move, index), dropCounts(counts ?? [], index)];
  const remove = element('button', { class: 'remove', 'data-key': `remove ${index}` }, icon('close'));
  setLabel(remove, words.removeMove(index + 1));
  remove.addEventListener('click', () => {
    changePuyo({ moves: state.puyo.moves.filter((_, i) => i !== index) });
    if (!focusKey(list, `remove ${Math.min(index, state.puyo.moves.length - 1)}`)) byId('add-pair').focus();
  });
  return element('li', {}, caption, ...body, remove);
}

/** One puyo of a pair. A press gives it the next color, and a letter key that color.
 * @param {string} pair @param {0 | 1} side 0 for the pivot. @param {number} index */
function half(pair, side, index) {
  const button = element('button', { 'data-key': `half ${index} ${side}` }, tile('puyo', pair[side]));
  setLabel(button, words.pairHalf(index + 1, side === 0, words.puyoNames[pair[side]]));
  /** @param {string} color */
  const set = (color) => changePuyo({ moves: edited(index, { pair: side === 0 ? color + pair[1] : pair[0] + color }) });
  button.addEventListener('click', () => set(puyoColors[(puyoColors.indexOf(pair[side]) + 1) % puyoColors.length]));
  button.addEventListener('keydown', (event) => {
    if (puyoColors.includes(keyOf(event)) && !event.ctrlKey && !event.metaKey) set(keyOf(event));
  });
  return button;
}

/** A press makes the garbage of a drop hard, or plain again. @param {Move} move @param {number} index */
function dropKind(move, index) {
  const button = element('button', { class: 'kind', 'data-key': `kind ${index}` }, tile('puyo', droppedLetter(move)));
  setLabel(button, `${words.moveNumber(index + 1)}: ${words.puyoNames[droppedLetter(move)]}`);
  button.addEventListener('click', () => changePuyo({ moves: edited(index, { hard: !move.hard }) }));
  return button;
}

/** @param {Entry[]} counts @param {number} index */
function dropCounts(counts, index) {
  const inputs = counts.map((value, c) => element('input', {
    type: 'number', min: 0, max: fieldRows.tsu, required: '', inputmode: 'numeric', value,
    'aria-label': words.dropCount(index + 1, c + 1),
  }));
  const box = element('div', { class: 'drop' }, ...inputs);
  box.addEventListener('input', () => {
    // The list shows this edit already, and rebuilding it would move the caret.
    shown = edited(index, { garbage: inputs.map(entryOf) });
    changePuyo({ moves: shown }, 'edit', box);
  });
  return box;
}

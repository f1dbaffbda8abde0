// The board's size, and random boards.

import { ask, randomSeed } from '../api.js';
import { byId, entryOf, onClick, setText, showEntry } from '../dom.js';
import { inEachLanguage, words } from '../language.js';
import { toastProblem } from '../messages.js';
import { revealBoard } from '../reveal.js';
import { candyColors } from '../rows.js';
import { changeCandy, loading, onChange, state } from '../store.js';

const inputs = [byId('rows', HTMLInputElement), byId('columns', HTMLInputElement)];
const sizeOfBoard = () => [state.candy.board.length, state.candy.board[0].length];

/** Every cell that the board has had, so that those cut off come back when it grows. @type {string[]} */
let whole = [];

export function startSize() {
  onChange((how) => {
    if (how === 'jump' || how === 'visit') whole = [];
    render();
  });
  inEachLanguage(render);
  inputs.forEach((input, side) => {
    input.addEventListener('input', () => resize(input, side));
    input.addEventListener('blur', render);
  });
  onClick('random-board', () => {
    const [rows, columns] = sizeOfBoard();
    loading.run((signal) => ask('gen/candy', { rows, columns, seed: randomSeed() }, '', signal), ({ board }) => {
      changeCandy({ board, swap: null }, 'jump');
      revealBoard();
    }, toastProblem);
  });
}

/** A box that was left with a bad number goes back to the board's. */
function render() {
  sizeOfBoard().forEach((cells, side) => showEntry(inputs[side], cells));
  validate();
}

function validate() {
  const valid = inputs.every((input) => input.validity.valid);
  byId('size-problem').hidden = valid;
  setText(byId('size-problem'), valid ? '' : words.badSize(inputs[0].max));
}

/** @param {HTMLInputElement} input @param {number} side 0 for the rows, 1 for the columns. */
function resize(input, side) {
  const cells = entryOf(input);
  validate();
  if (typeof cells === 'string') return;
  const [rows, columns] = sizeOfBoard().map((before, i) => (i === side ? cells : before));
  const { board } = state.candy;
  const anyColor = () => candyColors[Math.floor(Math.random() * candyColors.length)];
  whole = Array.from({ length: Math.max(rows, board.length, whole.length) }, (_, r) => {
    const known = (board[r] ?? '') + (whole[r] ?? '').slice(board[r]?.length);
    return known + Array.from({ length: columns - known.length }, anyColor).join('');
  });
  const resized = whole.slice(0, rows).map((row) => row.slice(0, columns));
  if (resized.join() !== board.join()) changeCandy({ board: resized, swap: null }, 'edit', input);
}

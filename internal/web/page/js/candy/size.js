// The board's size, and random boards.

import { ask, randomSeed } from '../api.js';
import { byId, onClick, setText } from '../dom.js';
import { inEachLanguage, words } from '../language.js';
import { toastProblem } from '../messages.js';
import { changeCandy, loading, onChange, state } from '../store.js';

const inputs = [byId('rows', HTMLInputElement), byId('columns', HTMLInputElement)];
const sizeOfBoard = () => [state.candy.board.length, state.candy.board[0].length];

export function startSize() {
  /** @type {number[]} */
  let shown = [];
  const follow = () => {
    // A box whose side is the same may be getting a new number just now.
    sizeOfBoard().forEach((cells, i) => {
      if (cells !== shown[i]) inputs[i].valueAsNumber = cells;
    });
    shown = sizeOfBoard();
    validate();
  };
  onChange(follow);
  follow();
  inEachLanguage(validate);
  for (const input of inputs) input.addEventListener('change', () => generate(true));
  onClick('random-board', () => generate(false));
}

function validate() {
  const valid = inputs.every((input) => input.validity.valid);
  byId('size-problem').hidden = valid;
  setText(byId('size-problem'), valid ? '' : words.badSize(inputs[0].max));
  return valid;
}

/** @param {boolean} keep Whether the candies that are there stay, so that only new cells are random. */
function generate(keep) {
  if (!validate()) return;
  const [rows, columns] = inputs.map((input) => input.valueAsNumber);
  loading.run((signal) => ask('gen/candy', { rows, columns, seed: randomSeed() }, '', signal), ({ board }) => {
    const kept = keep ? state.candy.board.map((row) => row.slice(0, columns)) : [];
    changeCandy({ board: board.map((row, r) => (kept[r] ?? '') + row.slice(kept[r]?.length)), swap: null }, keep ? 'edit' : 'jump');
  }, toastProblem);
}

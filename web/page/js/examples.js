// The gallery of boards to start from.

import { ask, randomSeed } from './api.js';
import { paintCandies } from './candy/painter.js';
import { startDialog } from './dialog.js';
import { byId, element, fillSelect, onClick } from './dom.js';
import { examples } from './example-boards.js';
import { words } from './language.js';
import { toastProblem } from './messages.js';
import { puyoDocument } from './puyo/document.js';
import { still } from './puyo/frame.js';
import { paintPieces } from './puyo/painter.js';
import { revealBoard } from './reveal.js';
import { filledRows } from './rows.js';
import { change, changePuyo, loading, state } from './store.js';
import { freshContext } from './surface.js';

/** @import { OneGame } from './types.js' */

const longestChain = 18;
const steps = byId('random-steps', HTMLSelectElement);

export function startExamples() {
  const dialog = startDialog('examples', () => {
    byId('gallery').replaceChildren();
    for (const [name, example] of Object.entries(examples)) {
      if (example.game === state.game) addCard(/** @type {keyof typeof examples} */ (name), example, dialog);
    }
    for (const canvas of byId('gallery').querySelectorAll('canvas')) {
      paintPreview(canvas, examples[/** @type {keyof typeof examples} */ (canvas.dataset.example)]);
    }
    byId('random-chain-row').hidden = state.game !== 'puyo';
    const chosen = steps.value || '10';
    fillSelect(steps, Object.fromEntries(Array.from({ length: longestChain }, (_, i) => [i + 1, words.stepCount(i + 1)])));
    steps.value = chosen;
  });
  onClick('random-chain', () => {
    dialog.close();
    loading.run((signal) => ask('gen/puyo', { chains: steps.value, seed: randomSeed() }, '', signal), ({ field }) => {
      changePuyo(puyoDocument({ rules: state.puyo.rules, field }), 'jump');
      revealBoard();
    }, toastProblem);
  });
}

/** @param {keyof typeof examples} name @param {OneGame} example @param {HTMLDialogElement} dialog */
function addCard(name, example, dialog) {
  const [title, note] = words.exampleNames[name];
  const preview = element('canvas', { 'aria-hidden': 'true', 'data-example': name });
  const button = element('button', { value: name }, preview, title, element('span', { class: 'hint' }, note));
  button.addEventListener('click', () => {
    loading.cancel();
    change(example, 'jump');
    dialog.close();
    revealBoard();
  });
  byId('gallery').append(element('li', {}, button));
}

/** @param {HTMLCanvasElement} canvas @param {OneGame} example */
function paintPreview(canvas, example) {
  const rows = example.game === 'puyo' ? filledRows(example.puyo.field) : example.candy.board;
  const margin = 12;
  const { clientWidth: width, clientHeight: height } = canvas;
  const cell = Math.min((width - margin) / rows[0].length, (height - margin) / rows.length, 28);
  const context = freshContext(canvas);
  const spare = height - cell * rows.length;
  context.translate((width - cell * rows[0].length) / 2, example.game === 'puyo' ? spare - margin / 2 : spare / 2);
  context.scale(cell, cell);
  if (example.game === 'puyo') paintPieces(context, still(rows), false);
  else paintCandies(context, rows, [{ row: 1, column: 1 }, { row: rows.length, column: rows[0].length }], () => 'normal');
}

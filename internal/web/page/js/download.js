// Saving the board as a picture.

import { post } from './api.js';
import { candyText, puyoText, swapNumbers } from './board-text.js';
import { byId, element } from './dom.js';
import { words } from './language.js';
import { Latest } from './latest.js';
import { showProblem } from './messages.js';
import { state } from './store.js';

/** @import { Problem } from './api.js' */

export function startDownloads() {
  for (const button of byId('downloads').querySelectorAll('button')) {
    const drawing = new Latest();
    button.addEventListener('click', () => download(button.value, drawing));
  }
}

/** @param {string} format @param {Latest} drawing */
function download(format, drawing) {
  const { game, puyo, candy } = state;
  const options = { format, rules: state[game].rules };
  if (game === 'candy' && candy.swap) Object.assign(options, { swap: swapNumbers(candy.swap).join() });
  report(words.drawing, null);
  drawing.run(
    (signal) => post(`render/${game}`, options, game === 'puyo' ? puyoText(puyo) : candyText(candy), signal),
    (picture) => {
      save(picture, `tilefall-${game}.${format}`);
      report('', null);
    },
    (problem) => report('', problem),
  );
}

/** @param {string} status @param {Problem | null} problem */
function report(status, problem) {
  byId('drawing').textContent = status;
  showProblem(byId('share-problem'), problem);
}

/** @param {Blob} picture @param {string} name */
function save(picture, name) {
  const href = URL.createObjectURL(picture);
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

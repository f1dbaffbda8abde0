// Saving the board as a picture.

import { askForFile } from './api.js';
import { candyText, swapNumbers } from './board-text.js';
import { tried } from './candy/analysis.js';
import { byId, element } from './dom.js';
import { words } from './language.js';
import { Latest } from './latest.js';
import { showProblem } from './messages.js';
import { puyoBody } from './puyo/document.js';
import { sharedState } from './share.js';

/** @import { Problem } from './api.js' */

/** @type {Latest[]} */
const drawings = [];

export function startDownloads() {
  for (const button of byId('downloads').querySelectorAll('button')) {
    const drawing = new Latest();
    drawings.push(drawing);
    button.addEventListener('click', () => download(button.value, drawing));
  }
  // A picture that failed must not turn up long after it was given up.
  byId('share').addEventListener('close', () => {
    for (const drawing of drawings) if (drawing.failure) drawing.cancel();
    report(null);
  });
}

/** @param {string} format @param {Latest} drawing */
function download(format, drawing) {
  const { game, puyo, candy } = sharedState();
  const options = { format, rules: game === 'puyo' ? puyo.rules : candy.rules };
  if (game === 'candy' && candy.swap && tried.problem?.passing !== false) Object.assign(options, { swap: swapNumbers(candy.swap).join() });
  drawing.run((signal) => askForFile(`render/${game}`, options, game === 'puyo' ? puyoBody(puyo) : candyText(candy), signal), (picture) => {
    save(picture, `tilefall-${game}.${format}`);
    report(null);
  }, report);
  report(null);
}

/** @param {Problem | null} problem */
function report(problem) {
  byId('drawing').textContent = drawings.some((drawing) => drawing.running && !drawing.failure) ? words.drawing : '';
  showProblem(byId('download-problem'), problem);
}

/** @param {Blob} picture @param {string} name */
function save(picture, name) {
  const href = URL.createObjectURL(picture);
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Copying the board as a link or as text.

import { writeAddress } from './address.js';
import { ask } from './api.js';
import { candyText, fitsJudge, forJudge, puyoText } from './board-text.js';
import { startDialog } from './dialog.js';
import { byId, check, enable, onChoice, onClick, radio } from './dom.js';
import { words } from './language.js';
import { Latest } from './latest.js';
import { showProblem } from './messages.js';
import { state } from './store.js';

/** @typedef {keyof typeof words.formats} Format */

const box = byId('shared', HTMLTextAreaElement);
const converting = new Latest();

/** @type {Format} */
let format = 'page';

export function startShare() {
  startDialog('share', () => {
    const offered = Object.entries(words.formats).slice(0, state.game === 'candy' ? 2 : undefined);
    if (!offered.some(([name]) => name === format)) format = 'page';
    byId('formats').replaceChildren(...offered.map(([name, label]) => radio('format', name, label)));
    check(byId('formats'), format);
    convert();
  });
  onChoice(byId('formats'), (name) => {
    format = /** @type {Format} */ (name);
    convert();
  });
  onClick('copy', copy);
}

function convert() {
  converting.cancel();
  const { game, puyo, candy } = state;
  if (format === 'page') return show(new URL(writeAddress(state), location.href).href, words.pageLinkNote);
  if (game === 'candy') return show(candyText(candy), '');
  if (format === 'judge') {
    if (!fitsJudge(puyo)) return show('', words.notForJudge);
    return show(puyoText(forJudge(puyo)), puyo.moves.length > 0 || puyo.goal ? words.onlyField : '');
  }
  show('', '');
  converting.run(
    (signal) => ask('convert', { to: format }, puyoText(puyo), signal),
    ({ text, lost }) => show(text, lost.length > 0 ? words.lost(lost.map((part) => words.lostParts[part])) : ''),
    (problem) => showProblem(byId('share-problem'), problem),
  );
}

/** @param {string} text @param {string} note */
function show(text, note) {
  box.value = text;
  box.scrollTop = format === 'judge' && state.game === 'puyo' ? box.scrollHeight : 0;
  byId('share-note').textContent = note;
  byId('copied').textContent = '';
  enable(byId('copy'), text !== '');
  showProblem(byId('share-problem'), null);
}

async function copy() {
  try {
    await navigator.clipboard.writeText(box.value);
    byId('copied').textContent = words.copied;
  } catch {
    // Browsers keep the clipboard from a plain http address other than loopback.
    box.select();
    byId('copied').textContent = document.execCommand('copy') ? words.copied : words.copyByHand;
  }
}

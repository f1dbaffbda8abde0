// Copying the board as a link or as text.

import { writeAddress } from './address.js';
import { Answer } from './answer.js';
import { ask } from './api.js';
import { candyText, fitsJudge, judgeText } from './board-text.js';
import { startDialog } from './dialog.js';
import { byId, check, enable, onChoice, onClick, radio } from './dom.js';
import { words } from './language.js';
import { showProblem } from './messages.js';
import { puyoBody, unplaced } from './puyo/document.js';
import { state } from './store.js';

/** @import { State } from './types.js' */
/** @typedef {keyof typeof words.formats} Format */

const box = byId('shared', HTMLTextAreaElement);
const withoutAnswer = byId('without-answer', HTMLInputElement);

/** @type {Format} */
let format = 'page';

/** The state as it is to be passed on. @returns {State} */
export function sharedState() {
  return withoutAnswer.checked ? { ...state, puyo: { ...state.puyo, moves: unplaced(state.puyo.moves) } } : state;
}

const conversion = new Answer({
  about: () => (byId('share', HTMLDialogElement).open ? { to: format, shared: sharedState() } : null),
  ask: ({ to, shared }, signal) => convert(to, shared, signal),
  changed: () => render(),
  places: ['share'],
});

export function startShare() {
  const dialog = startDialog('share', () => {
    const offered = Object.entries(words.formats).slice(0, state.game === 'candy' ? 2 : undefined);
    if (!offered.some(([name]) => name === format)) format = 'page';
    byId('formats').replaceChildren(...offered.map(([name, label]) => radio('format', name, label)));
    check(byId('formats'), format);
    byId('answer-choice').hidden = state.game !== 'puyo' || !state.puyo.moves.some((move) => move.placement);
    conversion.refresh();
  });
  dialog.addEventListener('close', () => conversion.refresh());
  withoutAnswer.addEventListener('change', () => conversion.refresh());
  onChoice(byId('formats'), (name) => {
    format = /** @type {Format} */ (name);
    conversion.refresh();
  });
  conversion.onChange(render);
  onClick('copy', copy);
}

/** @param {Format} to @param {State} shared @param {AbortSignal} signal @returns {Promise<{ text: string, note: string }>} */
async function convert(to, shared, signal) {
  const { game, puyo, candy } = shared;
  if (to === 'page') return { text: await pageLink(shared, signal), note: words.pageLinkNote };
  if (game === 'candy') return { text: candyText(candy), note: '' };
  if (to === 'judge') {
    if (!fitsJudge(puyo)) return { text: '', note: words.notForJudge };
    return { text: judgeText(puyo), note: puyo.moves.length > 0 || puyo.goal ? words.onlyField : '' };
  }
  const { text, lost } = await ask('convert', { to }, puyoBody(puyo), signal);
  return { text, note: lost.length > 0 ? words.lost(lost.map((part) => words.lostParts[part] ?? part)) : '' };
}

/** Only the routes can write a goal that the form gave in parts. @param {State} shared @param {AbortSignal} signal */
async function pageLink(shared, signal) {
  let { goal } = shared.puyo;
  const body = shared.game === 'puyo' ? puyoBody(shared.puyo) : null;
  if (body && goal && typeof goal !== 'string') ({ goal } = await ask('parse/puyo', { rules: 'tsu' }, body, signal));
  return new URL(writeAddress({ ...shared, puyo: { ...shared.puyo, goal } }), location.href).href;
}

function render() {
  const { text = '', note = '' } = conversion.value ?? {};
  box.value = text;
  box.scrollTop = format === 'judge' && state.game === 'puyo' ? box.scrollHeight : 0;
  byId('share-note').textContent = note;
  byId('copied').textContent = '';
  enable(byId('copy'), text !== '');
  showProblem(byId('share-problem'), conversion.problem);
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

// The text box. Whatever the reader says of it, what was typed stays there.

import { AddressError, readAddress } from './address.js';
import { ask, Problem } from './api.js';
import { candyText, puyoText } from './board-text.js';
import { byId, element, onClick } from './dom.js';
import { inEachLanguage, words } from './language.js';
import { showProblem, toast } from './messages.js';
import { change, loading, onChange, state } from './store.js';

/** @import { Game, Notice, OneGame } from './types.js' */
/** @typedef {{ text: string, problem: Problem | null, notices: Notice[] }} Draft */

const box = byId('text', HTMLTextAreaElement);

/** @type {Record<Game, Draft>} */
const drafts = { puyo: { text: '', problem: null, notices: [] }, candy: { text: '', problem: null, notices: [] } };

export function startPaste() {
  let game = state.game;
  onChange(() => {
    if (game !== state.game) render();
    game = state.game;
  });
  inEachLanguage(render);
  onClick('load-text', load);
  onClick('fill-text', () => {
    type(state.game === 'puyo' ? puyoText(state.puyo) : candyText(state.candy));
    box.focus();
  });
  box.addEventListener('input', (event) => {
    type(box.value);
    if (event instanceof InputEvent && event.inputType === 'insertFromPaste') load();
  });
  box.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) load();
  });
  document.addEventListener('paste', pasteAnywhere);
}

/** @param {ClipboardEvent} event */
function pasteAnywhere({ target, clipboardData }) {
  const text = clipboardData?.getData('text/plain');
  const inField = target instanceof Element && target.closest('textarea, input[type="number"]');
  if (!text || inField || document.querySelector('dialog[open]')) return;
  type(text);
  load();
}

/** @param {string} text */
function type(text) {
  drafts[state.game] = { text, problem: null, notices: [] };
  loading.cancel();
  render();
}

function load() {
  const draft = drafts[state.game];
  loading.run((signal) => read(draft.text, signal), ({ notices, ...game }) => {
    Object.assign(draft, { problem: null, notices });
    change(game, 'jump');
    render();
    toast(words.loaded);
    if (notices.length === 0) byId(`${game.game}-stage`).scrollIntoView({ block: 'nearest' });
  }, (problem) => {
    Object.assign(draft, { problem, notices: [] });
    render();
    byId('text-problem').scrollIntoView({ block: 'nearest' });
  });
}

/** @param {string} text @param {AbortSignal} signal @returns {Promise<OneGame & { notices: Notice[] }>} */
async function read(text, signal) {
  const fragment = /^\s*\S*?(#v=\S*)\s*$/.exec(text.slice(0, 20_000))?.[1];
  if (fragment) return { ...readPageLink(fragment), notices: [] };
  try {
    return await readBoard(state.game, text, signal);
  } catch (problem) {
    if (!(problem instanceof Problem) || problem.code !== 'bad-input') throw problem;
    // It may be a board of the other game. One that needs lines skipped is more likely a typo in this one.
    const other = await readBoard(state.game === 'puyo' ? 'candy' : 'puyo', text, signal).catch(() => null);
    if (other?.notices.length === 0) return other;
    throw problem;
  }
}

/** @param {Game} game @param {string} text @param {AbortSignal} signal @returns {Promise<OneGame & { notices: Notice[] }>} */
async function readBoard(game, text, signal) {
  if (game === 'candy') {
    const { board, notices } = await ask('parse/candy', {}, text, signal);
    return { game: 'candy', candy: { ...state.candy, board, swap: null }, notices };
  }
  // With no rules named, a plain field is the judge's and a link brings its own.
  const { notices, ...puyo } = await ask('parse/puyo', state.puyo.rules === 'tsu' ? { rules: 'tsu' } : {}, text, signal);
  return { game: 'puyo', puyo, notices };
}

/** @param {string} fragment */
function readPageLink(fragment) {
  try {
    return readAddress(fragment);
  } catch (error) {
    throw error instanceof AddressError ? new Problem({ code: 'bad-input', message: words.badAddress(error.part) }) : error;
  }
}

function render() {
  const { text, problem, notices } = drafts[state.game];
  byId('paste-title').textContent = words.pasteTitle[state.game];
  if (box.value !== text) box.value = text;
  box.placeholder = words.pasteExample[state.game];
  box.rows = Math.max(3, text.split('\n', 14).length);
  box.setAttribute('aria-invalid', String(problem !== null));
  showProblem(byId('text-problem'), problem, true);
  if (problem?.line && problem.column) byId('text-problem').append(excerpt(text, problem.line, problem.column));
  byId('notices').replaceChildren(...notices.map(({ message }) => element('li', {}, message)));
}

/** The part of a line around a fault, with the fault marked.
 * @param {string} text @param {number} line @param {number} column */
function excerpt(text, line, column) {
  const around = 20;
  const letters = [...(text.split(/\r\n?|\n/)[line - 1] ?? '')];
  if (letters.length === 0) return '';
  const before = letters.slice(Math.max(0, column - 1 - around), column - 1).join('');
  const after = letters.slice(column, column + around).join('');
  return element('pre', { 'aria-hidden': 'true' }, before, element('mark', {}, letters[column - 1] ?? ' '), after);
}

// The text box. A paste replaces what it holds, and whatever the reader says of the text, it stays there.

import { AddressError, findAddress, readAddress } from './address.js';
import { ask, Problem } from './api.js';
import { candyText, judgeText } from './board-text.js';
import { byFinger, byId, element, isTyping, onClick } from './dom.js';
import { inEachLanguage, words } from './language.js';
import { hideToast, showProblem, toast, toastProblem } from './messages.js';
import { puyoBody, puyoDocument } from './puyo/document.js';
import { reveal, revealBoard } from './reveal.js';
import { change, loading, onChange, state } from './store.js';

/** @import { Notice, OneGame } from './types.js' */

const box = byId('text', HTMLTextAreaElement);

/** What was last said of the text. @type {{ problem?: Problem, notices?: Notice[] }} */
let said = {};

export function startPaste() {
  onChange((how) => {
    const isStillTrue = how === 'look' || (how === 'edit' && said.problem?.passing === false);
    tell(isStillTrue ? said : {});
  });
  inEachLanguage(() => (said.problem ? load() : tell({})));
  onClick('load-text', load);
  onClick('fill-text', fill);
  box.addEventListener('input', () => type(box.value));
  // A drop, or a phone keyboard's clipboard, inserts text with no paste event.
  box.addEventListener('beforeinput', (event) => {
    if (event.inputType !== 'insertFromDrop' && !/\S\r?\n\S|:\/\//.test(event.data ?? '')) return;
    replace(event.data ?? event.dataTransfer?.getData('text/plain'), event);
  });
  box.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) load();
  });
  document.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const isNumberBox = event.target instanceof HTMLInputElement && event.target.type === 'number';
    const isForOtherBox = isNumberBox ? /^\s*\d*\s*$/.test(text) : event.target !== box && isTyping(event);
    if (!isForOtherBox && !document.querySelector('dialog[open]')) replace(text, event);
  });
}

/** @param {string | undefined} text @param {Event} event */
function replace(text, event) {
  if (!text) return;
  event.preventDefault();
  type(text);
  load();
}

/** @param {string} text */
function type(text) {
  if (box.value !== text) box.value = text;
  loading.cancel();
  tell({});
}

function fill() {
  const { game, puyo, candy } = state;
  loading.run(async (signal) => {
    if (game === 'candy') return candyText(candy);
    return puyo.rules === 'judge' ? judgeText(puyo) : (await ask('convert', { to: 'text' }, puyoBody(puyo), signal)).text;
  }, (text) => {
    type(text);
    box.focus();
  }, toastProblem);
}

function load() {
  const text = box.value;
  loading.run((signal) => read(text, signal), ({ notices, ...game }) => {
    change(game, 'jump');
    tell({ notices });
    const warning = notices.find((notice) => notice.warning)?.message ?? '';
    toast(`${words.loaded[state[state.game].rules]} ${warning}`.trim());
    // A phone's keyboard would cover the board.
    if (byFinger.matches) box.blur();
    revealBoard('#load-text');
  }, (problem) => {
    const isNews = !said.problem;
    hideToast();
    tell({ problem });
    if (isNews) reveal(byId('text-problem'));
  });
}

/** @param {string} text @param {AbortSignal} signal @returns {Promise<OneGame & { notices: Notice[] }>} */
async function read(text, signal) {
  const fragment = findAddress(text);
  if (fragment) return { ...readPageLink(fragment), notices: [] };
  const parsed = await ask('parse', {}, text, signal);
  const { notices } = parsed;
  if (parsed.game === 'puyo') return { game: 'puyo', puyo: puyoDocument(parsed), notices };
  return { game: 'candy', candy: { ...state.candy, rules: 'line', board: parsed.board, swap: null }, notices };
}

/** @param {string} fragment */
function readPageLink(fragment) {
  try {
    return readAddress(fragment);
  } catch (error) {
    throw error instanceof AddressError ? new Problem({ code: 'bad-input', message: words.badAddress(error.part) }) : error;
  }
}

/** @param {typeof said} news */
function tell(news) {
  said = news;
  const { problem = null, notices = [] } = said;
  box.placeholder = words.pasteExample[state.game];
  box.rows = Math.max(3, box.value.split('\n', 14).length);
  box.setAttribute('aria-invalid', String(problem?.passing === false));
  showProblem(byId('text-cause'), problem, true);
  byId('text-problem').hidden = !problem;
  byId('text-excerpt').replaceChildren(...(problem?.line && problem.column ? excerpt(problem.line, problem.column) : []));
  byId('notices').replaceChildren(...notices.map(({ message }) => element('li', {}, message)));
}

/** The part of a line around a fault, with the fault marked. @param {number} line @param {number} column */
function excerpt(line, column) {
  const around = 20;
  const letters = [...(box.value.split('\n')[line - 1] ?? '')];
  if (letters.length === 0) return [];
  const before = letters.slice(Math.max(0, column - 1 - around), column - 1).join('');
  const after = letters.slice(column, column + around).join('');
  return [before, element('mark', {}, letters[column - 1] ?? ' '), after];
}

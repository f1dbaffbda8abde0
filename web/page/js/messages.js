// Telling the user: beside an input, in a banner, in passing, or only to a screen reader.

import { byId, element, onClick, setText } from './dom.js';
import { inEachLanguage, words } from './language.js';
import { ready } from './transport.js';

/** @import { Problem } from './api.js' */
/** @import { Words } from './language.js' */
/** @typedef {(words: Words) => string} Say */

const toastTime = 4000;
let toastTimer = 0;

/** @type {Say | null} */
let notice = null;
/** Set while some request fails for want of an answer. @type {(() => void) | null} */
let retry = null;
let offlineDismissed = false;
let unsupported = false;

export function startMessages() {
  inEachLanguage(renderBanner);
  inEachLanguage(hideToast);
  onClick('banner-retry', () => retry?.());
  onClick('banner-close', () => {
    offlineDismissed = retry !== null;
    showBanner(null);
  });
  ready.catch(() => {
    unsupported = true;
    renderBanner();
  }).then(() => byId('loading').remove());
}

/** @param {Say | null} say */
export function showBanner(say) {
  notice = say;
  renderBanner();
}

/** @param {(() => void) | null} tryAgain Null once nothing fails any more. */
export function showOffline(tryAgain) {
  retry = tryAgain;
  if (!retry && byId('toast').textContent === words.problems.offline) hideToast();
  offlineDismissed &&= retry !== null;
  renderBanner();
}

function renderBanner() {
  const offline = retry !== null && !offlineDismissed;
  const text = unsupported ? words.problems.unsupported : offline ? words.offline : notice?.(words);
  byId('banner').hidden = !text;
  byId('banner-retry').hidden = !offline;
  byId('banner-close').hidden = unsupported;
  setText(byId('banner-text'), text ?? '');
}

/** @param {string} text */
export function toast(text) {
  byId('toast').textContent = text;
  byId('toast').classList.add('shown');
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hideToast, toastTime + 30 * text.length);
}

export function hideToast() {
  byId('toast').classList.remove('shown');
}

/** @param {string} text */
export function announce(text) {
  byId('spoken').textContent = text;
}

/** The routes word their own problems. @param {Problem} problem */
export const problemText = ({ code, message }) => words.problems[code] ?? message;

/** @param {HTMLElement} place @param {Problem | null} problem @param {boolean} [located] Whether the user can see the lines that it counts. */
export function showProblem(place, problem, located = false) {
  place.hidden = !problem;
  const lead = problem ? leadIn(problem, located) : '';
  const text = problem ? problemText(problem) : '';
  if (!lead) setText(place, text);
  else if (place.textContent !== `${lead} ${text}`) place.replaceChildren(element('strong', {}, lead), ' ', text);
}

/** @param {Problem} problem @param {boolean} located */
function leadIn({ code, line, column, move }, located) {
  if (code in words.problems) return '';
  if (move) return words.badMove(move);
  if (line && located) return words.badPlace(line, column);
  if (code === 'too-large') return words.tooLarge;
  return code === 'busy' ? words.busy : words.badInput;
}

/** The banner already tells of a back end that does not answer. @param {Problem} problem */
export function toastProblem(problem) {
  if (problem.code !== 'offline') toast(problemText(problem));
}

// Telling the user: beside an input, in a banner, in passing, or only to a screen reader.

import { byId, element, onClick } from './dom.js';
import { inEachLanguage, words } from './language.js';

/** @import { Problem } from './api.js' */
/** @import { Words } from './language.js' */

const toastTime = 4000;
let toastTimer = 0;

/** @type {{ say: (words: Words) => string, retry?: () => void } | null} */
let banner = null;

export function startMessages() {
  inEachLanguage(renderBanner);
  onClick('banner-close', hideBanner);
  onClick('banner-retry', () => {
    const retry = banner?.retry;
    hideBanner();
    retry?.();
  });
}

/** @param {(words: Words) => string} say @param {() => void} [retry] */
export function showBanner(say, retry) {
  banner = { say, retry };
  renderBanner();
}

export function hideBanner() {
  banner = null;
  renderBanner();
}

/** @param {() => void} retry */
export function showOffline(retry) {
  showBanner((said) => said.offline, retry);
}

export function hideOffline() {
  if (banner?.retry) hideBanner();
}

function renderBanner() {
  byId('banner').hidden = !banner;
  byId('banner-retry').hidden = !banner?.retry;
  byId('banner-text').textContent = banner?.say(words) ?? '';
}

/** @param {string} text */
export function toast(text) {
  byId('toast').textContent = text;
  byId('toast').classList.add('shown');
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId('toast').classList.remove('shown'), toastTime);
}

/** @param {string} text */
export function announce(text) {
  byId('spoken').textContent = text;
}

/** The server gives causes in English, as the command does; the lead-in is in the page's language.
 * @param {HTMLElement} place @param {Problem | null} problem @param {boolean} [located] Whether the user can see the lines that it counts. */
export function showProblem(place, problem, located = false) {
  place.hidden = !problem;
  if (!problem) place.replaceChildren();
  else if (problem.code === 'offline') place.replaceChildren(words.offline);
  else place.replaceChildren(element('strong', {}, leadIn(problem, located)), ' ', element('span', { lang: 'en' }, problem.message));
}

/** @param {Problem} problem @param {boolean} located */
function leadIn({ code, line, column, move }, located) {
  if (move) return words.badMove(move);
  if (line && located) return words.badPlace(line, column);
  if (code === 'too-large') return words.tooLarge;
  return code === 'busy' ? words.busy : words.badInput;
}

/** @param {Problem} problem */
export function toastProblem(problem) {
  toast(problem.code === 'offline' ? words.offline : problem.message);
}

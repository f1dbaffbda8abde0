// English or Korean, following the browser until the switch says otherwise.

import { byId, onClick, setLabel } from './dom.js';
import { saveSetting, savedSetting } from './settings.js';
import { english } from './text/en.js';
import { korean } from './text/ko.js';

/** @typedef {typeof english} Words */

const preferred = [savedSetting('language') ?? '', ...navigator.languages].find((tag) => /^(en|ko)\b/i.test(tag));

/** The phrases of the language in use. */
export let words = preferred?.toLowerCase().startsWith('ko') ? korean : english;

/** @type {(() => void)[]} */
const listeners = [];

/**
 * Takes a feature's own phrases, and returns a function that gives those of the language in use.
 * @template T
 * @param {{ en: T, ko: NoInfer<T>, ja: NoInfer<T> }} table
 */
export const phrases = (table) => () => table[/** @type {'en' | 'ko' | 'ja'} */ (words.code)];

/** Calls render now, and after every switch. @param {() => void} render */
export function inEachLanguage(render) {
  listeners.push(render);
  render();
}

export function startLanguage() {
  inEachLanguage(translateMarkup);
  onClick('language', () => {
    words = words === english ? korean : english;
    saveSetting('language', words.code);
    for (const render of listeners) render();
  });
}

function translateMarkup() {
  document.documentElement.lang = words.code;
  byId('language').lang = words === english ? korean.code : english.code;
  for (const target of document.querySelectorAll('[data-text], [data-label]')) {
    if (!(target instanceof HTMLElement)) continue;
    const { text, label } = target.dataset;
    if (text) target.textContent = phrase(text);
    if (label) setLabel(target, phrase(label));
  }
}

/** @param {string} name */
function phrase(name) {
  const found = words[/** @type {keyof Words} */ (name)];
  if (typeof found !== 'string') throw new Error(`there is no phrase "${name}"`);
  return found;
}

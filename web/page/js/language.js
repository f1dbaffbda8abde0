// English, Korean or Japanese, following the browser until the user chooses.

import { byId, setLabel } from './dom.js';
import { saveSetting, savedSetting } from './settings.js';
import { english } from './text/en.js';
import { japanese } from './text/ja.js';
import { korean } from './text/ko.js';

/** @typedef {typeof english} Words */

const languages = [english, korean, japanese];

/** @param {string | null} tag Such as "ko-KR". */
const languageOf = (tag) => languages.find(({ code }) => code === tag?.split('-')[0].toLowerCase());

/** The phrases of the language in use. */
export let words = [savedSetting('language'), ...navigator.languages].map(languageOf).find(Boolean) ?? english;

/**
 * Takes a feature's own phrases, and returns a function that gives those of the language in use.
 * @template T
 * @param {{ en: T, ko: NoInfer<T>, ja: NoInfer<T> }} table
 */
export const phrases = (table) => () => table[/** @type {'en' | 'ko' | 'ja'} */ (words.code)];

/** @type {(() => void)[]} */
const listeners = [];

/** Calls render now, and after every switch. @param {() => void} render */
export function inEachLanguage(render) {
  listeners.push(render);
  render();
}

export function startLanguage() {
  const select = byId('language', HTMLSelectElement);
  select.append(...languages.map(({ code, ownName }) => Object.assign(new Option(ownName, code), { lang: code })));
  select.value = words.code;
  select.addEventListener('change', () => {
    words = languageOf(select.value) ?? english;
    saveSetting('language', words.code);
    for (const render of listeners) render();
  });
  inEachLanguage(translateMarkup);
}

function translateMarkup() {
  document.documentElement.lang = words.code;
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

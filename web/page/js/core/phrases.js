// Everything that the page says is a phrase, written in its three languages side by side.

import { setting } from './settings.js';

/** @typedef {(...values: (string | number)[]) => string} Phrase */
/** @typedef {Record<string, Phrase>} Names Phrases that are looked up by a value. */

export const languages = { en: 'English', ko: '한국어', ja: '日本語' };
const codes = Object.keys(languages);

/** The browser's, until the visitor chooses. */
export const language = () => [setting('language'), ...navigator.languages].map((tag) => tag.split('-')[0].toLowerCase()).find((code) => codes.includes(code)) ?? 'en';

/** All three languages group digits alike. */
export const number = new Intl.NumberFormat('en').format;

/**
 * Makes a function of each [English, Korean, Japanese]. In a text, {0} is the function's first
 * argument, and {0|step|steps} is that with the noun that fits it.
 * @template {string} K @param {Record<K, [string, string, string]>} table
 */
export function phrases(table) {
  /** @param {string[]} texts @returns {Phrase} */
  const phrase = (texts) => (...values) => texts[codes.indexOf(language())].replace(/\{(\d)(?:\|(.*?)\|(.*?))?\}/g, (_, place, one, many) => {
    const value = values[place];
    return (typeof value === 'number' ? number(value) : value) + (one ? ` ${value === 1 ? one : many}` : '');
  });
  return /** @type {Record<K, Phrase>} */ (Object.fromEntries(Object.entries(table).map(([key, texts]) => [key, phrase(texts)])));
}

// The visitor's choices, such as the language. They are small, so one that can't be stored just lasts until the page is closed.

import { Watched } from './watched.js';

/** Any change renders the whole page again. */
export const settings = new Watched();

/** @type {Map<string, string>} */
const known = new Map();

/** Empty if it was never set. @param {string} name */
export function setting(name) {
  try {
    if (!known.has(name)) known.set(name, localStorage.getItem(`tilefall.${name}`) ?? '');
  } catch {
    known.set(name, '');
  }
  return String(known.get(name));
}

/** @param {string} name @param {string} value */
export function setSetting(name, value) {
  known.set(name, value);
  settings.changed();
  try {
    localStorage.setItem(`tilefall.${name}`, value);
  } catch {
    // The shelf tells the visitor, once there is work to lose.
  }
}

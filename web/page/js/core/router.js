// The address, which is "#/screen?query", and the browser's history.

import { useState } from '../../vendor/preact.js';
import { writeAddress } from './address.js';
import { toast } from './notices.js';
import { Watched } from './watched.js';

/** @import { Doc } from './types.js' */
/** @typedef {Record<string, unknown>} Notes What a history entry remembers besides its address. */

/** Each visit gets a new instance of its screen. */
export const router = Object.assign(new Watched(), { visit: 0 });

/** @type {{ address: string, notes: Notes }} */
let entry = { address: location.hash, notes: history.state ?? {} };

// Safari refuses a page that rewrites its address more than 100 times in 30 seconds.
const [burst, pause] = [20, 400];
let busyUntil = 0;
let timer = 0;

/** The screen that the address names, if it does, and the rest of it. */
export function here() {
  const [, screen = '', query] = /^#?(?:\/([^?]*)\??)?(.*)$/s.exec(entry.address) ?? [];
  return { screen, query, parameters: new URLSearchParams(query), notes: entry.notes };
}

/** The address of a board, on a screen or else on the one that suits it. @param {Doc} doc */
export const addressOf = (doc, screen = '') => `#${screen && `/${screen}?`}${writeAddress(doc)}`;

/** @param {string} address @param {Notes} [notes] */
export function go(address, notes = {}) {
  push(address, notes);
  arrive();
}

/** Adds a history entry, and stays on the screen as it is. @param {string} address @param {Notes} notes */
export function push(address, notes) {
  if (timer) write();
  entry = { address, notes };
  history.pushState(notes, '', address);
}

/** Changes the present history entry. @param {Notes} notes */
export function amend(notes, address = entry.address) {
  const before = entry;
  entry = { address, notes: { ...before.notes, ...notes } };
  if (JSON.stringify(entry) === JSON.stringify(before)) return;
  if (entry.notes.id !== before.notes.id || busyUntil - performance.now() < burst * pause) write();
  else timer ||= setTimeout(write, pause);
}

function write() {
  clearTimeout(timer);
  timer = 0;
  busyUntil = Math.max(busyUntil, performance.now()) + pause;
  history.replaceState(entry.notes, '', entry.address || undefined);
}

function arrive() {
  clearTimeout(timer);
  timer = 0;
  entry = { address: location.hash, notes: history.state ?? {} };
  toast(''); // it spoke of the last screen
  router.visit++;
  router.changed();
}

addEventListener('popstate', arrive);
for (const type of ['beforeunload', 'blur']) addEventListener(type, () => timer && write());
addEventListener('click', ({ target }) => timer && target instanceof Element && target.closest('a') && write(), true);

/**
 * State that a reload and Back bring again, such as an open tab. It is no work, so it is not saved.
 * @template T @param {string} name @param {T} initial @returns {[T, (value: T) => void]}
 */
export function useNote(name, initial) {
  const [value, setValue] = useState(() => /** @type {T} */ (entry.notes[name] ?? initial));
  return [value, (next) => {
    setValue(next);
    amend({ [name]: next });
  }];
}

// The visitor's work, kept in the browser. Each item has a key of its own, so that
// saving one never touches another. docs/web.md has the format.

import { Watched } from './watched.js';

/**
 * @typedef {object} Item
 * @property {string} id
 * @property {string} kind The screen that opens it.
 * @property {string} name Empty until the visitor gives one.
 * @property {number} changed In milliseconds since 1970.
 * @property {any} data Whatever that screen keeps.
 */

const prefix = 'tilefall.item.';
export const workVersion = 2;

/** What the browser would not store. It lasts as long as the page, so that it can still be exported. @type {Map<string, Item>} */
const unsaved = new Map();

/** Changes with any item, in this tab or another. */
export const shelf = Object.assign(new Watched(), { trouble: /** @type {'full' | 'blocked' | null} */ (null) });

addEventListener('storage', () => shelf.changed());

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), '');

/** @param {any} item @returns {item is Item} */
export const isItem = (item) => /^\w+$/.test(item?.id ?? '') && typeof item.kind === 'string' && typeof item.name === 'string' && Number.isFinite(item.changed) && 'data' in item;

/** @param {unknown} id @returns {Item | null} */
export function find(id) {
  try {
    const item = unsaved.get(String(id)) ?? JSON.parse(localStorage.getItem(prefix + id) ?? 'null');
    return isItem(item) ? item : null;
  } catch {
    return null;
  }
}

/** Newest first. @param {string} [kind] */
export function list(kind) {
  const ids = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(prefix)) ids.add(key.slice(prefix.length));
  } catch {
    // Storage is blocked, which the first save will tell.
  }
  return [...ids].flatMap((id) => find(id) ?? []).filter((item) => !kind || item.kind === kind).sort((a, b) => b.changed - a.changed);
}

/** Stores an item, and with it any that failed before. Returns whether this one is safe. @param {Item} item */
export function put(item) {
  unsaved.set(item.id, item);
  flush();
  return !unsaved.has(item.id);
}

/** Gives an item new data, or makes it. It keeps its name. @param {string} id @param {string} kind @param {unknown} data */
export const save = (id, kind, data) => put({ id, kind, name: find(id)?.name ?? '', changed: Date.now(), data });

/** @param {string} id */
export function remove(id) {
  unsaved.delete(id);
  if (find(id)) localStorage.removeItem(prefix + id);
  flush();
}

/** Adds an item from elsewhere, unless it is here already. It never takes the place of another.
 * @param {Item} item @returns {'known' | 'added' | 'unsaved'} */
export function adopt(item, present = list()) {
  const data = JSON.stringify(item.data);
  if (present.some((other) => other.kind === item.kind && other.name === item.name && JSON.stringify(other.data) === data)) return 'known';
  return put({ ...item, id: find(item.id) ? newId() : item.id }) ? 'added' : 'unsaved';
}

function flush() {
  shelf.trouble = null;
  for (const [id, item] of unsaved) {
    try {
      localStorage.setItem(prefix + id, JSON.stringify({ ...item, version: workVersion }));
      unsaved.delete(id);
    } catch (error) {
      shelf.trouble = error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }
  shelf.changed();
}

addEventListener('beforeunload', (event) => unsaved.size > 0 && event.preventDefault());

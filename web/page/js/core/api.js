// Asking the routes, which know the rules.

import { ready, remote, send } from '../transport.js';
import { linesOf } from './lines.js';
import { language } from './phrases.js';

/** @import { Progress, Routes } from './types.js' */
/** @typedef {Record<string, string | number>} Options */

// How long a back end may say nothing before it counts as hung, in milliseconds.
// The wait grows after each silence, so that one that is only slow gets through.
// A worker is given much longer, since it may be downloading and starting Python on a slow phone.
const longestWait = remote ? 80_000 : 300_000;
const shortestWait = remote ? 10_000 : longestWait;
let patience = shortestWait;

/** Why there is no answer. Besides the routes' codes, the page has "offline" and "unsupported". */
export class Problem extends Error {
  /** @param {{ code: string, id?: string, message?: string, line?: number, column?: number, move?: number }} details */
  constructor({ code, id, message, line, column, move }) {
    super(message);
    this.code = code;
    this.id = id;
    this.line = line;
    this.column = column;
    this.move = move;
  }

  /** Whether the same request may well succeed later. */
  get passing() {
    return ['offline', 'busy', 'internal'].includes(this.code);
  }
}

/**
 * @template {keyof Routes} R
 * @param {R} route @param {Options} options @param {string | object} body An object goes as JSON.
 * @param {AbortSignal} signal @param {(progress: Progress) => void} [onProgress] For a route that searches.
 * @returns {Promise<Routes[R]>}
 */
export function ask(route, options, body, signal, onProgress) {
  if (!onProgress) return exchange(route, options, body, signal, patience, (response) => response.json());
  return exchange(route, { ...options, progress: 1 }, body, signal, patience, async (response, heard) => {
    for await (const line of linesOf(response)) {
      const said = JSON.parse(line);
      if (said.error) throw new Problem(said.error);
      if (!said.progress) return said;
      heard();
      onProgress(said.progress);
    }
    throw new Error('the answer was cut off');
  });
}

/** @param {string} route @param {Options} options @param {string | object} body @param {AbortSignal} signal */
export const askForFile = (route, options, body, signal) => exchange(route, options, body, signal, longestWait, (response) => response.blob());

/**
 * @template T
 * @param {string} route @param {Options} options @param {string | object} body @param {AbortSignal} signal
 * @param {number} wait @param {(response: Response, heard: () => void) => Promise<T>} read
 */
async function exchange(route, options, body, signal, wait, read) {
  await ready.catch(() => Promise.reject(new Problem({ code: 'unsupported' })));
  const isText = typeof body === 'string';
  const query = new URLSearchParams(Object.entries(options).map(([name, value]) => [name, String(value)]));
  query.set('lang', language());
  if (!isText) query.set('body', 'json');

  const silence = new AbortController();
  const began = performance.now();
  let timer = 0;
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), wait);
  };
  try {
    heard();
    const response = await send(route, query, isText ? body : JSON.stringify(body), AbortSignal.any([signal, silence.signal]));
    if (performance.now() - began < shortestWait) patience = shortestWait;
    if (response.ok) return await read(response, heard);
    throw new Problem((await response.json()).error);
  } catch (error) {
    if (silence.signal.aborted) patience = Math.min(2 * wait, longestWait);
    throw error instanceof Problem ? error : new Problem({ code: 'offline', message: String(error) });
  } finally {
    clearTimeout(timer);
  }
}

export const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

// How a request reaches the routes on the static site: they run in this
// browser, as WebAssembly. This file replaces the page's own transport.js.

import { searchRoutes } from './site/built.js';
import { Engine } from './site/engine.js';
import { withRunner } from './site/runner.js';
import { sendInShares } from './site/shares.js';

const [core, searches, pictures, checker] = ['core', 'searches', 'pictures', 'checker'].map((name) => new Engine(name));

/** Whether silence may mean that the other end is gone. */
export const remote = false;

/** The languages of the solutions that can be checked here. */
export const runnable = ['python', 'javascript', 'c', 'c++'];

/** Settles once requests can be answered. If it rejects, this browser can't run the page. @type {Promise<void>} */
export const ready = core.load().then(() => {}, (error) => {
  // After a failed download, every request tries again.
  if (typeof WebAssembly === 'object' && !(error instanceof WebAssembly.CompileError)) return;
  dispatchEvent(new Event('unsupported'));
  throw error;
});

/**
 * The response may be a stream, and aborting the signal stops the work behind it.
 * @param {string} route @param {URLSearchParams} query @param {string} body @param {AbortSignal} signal
 * @returns {Promise<Response>}
 */
export function send(route, query, body, signal) {
  const request = { route, query: String(query), body };
  if (route === 'check') return withRunner(checker, request, signal);
  if (searchRoutes.includes(route)) return sendInShares(searches, request, signal);
  return (route.startsWith('render/') ? pictures : core).send(request, signal);
}

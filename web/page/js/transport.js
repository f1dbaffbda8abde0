// How a request reaches the routes. This is the one file that the static site
// replaces, with one that asks a worker instead of a server.

/** Whether silence may mean that the other end is gone. */
export const remote = true;

/** The languages of the solutions that can be checked here. The server runs nobody's program. @type {string[]} */
export const runnable = [];

/** Settles once requests can be answered. If it rejects, this browser can't run the page. @type {Promise<void>} */
export const ready = Promise.resolve();

/**
 * The response may be a stream, and aborting the signal stops the work behind it.
 * @param {string} route @param {URLSearchParams} query @param {string} body @param {AbortSignal} signal
 * @returns {Promise<Response>}
 */
export function send(route, query, body, signal) {
  return fetch(`api/v1/${route}?${query}`, { method: 'POST', body, signal });
}

// How a request reaches the routes. This is the one file that the static site
// replaces, with one that asks a worker instead of a server.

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

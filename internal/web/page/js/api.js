// Asking the server, which knows the rules.

import { ready, send } from './transport.js';

/** @import { Routes } from './types.js' */
/** @typedef {Record<string, string | number>} Options */

/** Why the server refused, or with the code "offline" that it did not answer. */
export class Problem extends Error {
  /** @param {{ code: string, message: string, line?: number, column?: number, move?: number }} details */
  constructor({ code, message, line, column, move }) {
    super(message);
    this.code = code;
    this.line = line;
    this.column = column;
    this.move = move;
  }
}

/** @param {string} route @param {Options} options @param {string} body @param {AbortSignal} signal */
export async function post(route, options, body, signal) {
  const query = new URLSearchParams(Object.entries(options).map(([name, value]) => [name, String(value)]));
  try {
    await ready;
    const response = await send(route, query, body, signal);
    if (response.ok) return await response.blob();
    throw new Problem((await response.json()).error);
  } catch (error) {
    throw error instanceof Problem ? error : new Problem({ code: 'offline', message: String(error) });
  }
}

/**
 * @template {keyof Routes} R
 * @param {R} route @param {Options} options @param {string} body @param {AbortSignal} signal
 * @returns {Promise<Routes[R]>}
 */
export async function ask(route, options, body, signal) {
  return JSON.parse(await (await post(route, options, body, signal)).text());
}

export const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

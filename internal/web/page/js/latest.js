import { Problem } from './api.js';
import { byId } from './dom.js';

/** @type {Set<Latest>} */
const waiting = new Set();

/** One kind of question, of which only the newest is ever answered: a slow old reply can't overwrite a newer one. */
export class Latest {
  /** @type {AbortController | null} */
  #current = null;
  #background;

  /** @param {{ background?: boolean }} [options] A background question does not mark the page as busy. */
  constructor({ background = false } = {}) {
    this.#background = background;
  }

  get running() {
    return this.#current !== null;
  }

  /**
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} question
   * @param {(answer: T) => void} answered
   * @param {(problem: Problem) => void} refused
   */
  async run(question, answered, refused) {
    const mine = new AbortController();
    this.#replace(mine);
    const [outcome] = await Promise.allSettled([question(mine.signal)]);
    if (this.#current !== mine) return;
    this.#current = null;
    this.#replace(null);
    if (outcome.status === 'fulfilled') answered(outcome.value);
    else if (outcome.reason instanceof Problem) refused(outcome.reason);
    else throw outcome.reason;
  }

  cancel() {
    this.#replace(null);
  }

  /** @param {AbortController | null} next */
  #replace(next) {
    this.#current?.abort();
    this.#current = next;
    if (next && !this.#background) waiting.add(this);
    else waiting.delete(this);
    byId('main').setAttribute('aria-busy', String(waiting.size > 0));
  }
}

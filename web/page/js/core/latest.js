// A request that is seen to wait or fail, and that tries again by itself.

import { Problem } from './api.js';
import { Watched } from './watched.js';

const firstPause = 500;
const longestPause = 4000;

/** @type {Set<Latest>} */
const running = new Set();

/** How all requests fare, for the page's signs of waiting and failure. */
export const traffic = Object.assign(new Watched(), {
  isBusy: () => [...running].some((request) => !request.background && !request.failure),
  isOffline: () => [...running].some((request) => request.failure?.code === 'offline'),
  retry: () => running.forEach((request) => request.wake()),
});

/** One kind of request, of which only the newest is ever answered: a slow old reply can't overwrite a newer one. */
export class Latest {
  /** Why the last try failed, while another is to come. @type {Problem | null} */
  failure = null;
  /** Ends the pause between two tries. */
  wake = () => {};
  /** @type {AbortController | null} */
  #current = null;

  /** @param {boolean} [background] It may take long, so it does not mark the page as busy. */
  constructor(background = false) {
    this.background = background;
  }

  get running() {
    return this.#current !== null;
  }

  /**
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} question
   * @param {(answer: T) => void} answered
   * @param {(problem: Problem) => void} refused After a passing problem, the request is still running.
   */
  async run(question, answered, refused) {
    const mine = new AbortController();
    this.#replace(mine);
    for (let pause = firstPause; this.#current === mine; pause = Math.min(2 * pause, longestPause)) {
      const [outcome] = await Promise.allSettled([(async () => question(mine.signal))()]);
      if (this.#current !== mine) return;
      if (outcome.status === 'fulfilled') {
        this.cancel();
        traffic.retry();
        return answered(outcome.value);
      }
      const problem = outcome.reason;
      if (problem instanceof Problem && problem.passing) this.#setFailure(problem);
      else this.cancel();
      if (!(problem instanceof Problem)) throw problem;
      refused(problem);
      if (this.#current === mine) await this.#sleep(pause);
    }
  }

  /** Tells that a long request, though not yet answered, is getting through. */
  heard() {
    if (this.failure) this.#setFailure(null);
  }

  cancel() {
    if (this.#current) this.#replace(null);
  }

  /** @param {number} time */
  #sleep(time) {
    return new Promise((wake) => {
      this.wake = () => wake(undefined);
      setTimeout(wake, time);
    });
  }

  /** @param {Problem | null} problem */
  #setFailure(problem) {
    this.failure = problem;
    traffic.changed();
  }

  /** @param {AbortController | null} next */
  #replace(next) {
    this.#current?.abort();
    this.#current = next;
    if (next) running.add(this);
    else running.delete(this);
    this.#setFailure(null);
  }
}

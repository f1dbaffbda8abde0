// A request that is seen to wait or fail, and that tries again by itself.

import { Problem } from './api.js';
import { byId } from './dom.js';
import { showOffline } from './messages.js';

/**
 * @typedef {object} LatestOptions
 * @property {string[]} [places] The ids of the elements that get a sign while it waits or fails.
 * @property {boolean} [background] It may take long, so it does not mark the page as busy.
 */

const firstPause = 500;
const longestPause = 4000;

/** @type {Set<Latest>} */
const running = new Set();

/** A card keeps its height while its answer is away, so that what is under it stays under the finger.
 * @param {HTMLElement} place @param {string} status */
function mark(place, status) {
  if (!status) place.style.minHeight = '';
  else if (!place.dataset.status && place.matches('.results > *')) place.style.minHeight = `${place.getBoundingClientRect().height}px`;
  place.dataset.status = status;
}

/** One kind of request, of which only the newest is ever answered: a slow old reply can't overwrite a newer one. */
export class Latest {
  /** Why the last try failed, while another is to come. @type {Problem | null} */
  failure = null;
  /** @type {AbortController | null} */
  #current = null;
  /** Ends the pause between two tries. */
  #wake = () => {};
  #places;
  #background;

  /** @param {LatestOptions} [options] */
  constructor({ places = [], background = false } = {}) {
    this.#places = places;
    this.#background = background;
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
        Latest.#retryAll();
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
    this.#replace(null);
  }

  /** @param {number} time */
  #sleep(time) {
    return new Promise((wake) => {
      this.#wake = () => wake(undefined);
      setTimeout(wake, time);
    });
  }

  /** @param {Problem | null} problem */
  #setFailure(problem) {
    this.failure = problem;
    this.#show();
  }

  /** @param {AbortController | null} next */
  #replace(next) {
    this.#current?.abort();
    this.#current = next;
    this.failure = null;
    if (next) running.add(this);
    else running.delete(this);
    this.#show();
  }

  #show() {
    for (const id of this.#places) {
      const here = [...running].filter((request) => request.#places.includes(id));
      const status = here.some((request) => request.failure) ? 'failed' : 'waiting';
      mark(byId(id), here.length > 0 ? status : '');
    }
    byId('main').ariaBusy = String([...running].some((request) => !request.#background && !request.failure));
    showOffline([...running].some((request) => request.failure?.code === 'offline') ? Latest.#retryAll : null);
  }

  static #retryAll() {
    for (const request of running) request.#wake();
  }
}

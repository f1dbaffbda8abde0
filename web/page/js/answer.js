// What the routes say of the state. An answer is only ever given out for the very question that it was asked as.

import { inEachLanguage } from './language.js';
import { Latest } from './latest.js';
import { onChange, state } from './store.js';

/** @import { Problem } from './api.js' */
/** @import { LatestOptions } from './latest.js' */
/** @import { Progress, State } from './types.js' */

/**
 * @template Q, T
 * @typedef {object} Subject
 * @property {() => Q | null} about All that the answer depends on, as plain data; null if there is nothing to ask.
 * @property {(question: Q, signal: AbortSignal, onProgress: (progress: Progress, soFar?: T) => void) => Promise<T>} ask
 *   What was found so far becomes the answer if the search is stopped.
 * @property {(question: Q | null, before: Q | null) => void} [changed] Called as soon as the question is another.
 * @property {boolean} [onDemand] It is asked only by start(), and never again by itself.
 */

// Most answers come at once. Telling the views of so short a wait would only make them flicker.
const grace = 150;

/** @type {Pick<Answer<unknown, unknown>, 'refresh'>[]} */
const answers = [];

/** Asks the first questions, once the state is the one that the page opens with. */
export function startAnswers() {
  const refresh = () => answers.forEach((answer) => answer.refresh());
  onChange(refresh);
  refresh();
}

/** @template Q, T */
export class Answer {
  /** Of a search that is running. @type {Progress | null} */
  progress = null;
  /** @type {T | null} */
  #value = null;
  /** @type {Problem | null} */
  #problem = null;
  /** @type {T | null} */
  #soFar = null;
  /** @type {Q | null} */
  #question = null;
  /** The state that the question was last taken from. @type {State | null} */
  #state = null;
  /** @type {(() => void)[]} */
  #listeners = [];
  #graceTimer = 0;
  #subject;
  #request;

  /** @param {Subject<Q, T> & LatestOptions} subject */
  constructor(subject) {
    this.#subject = subject;
    this.#request = new Latest({ background: subject.onDemand, ...subject });
    answers.push(this);
    inEachLanguage(() => {
      if (this.#problem || !subject.onDemand) this.#ask();
    });
  }

  get value() {
    return this.#current.#value;
  }

  /** Why there is no value. If the problem is a passing one, the answer is still on its way. */
  get problem() {
    return this.#current.#problem;
  }

  get waiting() {
    return this.#current.#request.running;
  }

  get #current() {
    if (this.#state !== state) this.refresh();
    return this;
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** Takes the question anew. Only one that depends on more than the state needs this called. */
  refresh() {
    const [question, before] = [this.#subject.about(), this.#question];
    this.#state = state;
    if (JSON.stringify(question) === JSON.stringify(before)) return;
    this.#question = question;
    this.#forget();
    const asks = question !== null && !this.#subject.onDemand;
    if (asks) this.#ask();
    this.#subject.changed?.(question, before);
    if (asks) this.#graceTimer ||= setTimeout(() => this.#tell(), grace);
    else this.#tell();
  }

  start() {
    this.refresh();
    this.#forget();
    this.#ask();
    this.#tell();
  }

  stop() {
    const soFar = this.waiting ? this.#soFar : null;
    this.#forget();
    this.#value = soFar;
    this.#tell();
  }

  #forget() {
    this.#request.cancel();
    this.#value = this.#problem = this.#soFar = this.progress = null;
  }

  #ask() {
    const question = this.#question;
    if (question === null) return;
    /** @param {T | null} value @param {Problem | null} problem @param {Progress | null} progress */
    const take = (value, problem, progress) => {
      [this.#value, this.#problem, this.progress] = [value, problem, progress];
      this.#tell();
    };
    this.#request.run((signal) => this.#subject.ask(question, signal, (progress, soFar) => {
      if (signal.aborted) return;
      this.#soFar = soFar ?? null;
      this.#request.heard();
      take(null, null, progress);
    }), (value) => take(value, null, null), (problem) => take(null, problem, null));
  }

  #tell() {
    clearTimeout(this.#graceTimer);
    this.#graceTimer = 0;
    for (const listener of this.#listeners) listener();
  }
}

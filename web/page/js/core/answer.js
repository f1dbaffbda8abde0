// What the routes say, for a component. An answer is only ever given out for the very question that it was asked as.

import { useLayoutEffect, useMemo, useRef, useState } from '../../vendor/preact.js';
import { Latest } from './latest.js';
import { toastProblem } from './notices.js';
import { language } from './phrases.js';
import { amend, here } from './router.js';

/** @import { Problem } from './api.js' */
/** @import { Progress } from './types.js' */

/**
 * @template T
 * @typedef {object} Answer
 * @property {T | null} value
 * @property {T | null} last The newest value of any question, to show faintly while this one's is on its way.
 * @property {Problem | null} problem Why there is no value. If the problem is a passing one, the answer is still on its way.
 * @property {Progress | null} progress
 * @property {boolean} waiting
 * @property {() => void} start
 * @property {() => void} stop What was found so far becomes the value.
 */

/** A request that ends with its component. @param {boolean} [background] */
function useLatest(background) {
  const request = useMemo(() => new Latest(background), []);
  useLayoutEffect(() => () => request.cancel(), []);
  return request;
}

/**
 * Asks whenever the question is another.
 * @template Q, T
 * @param {Q | null} question All that the answer depends on, as plain data; null if there is nothing to ask.
 * @param {(question: Q, signal: AbortSignal, onProgress: (progress: Progress, soFar?: T) => void) => Promise<T>} ask
 * @param {{ onDemand?: boolean, background?: boolean, note?: string, found?: (value: T) => void }} [options]
 *   On demand, only start() asks. With a note's name, the history entry keeps the answer for a reload.
 * @returns {Answer<T>}
 */
export function useAnswer(question, ask, { onDemand = false, background = onDemand, note, found } = {}) {
  const key = JSON.stringify([question, background || language()]); // a long search outlasts a change of language
  const request = useLatest(background);
  const [state, setState] = useState(/** @type {{ key?: string, soFar?: T } & Partial<Answer<T>>} */ ((note && here().notes[note]) || {}));
  const newest = useRef({ found, last: /** @type {T | null} */ (null) }).current;
  newest.found = found;

  const start = () => {
    if (question === null) return;
    setState({ key, waiting: true });
    request.run((signal) => ask(question, signal, (progress, soFar) => {
      if (signal.aborted) return;
      request.heard();
      setState({ key, waiting: true, progress, soFar });
    }), (value) => {
      newest.last = value;
      setState({ key, value });
      if (note) amend({ [note]: { key, value } });
      newest.found?.(value);
    }, (problem) => setState({ key, problem, waiting: request.running }));
  };
  const stop = () => {
    request.cancel();
    setState((before) => ({ key, value: before.soFar }));
  };
  useLayoutEffect(() => {
    request.cancel();
    if (state.key && state.key !== key) setState({});
    if (!onDemand) start();
  }, [key]);

  const { value = null, problem = null, progress = null, waiting = false } = state.key === key ? state : { waiting: question !== null && !onDemand };
  return { value, last: newest.last, problem, progress, waiting, start, stop };
}

/** For a button that fetches something, such as a new board. Only its last press counts. */
export function useLoader() {
  const request = useLatest();
  /** @template T @param {(signal: AbortSignal) => Promise<T>} question @param {(answer: T) => void} answered */
  return (question, answered) => void request.run(question, answered, toastProblem);
}

// State that lives outside the components, and a way for them to follow it.

import { useLayoutEffect, useState } from '../../vendor/preact.js';

export class Watched {
  /** @type {Set<() => void>} */
  #listeners = new Set();
  changes = 0;

  /** Returns the function that stops the watching. @param {() => void} listener */
  watch(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  changed() {
    this.changes++;
    for (const listener of [...this.#listeners]) listener();
  }
}

/** Renders the component again whenever the source changes. @template {Watched} T @param {T} source */
export function useWatched(source) {
  const [, setCount] = useState(-1);
  const seen = source.changes;
  useLayoutEffect(() => {
    if (source.changes !== seen) setCount(source.changes); // another effect came first
    return source.watch(() => setCount(source.changes));
  }, [source]);
  return source;
}

/** Whether a media query holds. @param {string} query */
export function useMedia(query) {
  const [holds, setHolds] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => {
    const list = matchMedia(query);
    list.onchange = () => setHolds(list.matches);
    return () => { list.onchange = null; };
  }, [query]);
  return holds;
}

export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

// Keys and other events of the whole page, for as long as a component is on it.

import { useLayoutEffect, useRef } from '../../vendor/preact.js';

/** The key in upper case, as on a Latin layout even while a Korean one is on. @param {KeyboardEvent} event */
export function keyOf({ key, code }) {
  if (/^[ -~]$/.test(key)) return key.toUpperCase();
  return /^Key[A-Z]$/.test(code) ? code.slice(3) : key;
}

/** Whether an event comes from something that takes text. @param {Event} event */
export const isTyping = (event) => event.composedPath().some((node) => node instanceof Element && node.matches('textarea, select, .editor, input:not([type="range"], [type="checkbox"])'));

/** @template {keyof WindowEventMap} K @param {K} type @param {(event: WindowEventMap[K]) => void} listener */
export function useEvent(type, listener, capture = false) {
  const newest = useRef(listener);
  newest.current = listener;
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener(type, (event) => newest.current(event), { capture, signal: listening.signal });
    return () => listening.abort();
  }, [type]);
}

/**
 * Gives keys their actions wherever the focus is, short of a text box or a dialog. A button keeps Enter and Space.
 * @param {Record<string, (() => void) | false | null | undefined>} actions By names such as "X", "ArrowLeft" and "Ctrl+Shift+Z".
 */
export function useKeys(actions) {
  useEvent('keydown', (event) => {
    const key = keyOf(event);
    const isForButton = (key === 'Enter' || key === ' ') && event.target instanceof Element && event.target.matches('button, a, input, summary');
    if (event.defaultPrevented || event.altKey || isForButton || isTyping(event) || document.querySelector('dialog[open]')) return;
    const action = actions[event.ctrlKey || event.metaKey ? `Ctrl+${event.shiftKey ? 'Shift+' : ''}${key}` : key];
    if (!action) return;
    event.preventDefault();
    action();
  });
}

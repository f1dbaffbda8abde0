// Keys that work anywhere on the page, outside fields and dialogs.

import { palette as candyTools } from './candy/editor.js';
import { byId, isTyping, keyOf } from './dom.js';
import { palette as puyoTools } from './puyo/tools.js';
import { redo, state, undo } from './store.js';

/** The button that a key presses. @type {Record<string, Record<string, string | undefined>>} */
const buttons = {
  puyo: { K: 'play', '[': 'step-back', ']': 'step-forward', '?': 'open-help' },
  candy: { '+': 'zoom-in', '=': 'zoom-in', '-': 'zoom-out', Escape: 'swap-back', '?': 'open-help' },
};

export function startShortcuts() {
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.altKey || isTyping(event) || document.querySelector('dialog[open]')) return;
    const action = event.ctrlKey || event.metaKey ? command(event) : plain(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** @param {KeyboardEvent} event */
function command(event) {
  if (keyOf(event) === 'Z') return event.shiftKey ? redo : undo;
  return keyOf(event) === 'Y' ? redo : null;
}

/** @param {KeyboardEvent} event */
function plain(event) {
  if (event.target instanceof HTMLSelectElement) return null;
  const key = keyOf(event);
  if (/^[1-9]$/.test(key)) return () => (state.game === 'puyo' ? puyoTools : candyTools).chooseNumber(Number(key));
  const id = buttons[state.game][key];
  return id ? () => byId(id).click() : null;
}

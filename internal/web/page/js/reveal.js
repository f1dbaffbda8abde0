// Bringing the result of an action into view. On a phone, it is often a screen away from its button.

import { byId } from './dom.js';
import { state } from './store.js';

/** Scrolls as little as shows each element. Where they don't all fit, the last wins. @param {(Element | null)[]} targets */
export function reveal(...targets) {
  for (const target of targets) target?.scrollIntoView({ block: 'nearest' });
}

/** @param {Element} target */
export function isInView(target) {
  const { top, bottom } = target.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Shows the board, and its answer if there is room. A button that is pressed by keyboard stays in view. */
export function revealBoard() {
  const focus = document.querySelector('main :is(button, [type="radio"]):focus-visible');
  reveal(byId(`${state.game}-result`).querySelector('.totals'), byId(`${state.game}-stage`), focus);
}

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

/** Shows the board with any hint about it, and its answer if there is room.
 * @param {string} [causes] The controls that may have asked for it. One that was pressed by keyboard stays in view. */
export function revealBoard(causes = 'button, [type="radio"]') {
  const focus = document.querySelector(`main :is(${causes}):focus-visible`);
  const remarks = byId('remarks').offsetHeight > 0 ? byId('remarks') : null;
  reveal(byId(`${state.game}-result`).querySelector('.totals'), byId(`${state.game}-stage`), remarks, focus);
}

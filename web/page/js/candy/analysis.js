// What the routes say of the board in use, and of the swap that is being tried.

import { Answer } from '../answer.js';
import { ask } from '../api.js';
import { candyText, swapNumbers } from '../board-text.js';
import { state } from '../store.js';

export const analysis = new Answer({
  about: () => ({ rules: state.candy.rules, text: candyText(state.candy) }),
  async ask({ rules, text }, signal) {
    const [best, { swaps }] = await Promise.all([ask('candy', { rules }, text, signal), ask('swaps', { rules }, text, signal)]);
    return { best, swaps };
  },
  places: ['candy-stage', 'candy-result', 'swaps'],
});

export const tried = new Answer({
  about: () => state.candy.swap && { rules: state.candy.rules, swap: swapNumbers(state.candy.swap).join(), text: candyText(state.candy) },
  ask: ({ text, ...options }, signal) => ask('candy', options, text, signal),
  places: ['candy-stage', 'candy-result'],
});

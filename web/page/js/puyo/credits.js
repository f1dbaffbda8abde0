// A puzzle's title and author, and the line under the field that names it and tells its goal.

import { byId, element } from '../dom.js';
import { inEachLanguage, words } from '../language.js';
import { changePuyo, onChange, state } from '../store.js';
import { goalAnswer } from './goal-answer.js';

const parts = /** @type {const} */ (['title', 'author']);

export function startCredits() {
  for (const part of parts) {
    const input = byId(part, HTMLInputElement);
    input.addEventListener('input', () => changePuyo({ [part]: input.value }, 'edit', input));
  }
  onChange(render);
  goalAnswer.onChange(render);
  inEachLanguage(render);
}

function render() {
  for (const part of parts) {
    const input = byId(part, HTMLInputElement);
    if (input.value !== state.puyo[part]) input.value = state.puyo[part];
  }
  const { title, author } = state.puyo;
  const goal = goalAnswer.value?.goalParts?.description ?? '';
  byId('brief').replaceChildren(
    title && element('b', {}, title),
    author && element('span', { class: 'hint' }, words.by(author)),
    goal && element('span', { class: 'aim' }, goal),
  );
}

// The goal form.

import { byId, fillSelect } from '../dom.js';
import { inEachLanguage, words } from '../language.js';
import { changePuyo, onChange, state } from '../store.js';
import { goalText, parseGoal, takesSelector } from './goal-text.js';

const [kind, of, compare, clear] = ['kind', 'of', 'compare', 'clear'].map((name) => byId(`goal-${name}`, HTMLSelectElement));
const count = byId('goal-n', HTMLInputElement);

/** @type {string | null | undefined} */
let shown;

export function startGoal() {
  count.value = '3';
  inEachLanguage(() => {
    fillSelect(kind, words.goalKinds);
    fillSelect(of, words.selectors);
    fillSelect(compare, words.comparisons);
    fillSelect(clear, { '': words.nothingToClear, ...words.selectors });
    render();
  });
  onChange(() => {
    if (shown !== state.puyo.goal) render();
  });
  for (const select of [kind, of, compare, clear]) select.addEventListener('change', read);
  count.addEventListener('input', read);
  count.addEventListener('change', () => count.reportValidity());
}

function read() {
  showCount();
  if (kind.value && !count.validity.valid) return;
  shown = goalText({ kind: kind.value, of: of.value, compare: compare.value, n: String(count.valueAsNumber), clear: clear.value });
  changePuyo({ goal: shown });
}

/** The parts that a goal lacks keep their last values, for when they return. */
function render() {
  shown = state.puyo.goal;
  const parts = parseGoal(shown ?? '');
  kind.value = parts?.kind ?? '';
  clear.value = parts?.clear ?? '';
  of.value = parts?.of || of.value;
  compare.value = parts?.compare || compare.value;
  count.value = parts?.n || count.value;
  showCount();
}

function showCount() {
  byId('goal-count').hidden = !kind.value;
  of.hidden = !takesSelector(kind.value);
}

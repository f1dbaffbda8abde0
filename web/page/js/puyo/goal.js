// The goal form. The routes say which goals there are.

import { Answer } from '../answer.js';
import { ask } from '../api.js';
import { byId, entryOf, fillSelect, showEntry } from '../dom.js';
import { inEachLanguage, words } from '../language.js';
import { showProblem } from '../messages.js';
import { changePuyo, onChange, state } from '../store.js';
import { goalAnswer } from './goal-answer.js';

const form = byId('goal', HTMLFieldSetElement);
const [kind, of, compare, clear] = ['kind', 'of', 'compare', 'clear'].map((name) => byId(`goal-${name}`, HTMLSelectElement));
const count = byId('goal-n', HTMLInputElement);

const goals = new Answer({ about: () => 'goals', ask: (_, signal) => ask('goals', {}, '', signal), places: ['puzzle'] });

/** @param {string} name */
const kindNamed = (name) => goals.value?.kinds.find((each) => each.kind === name);

export function startGoal() {
  count.value = '3';
  inEachLanguage(render);
  onChange(render);
  goals.onChange(render);
  goalAnswer.onChange(render);
  for (const select of [kind, of, compare, clear]) select.addEventListener('change', () => read(undefined));
  count.addEventListener('input', () => read(count));
}

/** @param {object | undefined} gesture */
function read(gesture) {
  fitKind();
  const counted = kind.value ? { of: of.value, atLeast: compare.value === '>=', n: entryOf(count) } : { of: '', atLeast: false, n: 0 };
  changePuyo({ goal: kind.value || clear.value ? { kind: kind.value, ...counted, clear: clear.value } : null }, 'edit', gesture);
}

/** The parts that a goal lacks keep their last values, for when they return. */
function render() {
  const { goal } = state.puyo;
  const parts = typeof goal === 'string' ? goalAnswer.value?.goalParts : goal;
  form.disabled = !goals.value || (goal !== null && !parts && goalAnswer.waiting);
  fillSelect(kind, named(['', ...goals.value?.kinds.map((each) => each.kind) ?? []], words.goalKinds));
  fillSelect(clear, named(['', ...goals.value?.clear ?? []], words.selectors));
  fillSelect(compare, words.comparisons);
  kind.value = parts?.kind ?? '';
  clear.value = parts?.clear ?? '';
  if (form.disabled) kind.selectedIndex = clear.selectedIndex = -1;
  fitKind();
  if (parts?.kind) {
    of.value = parts.of;
    compare.value = parts.atLeast ? '>=' : '=';
    showEntry(count, parts.n);
  }
  showProblem(byId('goal-problem'), goalAnswer.problem?.passing ? null : goalAnswer.problem);
}

/** Offers only what the chosen kind takes. */
function fitKind() {
  const { selectors = [], least = 0, most = 0 } = kindNamed(kind.value) ?? {};
  byId('goal-count').hidden = !kind.value;
  of.hidden = selectors.length === 0;
  fillSelect(of, named(selectors, words.selectors));
  Object.assign(count, { min: least, max: most, disabled: !kind.value });
}

/** @param {string[]} values @param {Record<string, string>} names */
const named = (values, names) => Object.fromEntries(values.map((value) => [value, names[value] ?? value]));

// The candy game: starts its parts, and tells the answer.

import { byId, check, enable, onChoice, onClick, setText } from '../dom.js';
import { inEachLanguage, words } from '../language.js';
import { showProblem } from '../messages.js';
import { revealBoard } from '../reveal.js';
import { letterAt } from '../rows.js';
import { changeCandy, onChange, state } from '../store.js';
import { analysis, tried } from './analysis.js';
import { showsHeat } from './editor.js';
import { startLengths } from './lengths.js';
import { startSize } from './size.js';
import { revealResult, startStage } from './stage.js';

/** @import { CandyDocument } from '../types.js' */

/** The document whose best swap was wanted before its answer had come. @type {CandyDocument | null} */
let wantsBest = null;

export function startCandy() {
  onChange(renderControls);
  renderControls();
  for (const start of [startStage, startLengths, startSize]) start();
  analysis.onChange(render);
  analysis.onChange(() => wantsBest === state.candy && state.game === 'candy' && analysis.value && showBest());
  tried.onChange(render);
  inEachLanguage(render);
  onChoice(byId('candy-rules'), (rules) => changeCandy({ rules: rules === 'region' ? 'region' : 'line' }, 'look'));
  onClick('show-best', showBest);
  onClick('swap-back', () => look({ swap: null }));
  onClick('heat', () => look({ heat: !showsHeat(), swap: null }));
}

/** @param {Partial<CandyDocument>} patch */
function look(patch) {
  changeCandy(patch, 'look');
  revealBoard();
}

function renderControls() {
  check(byId('candy-rules'), state.candy.rules);
  byId('heat').setAttribute('aria-pressed', String(showsHeat()));
  enable(byId('swap-back'), state.candy.swap !== null);
}

function showBest() {
  wantsBest = analysis.value ? null : state.candy;
  if (!analysis.value) return;
  look({ swap: analysis.value.best.swap });
  revealResult();
}

function render() {
  const best = analysis.value?.best;
  setText(byId('best-length'), best ? words.number(best.length) : '–');
  setText(byId('swap-length'), tried.value ? words.number(tried.value.length) : '–');
  enable(byId('show-best'), best?.swap !== null);
  showProblem(byId('candy-problem'), analysis.problem ?? (tried.problem?.passing ? tried.problem : null));
  setText(byId('candy-story'), story());
}

function story() {
  const { board, rules } = state.candy;
  const [best, result] = [analysis.value?.best, tried.value];
  if (!best) return '';
  if (tried.problem?.passing === false) return words.badSwap;
  if (!best.swap) return words.oneColor;
  if (!result?.swap) return words.candyQuestion[rules];
  const [a, b] = result.swap.map((cell) => words.candyAt(letterAt(board, cell), cell));
  const verdict = result.length === best.length ? words.isBest : words.notBest(best.length);
  return `${words.swapGives(a, b, rules, result.color, result.length)} ${verdict}`;
}

// The candy game: starts its parts, and tells the answer.

import { byId, check, enable, onChoice, onClick, setText } from '../dom.js';
import { inEachLanguage, words } from '../language.js';
import { showProblem } from '../messages.js';
import { letterAt } from '../rows.js';
import { changeCandy, onChange, state } from '../store.js';
import { analysis, analyze, isFresh, onAnalysis } from './analysis.js';
import { showsHeat } from './editor.js';
import { startLengths } from './lengths.js';
import { startSize } from './size.js';
import { startStage } from './stage.js';

/** @import { CandyDocument } from '../types.js' */

/** @type {CandyDocument | null} */
let shown = null;

/** Set while the best swap is wanted, but its answer is still on the way. */
let wantsBest = false;

export function startCandy() {
  onChange(follow);
  follow();
  for (const start of [startStage, startLengths, startSize]) start();
  onAnalysis(render);
  onAnalysis(() => wantsBest && showBest());
  inEachLanguage(render);
  onChoice(byId('candy-rules'), (rules) => changeCandy({ rules: rules === 'region' ? 'region' : 'line' }));
  onClick('show-best', showBest);
  onClick('swap-back', () => changeCandy({ swap: null }));
  onClick('heat', () => changeCandy({ heat: !showsHeat(), swap: null }));
}

function follow() {
  if (state.game !== 'candy' || shown === state.candy) return;
  shown = state.candy;
  wantsBest = false;
  check(byId('candy-rules'), shown.rules);
  byId('heat').setAttribute('aria-pressed', String(showsHeat()));
  enable(byId('swap-back'), shown.swap !== null);
  analyze();
}

function showBest() {
  wantsBest = !isFresh();
  if (wantsBest || !analysis.best) return;
  changeCandy({ swap: analysis.best.swap });
  if (!byId('show-best').matches(':focus-visible')) byId('viewport').scrollIntoView({ block: 'nearest' });
}

function render() {
  const { best, tried, problem } = analysis;
  setText(byId('best-length'), best ? words.number(best.length) : '–');
  setText(byId('swap-length'), tried ? words.number(tried.length) : '–');
  enable(byId('show-best'), best?.swap !== null);
  showProblem(byId('candy-problem'), problem);
  setText(byId('candy-story'), story());
}

function story() {
  const { doc, best, tried } = analysis;
  if (!doc || !best) return '';
  if (!best.swap) return words.oneColor;
  if (!tried?.swap) return words.candyQuestion[doc.rules];
  const [a, b] = tried.swap.map((cell) => words.candyAt(letterAt(doc.board, cell), cell));
  const verdict = tried.length === best.length ? words.isBest : words.notBest(best.length);
  return `${words.swapGives(a, b, doc.rules, tried.color, tried.length)} ${verdict}`;
}

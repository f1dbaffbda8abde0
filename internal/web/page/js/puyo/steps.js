// The answer, and the list of what happens on the way to it.

import { byId, element, markCurrent, refill, setText } from '../dom.js';
import { inEachLanguage, words } from '../language.js';
import { showProblem } from '../messages.js';
import { garbage } from '../rows.js';
import { tile } from '../sprites.js';
import { state } from '../store.js';
import { analysis, onAnalysis } from './analysis.js';
import { markedAt } from './frame.js';
import { player } from './player.js';
import { groupCells } from './timeline.js';

/** @import { Beat } from './timeline.js' */
/** @import { Step } from '../types.js' */

const list = byId('steps');

/** @type {HTMLElement | null} */
let current = null;

export function startSteps() {
  onAnalysis(render);
  inEachLanguage(render);
  player.onMove(follow);
}

/** @param {Beat} beat */
export function describeBeat(beat) {
  const { step, chain, ending } = beat;
  const what = step ? words.stepSummary(chain, groupCells(step).length, step.score, step.sent) : moveName(beat);
  return ending ? `${what}. ${words[ending]}` : what;
}

/** @param {Beat} beat */
function moveName({ move, turn }) {
  if (!turn) return words.floatersFall;
  return `${words.moveNumber(move)} · ${turn.pair ? `${turn.pair} → ${turn.placement}` : words.garbageDrop}`;
}

function render() {
  const { report, problem } = analysis;
  const tsu = state.puyo.rules === 'tsu';
  setText(byId('total-chains-name'), report?.moves?.length ? words.longestChain : words.stepsInChain);
  for (const total of /** @type {const} */ (['chains', 'score', 'sent'])) {
    setText(byId(`total-${total}`), report ? words.number(report[total] ?? 0) : '–');
  }
  showProblem(byId('puyo-problem'), problem);
  refill(list, player.beats.map(row));
  let note = tsu ? words.sumNote : words.judgeNote;
  if (!player.beats.some((beat) => beat.step)) note = report?.remaining?.length ? words.noChainYet : words.noChain;
  byId('steps-note').textContent = report ? note : '';
  follow();
}

/** @param {Beat} beat @param {number} index */
function row(beat, index) {
  const button = element('button', { 'data-key': index, 'aria-label': describeBeat(beat), tabindex: -1 }, ...(beat.step ? stepParts(beat.step, beat.chain) : moveParts(beat)));
  button.classList.toggle('move', !beat.step);
  button.addEventListener('click', () => player.seek(index + (beat.step ? markedAt : 1)));
  return element('li', {}, button);
}

/** @param {Beat} beat */
function moveParts(beat) {
  const letters = beat.turn ? [...(beat.turn.pair ?? garbage)] : [];
  return [element('span', { class: 'tiles' }, ...letters.map((letter) => tile('puyo', letter))), element('span', {}, moveName(beat))];
}

/** @param {Step} step @param {number} chain */
function stepParts(step, chain) {
  const popped = [...step.groups, { color: garbage, cells: step.garbage ?? [] }].filter(({ cells }) => cells.length > 0);
  const parts = [
    element('span', { class: 'number' }, String(chain)),
    element('span', { class: 'tiles' }, ...popped.flatMap(({ color, cells }) => [tile('puyo', color), element('span', {}, `×${cells.length}`)])),
    element('b', { class: 'figure' }, `+${words.number(step.score)}`),
  ];
  if (step.sent === undefined) return [...parts, element('span', { class: 'hint' }, words.popped(groupCells(step).length))];
  return [...parts, element('span', { class: 'hint' }, sum(step)), element('span', { class: 'hint figure' }, words.sends(step.sent))];
}

/** @param {Step} step */
function sum({ popped, chainPower = 0, colorBonus = 0, groupBonus = 0, multiplier }) {
  const bonuses = [chainPower, colorBonus, groupBonus];
  const isTheirSum = bonuses.reduce((a, b) => a + b) === multiplier;
  return `10 × ${popped} × ${isTheirSum ? `(${bonuses.join(' + ')})` : multiplier}`;
}

/** Marks the beat on show, and scrolls the list, but not the page, to it. */
function follow() {
  const button = list.querySelectorAll('button')[Math.ceil(player.position) - 1] ?? null;
  if (button === current) return;
  if (current) markCurrent(current, false);
  current = button;
  if (!button) return;
  markCurrent(button, true);
  const lowest = button.offsetTop + button.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), button.offsetTop);
}

// The answer, and the list of what happens on the way to it.

import { byId, element, markCurrent, refill, setText } from '../dom.js';
import { inEachLanguage, words } from '../language.js';
import { showProblem } from '../messages.js';
import { revealBoard } from '../reveal.js';
import { garbage, hardGarbage, letterAt } from '../rows.js';
import { tile } from '../sprites.js';
import { state } from '../store.js';
import { analysis } from './analysis.js';
import { markedAt } from './frame.js';
import { player } from './player.js';
import { droppedLetter, groupCells } from './timeline.js';

/** @import { Beat } from './timeline.js' */
/** @import { PuyoReport, Step } from '../types.js' */

const list = byId('steps');

/** @type {HTMLElement | null} */
let current = null;

export function startSteps() {
  analysis.onChange(render);
  list.addEventListener('keydown', moveFocus);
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
  const { value: report, problem } = analysis;
  const tsu = state.puyo.rules === 'tsu';
  setText(byId('total-chains-name'), report?.moves?.length ? words.longestChain : words.stepsInChain);
  for (const total of /** @type {const} */ (['chains', 'score', 'sent'])) {
    setText(byId(`total-${total}`), report ? words.number(report[total] ?? 0) : '–');
  }
  showProblem(byId('puyo-problem'), problem);
  setText(byId('goal-status'), report ? statusOf(report) : '');
  byId('goal-status').classList.toggle('met', report?.verdict === 'met');
  setText(byId('puyo-warning'), report?.notices?.map(({ message }) => message).join(' ') ?? '');
  refill(list, player.beats.map(row));
  let note = tsu ? words.sumNote : words.judgeNote;
  if (!player.beats.some((beat) => beat.step)) note = report?.remaining?.length && state.puyo.goal ? words.noChainYet : words.noChain;
  byId('steps-note').textContent = report ? note : '';
  follow();
  offerToTab(current ?? list.querySelector('button'));
}

/** @param {PuyoReport} report */
function statusOf({ verdict, solvedAt, gameOver }) {
  if (solvedAt) return words.metAt(solvedAt);
  if (gameOver) return words.gameOver;
  return verdict === 'missed' ? words.goalMissed : '';
}

/** The list is one stop for Tab, and the arrows move within it. @param {HTMLElement | null} stop */
function offerToTab(stop) {
  for (const button of list.querySelectorAll('button')) button.tabIndex = button === stop ? 0 : -1;
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const buttons = [...list.querySelectorAll('button')];
  const index = buttons.findIndex((button) => button === event.target);
  const target = buttons[{ ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: buttons.length - 1 }[event.key] ?? -1];
  if (!target) return;
  event.preventDefault();
  offerToTab(target);
  target.focus();
}

/** @param {Beat} beat @param {number} index */
function row(beat, index) {
  const button = element('button', { 'data-key': index, 'aria-label': describeBeat(beat) }, ...(beat.step ? stepParts(beat.step, beat) : moveParts(beat)));
  button.classList.toggle('move', !beat.step);
  button.addEventListener('click', () => {
    player.seek(index + (beat.step ? markedAt : 1));
    revealBoard();
  });
  return element('li', {}, button);
}

/** @param {Beat} beat */
function moveParts(beat) {
  const letters = beat.turn ? [...(beat.turn.pair ?? droppedLetter(beat.turn))] : [];
  return [element('span', { class: 'tiles' }, ...letters.map((letter) => tile('puyo', letter))), element('span', {}, moveName(beat))];
}

/** @param {Step} step @param {Beat} beat */
function stepParts(step, { chain, from }) {
  const swept = [garbage, hardGarbage].map((color) => ({ color, cells: step.garbage?.filter((cell) => letterAt(from, cell) === color) ?? [] }));
  const popped = [...step.groups, ...swept].filter(({ cells }) => cells.length > 0);
  const parts = [
    element('span', { class: 'number' }, String(chain)),
    element('span', { class: 'tiles' }, ...popped.flatMap(({ color, cells }) => [tile('puyo', color), element('span', {}, `×${cells.length}`)])),
    element('b', { class: 'figure' }, `+${words.number(step.score)}`),
  ];
  if (step.sent === undefined) return [...parts, element('span', { class: 'hint' }, words.popped(groupCells(step).length))];
  return [...parts, element('span', { class: 'hint' }, sum(step)), element('span', { class: 'hint figure' }, words.sends(step.sent))];
}

/** @param {Step} step */
function sum({ popped = 0, base, chainPower = 0, colorBonus = 0, groupBonus = 0, multiplier }) {
  const bonuses = [chainPower, colorBonus, groupBonus];
  const isTheirSum = bonuses.reduce((a, b) => a + b) === multiplier;
  return `${base === 10 * popped ? `10 × ${popped}` : base} × ${isTheirSum ? `(${bonuses.join(' + ')})` : multiplier}`;
}

/** Marks the beat on show, and scrolls the list, but not the page, to it. */
function follow() {
  const button = list.querySelectorAll('button')[Math.ceil(player.position) - 1] ?? null;
  if (button === current) return;
  if (current) markCurrent(current, false);
  current = button;
  if (!button) return;
  markCurrent(button, true);
  offerToTab(button);
  const lowest = button.offsetTop + button.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), button.offsetTop);
}

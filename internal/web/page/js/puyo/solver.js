// Searching for a puzzle's solutions, and replaying them.

import { ask } from '../api.js';
import { puyoText } from '../board-text.js';
import { byId, check, element, icon, onChoice, onClick, radio } from '../dom.js';
import { inEachLanguage, words } from '../language.js';
import { Latest } from '../latest.js';
import { showProblem } from '../messages.js';
import { changePuyo, onChange, state } from '../store.js';
import { isPlacing } from './hand.js';
import { unplaced } from './moves.js';
import { player } from './player.js';
import { palette, puyoColors } from './tools.js';

/** @import { Problem } from '../api.js' */
/** @import { Search } from '../types.js' */
/** @typedef {{ search?: Search, problem?: Problem, note?: 'searching' | 'searchStopped' | 'needsPair' | 'needsGoal' }} Outcome */

const list = byId('solutions');
const searching = new Latest({ background: true });

/** The puzzle that the outcome is about. Placements are no part of it. */
let puzzle = '';
/** @type {Outcome} */
let outcome = {};

const currentPuzzle = () => puyoText({ ...state.puyo, moves: unplaced(state.puyo.moves) });

export function startSolver() {
  onClick('solve', () => (searching.running ? stop({ note: 'searchStopped' }) : solve()));
  onChoice(list, replay);
  onChange(() => {
    if (puzzle && puzzle !== currentPuzzle()) {
      puzzle = '';
      stop({});
    }
    markPlayed();
  });
  inEachLanguage(render);
}

function solve() {
  puzzle = currentPuzzle();
  if (state.puyo.moves.length === 0) return show({ note: 'needsPair' });
  if (!state.puyo.goal) return show({ note: 'needsGoal' });
  const options = byId('only-unique', HTMLInputElement).checked ? { limit: 2 } : undefined;
  searching.run((signal) => ask('solve', options ?? {}, puzzle, signal), (search) => show({ search }), (problem) => show({ problem }));
  show({ note: 'searching' });
}

/** Dropping the request is what stops the server's search. @param {Outcome} next */
function stop(next) {
  searching.cancel();
  show(next);
}

/** @param {Outcome} next */
function show(next) {
  outcome = next;
  render();
}

/** @param {string} solution Such as "3N -- 45". */
function replay(solution) {
  const placements = solution.split(' ');
  if (isPlacing()) palette.choose(puyoColors[0]);
  changePuyo({ moves: state.puyo.moves.map((move, i) => ({ ...move, placement: (move.pair && placements[i]) || null })) });
  player.seek(0);
  player.play();
  // On a phone the field is above the list. The keyboard's focus must stay in view, though.
  if (!list.querySelector(':focus-visible')) byId('field').scrollIntoView({ block: 'nearest' });
}

function render() {
  const { search, problem, note } = outcome;
  byId('solve').textContent = searching.running ? words.stop : words.solve;
  byId('solving').hidden = !searching.running;
  byId('verdict').textContent = search ? verdict(search) : (note && words[note]) ?? '';
  byId('verdict').classList.toggle('found', Boolean(search));
  showProblem(byId('solve-problem'), problem ?? null);
  list.replaceChildren(...(search?.solutions ?? []).map(({ moves }) => radio('solution', moves.join(' '), element('span', {}, moves.join(' ')), icon('play'))));
  markPlayed();
}

/** @param {Search} search */
function verdict({ count, complete, stopped }) {
  if (complete) return words.allSolutions(count);
  return stopped === 'limit' ? words.firstSolutions(count) : words.unfinished(count);
}

function markPlayed() {
  const played = state.puyo.moves.map((move) => (move.pair ? move.placement ?? '' : '--')).join(' ');
  const solutions = outcome.search?.solutions.map(({ moves }) => moves.join(' ')) ?? [];
  check(list, solutions.find((solution) => played.startsWith(solution)) ?? null);
}

// Searching for a puzzle's solutions, and replaying them.

import { ask } from '../api.js';
import { byId, check, element, icon, onChoice, radio } from '../dom.js';
import { words } from '../language.js';
import { revealBoard } from '../reveal.js';
import { Search } from '../search.js';
import { changePuyo, onChange, state } from '../store.js';
import { puyoBody, puzzleOf } from './document.js';
import { isPlacing } from './hand.js';
import { player } from './player.js';
import { palette, puyoColors } from './tools.js';

/** @import { Progress, PuyoDocument, Solutions } from '../types.js' */

const list = byId('solutions');
const onlyUnique = byId('only-unique', HTMLInputElement);

/** Why the document is no puzzle yet, if it isn't one. */
export function whatIsMissing() {
  if (state.puyo.moves.length === 0) return words.needsPair;
  return state.puyo.goal ? '' : words.needsGoal;
}

/** Each move as a solution writes it, or '' for a pair that is not placed. */
export const played = () => state.puyo.moves.map((move) => (move.pair ? move.placement ?? '' : '--'));

export function startSolver() {
  const search = new Search('solve', {
    about: () => puzzleOf(state.puyo),
    ask: solve,
    label: () => words.solve,
    missing: whatIsMissing,
    verdict,
    show: (found) => {
      list.replaceChildren(...(found?.solutions ?? []).map(({ moves }) => radio('solution', moves.join(' '), element('span', {}, moves.join(' ')), icon('play'))));
      markPlayed(found);
    },
  });
  onChange(() => markPlayed(search.answer.value));
  onChoice(list, (solution) => replay(solution, search.answer.value));
}

/** @param {Partial<PuyoDocument>} puzzle @param {AbortSignal} signal @param {(progress: Progress, soFar?: Solutions) => void} onProgress */
function solve(puzzle, signal, onProgress) {
  /** @type {Solutions['solutions']} */
  const solutions = [];
  return ask('solve', onlyUnique.checked ? { limit: 2 } : {}, puyoBody(puzzle), signal, (progress) => {
    const count = solutions.push(...progress.solutions ?? []);
    onProgress(progress, count > 0 ? { solutions, count, complete: false, stopped: 'interrupt' } : undefined);
  });
}

/** Watching a solution is only a look, unless it takes the place of the user's own moves.
 * @param {string} solution Such as "3N -- 45". @param {Solutions | null} found */
function replay(solution, found) {
  const placements = solution.split(' ');
  const hasOwnMoves = state.puyo.moves.some((move) => move.placement) && !playedSolution(found);
  if (isPlacing()) palette.choose(puyoColors[0]);
  changePuyo({ moves: state.puyo.moves.map((move, i) => ({ ...move, placement: (move.pair && placements[i]) || null })) }, hasOwnMoves ? 'edit' : 'look');
  player.playFrom(0);
  revealBoard();
}

/** @param {Solutions} found */
function verdict({ count, complete, stopped }) {
  if (complete) return words.allSolutions(count);
  return stopped === 'limit' ? words.firstSolutions(count) : words.unfinished(count);
}

/** @param {Solutions | null} found */
function playedSolution(found) {
  const moves = played().join(' ');
  return found?.solutions.map((solution) => solution.moves.join(' ')).find((solution) => moves.startsWith(solution)) ?? null;
}

/** @param {Solutions | null} found */
const markPlayed = (found) => check(list, playedSolution(found));

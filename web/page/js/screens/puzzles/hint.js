// A puzzle's hint, which starts from the moves that have been played, and its whole solution.

import { html, useRef } from '../../../vendor/preact.js';
import { useAnswer } from '../../core/answer.js';
import { puzzleOf, unplaced } from '../../core/document.js';
import { phrases } from '../../core/phrases.js';
import { hanging, isSamePlace, poseOf, shadowsOf } from '../../puyo/hand.js';
import { solve, verdictOf } from '../../puyo/search.js';
import { describePlacement } from '../../puyo/words.js';
import { Button, ProblemNote, ProgressBar } from '../../ui/controls.js';

/** @import { Move, Progress, PuyoDocument, Solutions } from '../../core/types.js' */
/** @import { Game } from '../../puyo/game.js' */
/** @typedef {{ index: number, solution: string[] } | { search: Solutions }} Hint The solution shares the moves before the index. */

const say = phrases({
  hintAt: ['Move {0}: {1}', '{0}수째: {1}', '{0}手目：{1}'],
  astray: ['No solution from here.', '여기서는 풀 수 없습니다.', 'ここからは解けません。'],
  back: ['Back to move {0}', '{0}수째로', '{0}手目に戻る'],
});

/** How many of the moves a solution begins with. @param {Move[]} moves @param {string[]} solution */
function agreement(moves, solution) {
  const index = moves.findIndex(({ pair, placement }, i) => pair && !(placement && solution[i] && isSamePlace(pair, solution[i], placement)));
  return index < 0 ? moves.length : index;
}

/** Searches on from the position, and failing that from each one before it. A known solution spares the searches that it answers.
 * @param {Pick<PuyoDocument, 'field' | 'moves' | 'goal'>} puzzle @param {string[] | null} known
 * @param {AbortSignal} signal @param {(progress: Progress) => void} onProgress @returns {Promise<Hint>} */
async function findHint(puzzle, known, signal, onProgress) {
  const played = puzzle.moves.flatMap(({ placement }, i) => (placement ? [i] : []));
  for (let kept = puzzle.moves.length; ;) {
    const moves = unplaced(puzzle.moves, kept);
    const isKnown = known && played.every((i) => i >= kept || i < agreement(moves, known));
    const search = isKnown ? null : await solve({ ...puzzle, moves }, { 'keep-placed': 1, limit: 1 }, signal, (progress) => onProgress(progress));
    const solution = search ? search.solutions[0]?.moves : known;
    if (solution) return { index: agreement(moves, solution), solution };
    kept = played.filter((i) => i < kept).at(-1) ?? -1;
    if (search && (kept < 0 || !search.complete)) return { search };
  }
}

/** @param {Game} game @param {() => void} [onHelp] */
export function useHint(game, onHelp) {
  const known = useRef(/** @type {string[] | null} */ (null));
  /** @param {(hint: { index: number, solution: string[] }) => void} use */
  const options = (use) => ({ onDemand: true, found: (/** @type {Hint} */ hint) => {
    if ('search' in hint) return;
    known.current = hint.solution;
    onHelp?.();
    use(hint);
  } });
  /** @param {Parameters<typeof findHint>[0]} puzzle @param {AbortSignal} signal @param {(progress: Progress) => void} onProgress */
  const ask = (puzzle, signal, onProgress) => findHint(puzzle, known.current, signal, onProgress);
  const { field, goal } = game.doc;
  const hint = useAnswer({ field, moves: game.moves, goal }, ask, options(({ index, solution }) => isNext(index) && game.aim(solution[index])));
  const whole = useAnswer(puzzleOf(game.doc), ask, options(({ solution }) => game.show(solution)));
  /** @param {number} index */
  const isNext = (index) => Boolean(game.moves[index]?.pair) && !game.moves[index].placement;

  const found = hint.value && 'index' in hint.value ? hint.value : null;
  const pair = found && isNext(found.index) && game.held;
  const failed = [hint.value, whole.value].find((value) => value && 'search' in value);
  const problem = hint.problem ?? whole.problem;
  return {
    waiting: hint.waiting,
    isSolving: whole.waiting,
    toggle: hint.waiting ? hint.stop : hint.start,
    toggleSolution: whole.waiting ? whole.stop : whole.start,
    /** @type {import('../../puyo/painter.js').Mark[]} */
    marks: pair && game.atRest ? shadowsOf(hanging(pair, poseOf(found.solution[found.index])), game.field).map((mark) => ({ ...mark, kind: 'move' })) : [],
    line: (problem && !problem.passing && html`<${ProblemNote} problem=${problem} />`)
      || ((hint.waiting || whole.waiting) && html`<${ProgressBar} answer=${hint.waiting ? hint : whole} />`)
      || (failed && 'search' in failed && html`<p class="advice">${verdictOf(failed.search)}</p>`)
      || (found && html`<p class="advice">${isNext(found.index) ? say.hintAt(found.index + 1, describePlacement(found.solution[found.index])) : html`
        ${say.astray()} <${Button} name="rewind" kind="link" onClick=${() => game.unplace(found.index)}>${say.back(found.index + 1)}<//>`}</p>`),
  };
}

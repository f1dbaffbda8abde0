// A puzzle from a link, or a new one of the size and difficulty that the visitor chose.

import { html, useMemo } from '../../../vendor/preact.js';
import { useAnswer } from '../../core/answer.js';
import { ask, Problem, randomSeed } from '../../core/api.js';
import { puyoDocument } from '../../core/document.js';
import { phrases } from '../../core/phrases.js';
import { go, here } from '../../core/router.js';
import { setSetting, setting } from '../../core/settings.js';
import { useWork } from '../../core/work.js';
import { say as words } from '../../puyo/words.js';
import { Button, Select } from '../../ui/controls.js';
import { Waiting } from '../../ui/screen.js';
import { Solving } from './solving.js';

/** @import { Progress, PuyoDocument } from '../../core/types.js' */
/** @typedef {{ moves: number, difficulty: string, goal?: string }} Order */

const say = phrases({
  newPuzzle: ['New puzzle', '새 퍼즐', '新しい問題'],
  size: ['Size of the new puzzle', '새 퍼즐의 길이', '新しい問題の手数'],
  difficulty: ['Difficulty of the new puzzle', '새 퍼즐의 난이도', '新しい問題の難易度'],
  late: ['No puzzle was made in time.', '제한 시간 안에 퍼즐을 만들지 못했습니다.', '時間内に問題を作れませんでした。'],
});

/** @type {import('../../core/phrases.js').Names} */
export const levels = phrases({
  easy: ['Easy', '쉬움', '初級'],
  normal: ['Normal', '보통', '中級'],
  hard: ['Hard', '어려움', '上級'],
});

export const sizes = [1, 2, 3, 4, 5, 6];

/** @returns {Order} */
const chosen = () => ({ moves: Number(setting('puzzle-size')) || 2, difficulty: setting('puzzle-level') || 'easy' });
const openNew = () => go('#/puzzle', { isNew: true });

/** @param {Order} order @param {AbortSignal} signal @param {(progress: Progress) => void} onProgress */
export async function makePuzzle(order, signal, onProgress) {
  const made = await ask('gen/puzzle', { ...order, seed: randomSeed() }, '', signal, onProgress);
  if ('stopped' in made) throw new Problem({ code: 'late', message: say.late() });
  return puyoDocument(made);
}

export function Puzzle() {
  const isNew = useMemo(() => Boolean(here().notes.isNew), []);
  const work = useWork('puzzle', /** @type {PuyoDocument | null} */ (null), undefined, isNew);
  const making = useAnswer(work.value ? null : chosen(), makePuzzle, { background: true, found: (doc) => work.look(doc) });
  if (!work.value) return html`<${Waiting} name="puzzles" up="#/puzzles" answer=${making} />`;
  const isReplay = !work.id && work.value.moves.every(({ pair, placement }) => !pair || placement);
  return html`<${Solving} source=${work} title=${work.value.title || undefined} isReplay=${isReplay} onNext=${openNew} />`;
}

export function NewPuzzleForm() {
  const { moves, difficulty } = chosen();
  return html`<div class="row">
    <${Select} name="size" label=${say.size()} options=${sizes.map((n) => [String(n), words.moveCount(n)])} value=${String(moves)} onChoose=${setSetting.bind(null, 'puzzle-size')} />
    <${Select} name="level" label=${say.difficulty()} options=${Object.keys(levels).map((level) => [level, levels[level]()])} value=${difficulty} onChoose=${setSetting.bind(null, 'puzzle-level')} />
    <${Button} icon="dice" name="new-puzzle" onClick=${openNew}>${say.newPuzzle()}<//>
  </div>`;
}

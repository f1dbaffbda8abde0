// Searching a puzzle, and its goal in words.

import { useAnswer } from '../core/answer.js';
import { ask } from '../core/api.js';
import { puyoBody } from '../core/document.js';
import { phrases } from '../core/phrases.js';

/** @import { Progress, PuyoDocument, Solutions } from '../core/types.js' */

const say = phrases({
  none: ['No solution.', '풀이가 없습니다.', '解はありません。'],
  unique: ['One solution: it is unique.', '풀이는 하나뿐입니다.', '解は1通りです（唯一解）。'],
  all: ['{0} solutions, so it is not unique.', '풀이가 {0}개라 답이 유일하지 않습니다.', '解は{0}通りです（別解あり）。'],
  limit: ['Not unique. These are the first {0} solutions.', '답이 유일하지 않습니다. 처음 {0}개만 표시합니다.', '別解があります。最初の{0}通りを表示しています。'],
  timeout: [
    'A minute was not enough. Found so far: {0}. “tilefall solve” has no time limit.',
    '1분 안에 끝나지 않았습니다. 지금까지 찾은 풀이는 {0}개입니다. “tilefall solve”에는 시간 제한이 없습니다.',
    '1分では終わりませんでした。ここまでの解は{0}通りです。「tilefall solve」には時間制限がありません。',
  ],
  interrupt: ['The server stopped during the search. Found so far: {0}.', '탐색 도중 서버가 멈췄습니다. 지금까지 찾은 풀이는 {0}개입니다.', '探索中にサーバーが停止しました。ここまでの解は{0}通りです。'],
  user: ['You stopped the search. Found so far: {0}.', '탐색을 중지했습니다. 지금까지 찾은 풀이는 {0}개입니다.', '探索を中止しました。ここまでの解は{0}通りです。'],
});

/** @param {Pick<Solutions, 'count' | 'stopped'>} found */
export const verdictOf = ({ count, stopped }) => (stopped ? say[stopped] : [say.none, say.unique][count] ?? say.all)(count);

/**
 * @param {Partial<PuyoDocument>} puzzle @param {import('../core/api.js').Options} options
 * @param {AbortSignal} signal @param {(progress: Progress, soFar?: Solutions) => void} onProgress
 * @returns {Promise<Solutions>}
 */
export function solve(puzzle, options, signal, onProgress) {
  /** @type {Solutions['solutions']} */
  const solutions = [];
  /** @param {Progress} progress */
  const tell = (progress) => onProgress(progress, { count: solutions.push(...progress.solutions ?? []), solutions, complete: false, stopped: 'user' });
  tell({});
  return ask('solve', options, puyoBody(puzzle), signal, tell);
}

/** @param {string | null} goal */
export function useGoal(goal) {
  const { value, last, problem } = useAnswer(goal, (text, signal) => ask('parse/puyo', { rules: 'tsu' }, puyoBody({ goal: text }), signal));
  return { problem, parts: value?.goalParts, description: goal && !problem ? (value ?? last)?.goalParts?.description ?? '' : '' };
}

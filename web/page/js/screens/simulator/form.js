// What makes a field a puzzle: its pairs and garbage drops, and its goal.

import { html, useRef } from '../../../vendor/preact.js';
import { Tile } from '../../board/board.js';
import { useAnswer } from '../../core/answer.js';
import { ask } from '../../core/api.js';
import { goalParts, goalText, hasPairs, hasPlacements, move as newMove } from '../../core/document.js';
import { keyOf } from '../../core/keys.js';
import { phrases } from '../../core/phrases.js';
import { addressOf } from '../../core/router.js';
import { fieldColumns, hardGarbage, puyoColors } from '../../core/rows.js';
import { ruleSets } from '../../core/rules.js';
import { useGoal } from '../../puyo/search.js';
import { droppedLetter } from '../../puyo/timeline.js';
import { puyoNames, say as words } from '../../puyo/words.js';
import { Button, Icon, NumberBox, ProblemNote, Select } from '../../ui/controls.js';

/** @import { Names } from '../../core/phrases.js' */
/** @import { GoalParts, Move } from '../../core/types.js' */
/** @import { Work } from './simulator.js' */

const say = phrases({
  pairs: ['Pairs', '넥스트', 'ツモ'],
  addPair: ['Pair', '넥스트', 'ツモ'],
  addDrop: ['Garbage', '방해뿌요', 'おじゃま'],
  playByHand: ['Play by hand', '직접 놓기', '自分で置く'],
  noPairs: ['Add pairs and a goal to make this field a puzzle.', '넥스트와 목표를 정하면 이 필드가 퍼즐이 됩니다.', 'ツモとクリア条件を決めると、この盤面がなぞぷよになります。'],
  pairsNote: ['Press a puyo to change its color.', '뿌요를 누르면 색이 바뀝니다.', 'ぷよを押すと色が変わります。'],
  removeMove: ['Remove move {0}', '{0}수째 삭제', '{0}手目を削除'],
  dropCount: ['Move {0}: garbage in column {1}', '{0}수째: {1}열에 떨어지는 방해뿌요 수', '{0}手目：{1}列目に降るおじゃまの数'],
  goal: ['Goal', '목표', 'クリア条件'],
  goalCount: ['Count', '개수', '数'],
  goalOf: ['Which puyos count', '셀 뿌요', '数えるぷよ'],
  goalCompare: ['Exactly or at least', '정확히 또는 최소', 'ちょうど、または以上'],
  goalNumber: ['How many', '개수', 'いくつ'],
  goalClear: ['Clear', '모두 없애기', '全て消す'],
  pivot: ['Move {0}, pivot: {1}', '{0}수째 축 뿌요: {1}', '{0}手目の軸ぷよ：{1}'],
  second: ['Move {0}, second puyo: {1}', '{0}수째 회전 뿌요: {1}', '{0}手目の子ぷよ：{1}'],
  atLeast: ['At least', '최소', '少なくとも'],
  exactly: ['Exactly', '정확히', 'ちょうど'],
});

/** @type {Names} */
const kindNames = phrases({
  '': ['Nothing', '조건 없음', '条件なし'],
  chain: ['Steps in a chain', '연쇄 수', '連鎖数'],
  'colors-once': ['Colors in one step', '동시에 터뜨린 색 수', '同時に消す色数'],
  'colors-total': ['Colors in total', '지금까지 터뜨린 색 수', '消す色数の合計'],
  'count-once': ['Puyos in one step', '동시에 터뜨린 뿌요 수', '同時に消す個数'],
  'count-total': ['Puyos in total', '지금까지 터뜨린 뿌요 수', '消す個数の合計'],
  places: ['Groups in one step', '동시에 터뜨린 그룹 수', '同時に消す箇所数'],
  connected: ['Puyos in one group', '한 그룹의 뿌요 수', '連結数'],
});

/** @type {Names} */
const selectorNames = phrases({
  '': ['Nothing', '조건 없음', '条件なし'],
  all: ['All puyos', '모든 뿌요', 'ぷよ全て'],
  colored: ['Colored puyos', '색뿌요', '色ぷよ'],
  garbage: ['Garbage', '방해뿌요', 'おじゃまぷよ'],
  R: ['Red', '빨간 뿌요', '赤ぷよ'],
  G: ['Green', '초록 뿌요', '緑ぷよ'],
  B: ['Blue', '파란 뿌요', '青ぷよ'],
  Y: ['Yellow', '노란 뿌요', '黄ぷよ'],
  P: ['Purple', '보라 뿌요', '紫ぷよ'],
});

/** @param {{ work: Work, game: import('../../puyo/game.js').Game, tool: string }} props */
export function PuzzleForm({ work, game, tool }) {
  const doc = work.value;
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  /** @param {Move[]} moves */
  const setMoves = (moves) => work.edit({ ...doc, moves });
  /** @param {Partial<Move>} move */
  const add = (move) => {
    setMoves([...doc.moves, newMove(move)]);
    requestAnimationFrame(() => list.current?.scrollTo(0, list.current.scrollHeight));
  };
  const color = puyoColors.includes(tool) ? tool : puyoColors[0];
  return html`<ol ref=${list} class="moves" aria-label=${say.pairs()}>${doc.moves.map((move, i) => html`
      <${MoveCard} move=${move} number=${i + 1} isStuck=${game.report?.stuck?.move === i + 1}
        onChange=${(/** @type {Partial<Move> | null} */ changes) => setMoves(doc.moves.flatMap((each, j) => (j !== i ? each : changes ? { ...each, ...changes } : [])))} />`)}
    </ol>
    <p class="hint">${doc.moves.length > 0 ? say.pairsNote() : say.noPairs()}</p>
    <div class="row">
      <${Button} icon="plus" name="add-pair" kind="small" onClick=${() => add({ pair: color + color })}>${say.addPair()}<//>
      <${Button} icon="plus" name="add-drop" kind="small" onClick=${() => add({ garbage: Array(fieldColumns).fill(1), hard: tool === hardGarbage })}>${say.addDrop()}<//>
      ${hasPairs(doc) && html`<a class="button small play-by-hand" href=${addressOf(doc)}><${Icon} name="place" />${say.playByHand()}</a>`}
      ${hasPlacements(doc) && html`<${Button} name="unplace" kind="small" onClick=${() => game.unplace(0)}>${words.unplace()}<//>`}
    </div>
    <${GoalForm} goal=${doc.goal} onChange=${(/** @type {string | null} */ goal) => work.edit({ ...doc, goal })} />`;
}

/** @param {{ move: Move, number: number, isStuck: boolean, onChange: (changes: Partial<Move> | null) => void }} props Null removes it. */
function MoveCard({ move, number, isStuck, onChange }) {
  const { pair, placement, garbage } = move;
  /** A press gives a puyo the next color, and a letter key that color. @param {string} colors @param {0 | 1} side 0 for the pivot. */
  const half = (colors, side) => {
    /** @param {string} color */
    const set = (color) => onChange({ pair: side === 0 ? color + colors[1] : colors[0] + color });
    return html`<button type="button" aria-label=${[say.pivot, say.second][side](number, puyoNames[colors[side]]())}
      onClick=${() => set(puyoColors[(puyoColors.indexOf(colors[side]) + 1) % puyoColors.length])}
      onKeyDown=${(/** @type {KeyboardEvent} */ event) => puyoColors.includes(keyOf(event)) && !event.ctrlKey && !event.metaKey && set(keyOf(event))}><${Tile} letter=${colors[side]} /></button>`;
  };
  return html`<li class=${isStuck ? 'refused' : ''}>
    <span class="caption">${placement ? html`<b>${placement}</b>` : number}</span>
    ${pair ? [half(pair, 1), half(pair, 0)] : html`
      <${Button} name="kind" label="${words.moveNumber(number)}: ${puyoNames[droppedLetter(move)]()}" onClick=${() => onChange({ hard: !move.hard })}><${Tile} letter=${droppedLetter(move)} /><//>
      <div class="drop">${garbage?.map((count, c) => html`<${NumberBox} name="drop" label=${say.dropCount(number, c + 1)} value=${count} least=${0} most=${ruleSets.tsu.rows}
        onChange=${(/** @type {number} */ value) => onChange({ garbage: garbage.map((each, i) => (i === c ? value : each)) })} />`)}</div>`}
    <${Button} icon="close" name="remove" label=${say.removeMove(number)} onClick=${() => onChange(null)} />
  </li>`;
}

/** The routes say which goals there are. @param {{ goal: string | null, onChange: (goal: string | null) => void }} props */
function GoalForm({ goal, onChange }) {
  const { value, last } = useAnswer('goals', (_, signal) => ask('goals', {}, '', signal));
  const choices = value ?? last;
  const read = useGoal(goal);
  const parts = read.parts?.kind ? read.parts : goalParts(goal);
  /** @param {string} name */
  const kindNamed = (name) => choices?.kinds.find(({ kind }) => kind === name) ?? { selectors: [], least: 0, most: 0 };
  /** @param {Partial<GoalParts>} changes */
  const change = (changes) => {
    const next = { ...parts, ...changes };
    const { selectors } = kindNamed(next.kind);
    onChange(goalText({ ...next, of: selectors.find((each) => each === next.of) ?? selectors[0] ?? '' }));
  };
  /** @param {string[]} values @param {Names} names */
  const named = (values, names) => values.map((each) => [each, names[each]?.() ?? each]);
  const { selectors, least, most } = kindNamed(parts.kind);
  return html`<fieldset class="fields" disabled=${!choices}>
    <h3>${say.goal()}</h3>
    <span aria-hidden="true">${say.goalCount()}</span>
    <${Select} name="goal-kind" label=${say.goalCount()} options=${named(['', ...choices?.kinds.map(({ kind }) => kind) ?? []], kindNames)} value=${parts.kind} onChoose=${(/** @type {string} */ kind) => change({ kind })} />
    ${parts.kind && html`<div class="row nowrap">
      ${selectors.length > 0 && html`<${Select} name="goal-of" label=${say.goalOf()} options=${named(selectors, selectorNames)} value=${parts.of} onChoose=${(/** @type {string} */ of) => change({ of })} />`}
      <${Select} name="goal-compare" label=${say.goalCompare()} options=${[['>=', say.atLeast()], ['=', say.exactly()]]} value=${parts.atLeast ? '>=' : '='} onChoose=${(/** @type {string} */ sign) => change({ atLeast: sign === '>=' })} />
      <${NumberBox} name="goal-n" label=${say.goalNumber()} value=${parts.n} least=${least} most=${most} onChange=${(/** @type {number} */ n) => change({ n })} />
    </div>`}
    <span aria-hidden="true">${say.goalClear()}</span>
    <${Select} name="goal-clear" label=${say.goalClear()} options=${named(['', ...choices?.clear ?? []], selectorNames)} value=${parts.clear} onChoose=${(/** @type {string} */ clear) => change({ clear })} />
  </fieldset>
  ${!read.problem?.passing && html`<${ProblemNote} problem=${read.problem} />`}`;
}

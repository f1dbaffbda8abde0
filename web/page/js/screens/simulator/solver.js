// Searching for a puzzle's solutions, and for the orders of its puyos that leave exactly one.

import { html } from '../../../vendor/preact.js';
import { Tile } from '../../board/board.js';
import { useAnswer } from '../../core/answer.js';
import { ask } from '../../core/api.js';
import { hasPairs, move, puyoBody, puzzleOf } from '../../core/document.js';
import { toast } from '../../core/notices.js';
import { phrases } from '../../core/phrases.js';
import { useNote } from '../../core/router.js';
import { solve, verdictOf } from '../../puyo/search.js';
import { Button, Checkbox, Choice, Icon, ProblemNote, ProgressBar } from '../../ui/controls.js';
import { say as shared } from '../../ui/words.js';

/** @import { Children, Deals, Move, Progress, PuyoDocument } from '../../core/types.js' */
/** @import { Work } from './simulator.js' */

const say = phrases({
  solve: ['Solve', '풀이 찾기', '解を探す'],
  onlyUnique: ['Stop at two solutions', '2개 찾으면 멈추기', '2通り見つけたら止める'],
  solutions: ['Solutions', '풀이', '解'],
  searching: ['Searching, for up to a minute…', '찾는 중… (최대 1분)', '探索中…（最長1分）'],
  needsPair: ['Add at least one pair first.', '먼저 넥스트를 하나 이상 추가하세요.', '先にツモを1つ以上追加してください。'],
  needsGoal: ['Choose a goal first.', '먼저 목표를 정하세요.', '先にクリア条件を決めてください。'],
  forAuthors: ['For authors', '퍼즐 만들기', '作問'],
  title: ['Title', '제목', 'タイトル'],
  author: ['Author', '작성자', '作者'],
  findOrder: ['Find a unique order', '답이 하나인 순서 찾기', '唯一解のツモ順を探す'],
  orderNote: [
    'Deals the same puyos into other pairs, and lists the orders that have exactly one solution.',
    '같은 뿌요로 넥스트를 다시 짜서, 풀이가 하나뿐인 순서를 보여 줍니다.',
    '同じぷよでツモを組み替えて、解が1通りになる並びを探します。',
  ],
  noDoubles: ['No one-color pairs', '같은 색 쌍 제외', 'ゾロなし'],
  orders: ['Orders', '넥스트 순서', 'ツモ順'],
  someOrders: ['{0} found so far; there may be more.', '지금까지 {0}가지를 찾았고, 더 있을 수 있습니다.', 'ここまでに{0}通り見つかりました。ほかにもあるかもしれません。'],
  noOrder: ['No order has exactly one solution.', '풀이가 하나뿐인 순서가 없습니다.', '唯一解になるツモ順はありません。'],
  allOrders: ['Orders with exactly one solution: {0}.', '풀이가 하나뿐인 순서는 {0}가지입니다.', '唯一解になるツモ順は{0}通りです。'],
});

const mostOrders = 30;

/** @param {Move[]} moves */
const pairsOf = (moves) => moves.flatMap(({ pair }) => pair ?? []);

/** @param {{ name: string, label: string, kind?: string, doc: PuyoDocument, answer: import('../../core/answer.js').Answer<unknown>, verdict: string, children: Children }} props */
function Search({ name, label, kind, doc, answer, verdict, children }) {
  const start = () => (!hasPairs(doc) ? toast(say.needsPair()) : doc.goal ? answer.start() : toast(say.needsGoal()));
  return html`<div class="row"><${Button} name=${name} kind=${kind} onClick=${answer.waiting ? answer.stop : start}>${answer.waiting ? shared.stop() : label}<//>${children}</div>
    <${ProgressBar} answer=${answer} />
    <p class="verdict ${name}" role="status">${answer.waiting ? say.searching() : verdict}</p>
    ${!answer.problem?.passing && html`<${ProblemNote} problem=${answer.problem} />`}`;
}

/** @param {{ work: Work, game: import('../../puyo/game.js').Game, onWatch: () => void }} props */
export function Solver({ work, game, onWatch }) {
  const doc = work.value;
  const [onlyTwo, setOnlyTwo] = useNote('onlyTwo', false);
  /** @type {import('../../core/answer.js').Answer<import('../../core/types.js').Solutions>} */
  const search = useAnswer(puzzleOf(doc), (puzzle, signal, onProgress) => solve(puzzle, onlyTwo ? { limit: 2 } : {}, signal, onProgress), { onDemand: true });
  const solutions = search.value?.solutions.map(({ moves }) => moves.join(' ')) ?? [];
  const shown = game.doc.moves.map(({ pair, placement }) => (pair ? placement : '--')).join(' ');
  /** @param {string} solution */
  const watch = (solution) => {
    game.show(solution.split(' '));
    onWatch();
  };
  return html`<${Search} name="solve" kind="primary" label=${say.solve()} doc=${doc} answer=${search} verdict=${search.value && verdictOf(search.value)}>
      <${Checkbox} name="only-two" checked=${onlyTwo} onChange=${setOnlyTwo}>${say.onlyUnique()}<//>
    <//>
    ${solutions.length > 0 && html`<${Choice} kind="solutions" label=${say.solutions()} value=${solutions.find((each) => shown.startsWith(each))} onChoose=${watch}
      options=${solutions.map((each) => [each, html`<span>${each}</span><${Icon} name="play" />`])} />`}
    <${Authoring} work=${work} />`;
}

/** The puyos are sorted, so that the list stays while the author tries its orders. @param {PuyoDocument} doc @param {boolean} noDoubles */
function dealQuestion(doc, noDoubles) {
  const puzzle = puzzleOf(doc);
  const puyos = [...pairsOf(puzzle.moves).join('')].sort();
  return { puzzle: { ...puzzle, moves: puzzle.moves.map((each) => (each.pair ? move({ pair: puyos.splice(0, 2).join('') }) : each)) }, noDoubles };
}

/** @param {ReturnType<typeof dealQuestion>} question @param {AbortSignal} signal @param {(progress: Progress, soFar?: Deals) => void} onProgress */
function permute({ puzzle, noDoubles }, signal, onProgress) {
  /** @type {Deals['deals']} */
  const deals = [];
  return ask('permute', { 'no-doubles': Number(noDoubles), limit: mostOrders }, puyoBody(puzzle), signal, (progress) => {
    onProgress(progress, { count: deals.push(...progress.deals ?? []), deals, complete: false, stopped: 'user' });
  });
}

/** @param {{ work: Work }} props */
function Authoring({ work }) {
  const doc = work.value;
  const [isOpen, setOpen] = useNote('authoring', false);
  const [noDoubles, setNoDoubles] = useNote('noDoubles', false);
  const question = dealQuestion(doc, noDoubles);
  const search = useAnswer(question, permute, { onDemand: true, note: 'orders' });
  const { deals = [], count = 0, complete } = search.value ?? {};
  const verdict = search.value && (complete ? (count ? say.allOrders : say.noOrder) : say.someOrders)(count);
  const orders = deals.map(({ moves }) => pairsOf(moves));
  /** @param {string} order */
  const choose = (order) => work.edit({ ...doc, moves: deals[orders.findIndex((pairs) => pairs.join(' ') === order)].moves.map(move) });
  /** @param {'title' | 'author'} part */
  const box = (part) => html`<label for=${part}>${say[part]()}</label><input id=${part} type="text" name=${part} maxlength="80" autocomplete="off" value=${doc[part]}
    onInput=${(/** @type {any} */ { target }) => work.edit({ ...doc, [part]: target.value }, part)} />`;
  return html`<details open=${isOpen} onToggle=${(/** @type {any} */ { target }) => setOpen(target.open)}>
    <summary>${say.forAuthors()}</summary>
    <div class="stack">
      <div class="fields">${box('title')}${box('author')}</div>
      <p class="hint">${say.orderNote()}</p>
      <${Search} name="find-order" kind="small" label=${say.findOrder()} doc=${doc} answer=${search} verdict=${verdict}>
        <${Checkbox} name="no-doubles" checked=${noDoubles} onChange=${setNoDoubles}>${say.noDoubles()}<//>
      <//>
      ${count > 0 && html`<${Choice} kind="solutions orders" label=${say.orders()} value=${pairsOf(doc.moves).join(' ')} onChoose=${choose}
        options=${orders.map((pairs) => [pairs.join(' '), pairs.map((pair) => html`<span class="pair"><${Tile} letter=${pair[0]} /><${Tile} letter=${pair[1]} /></span>`), pairs.join(' ')])} />`}
    </div>
  </details>`;
}

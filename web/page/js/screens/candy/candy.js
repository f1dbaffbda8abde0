// Candy: the best swap of a board, and any other that the visitor tries.

import { html, useLayoutEffect, useMemo, useState } from '../../../vendor/preact.js';
import { useAnswer } from '../../core/answer.js';
import { ask } from '../../core/api.js';
import { candyText, swapNumbers } from '../../core/board-text.js';
import { useKeys } from '../../core/keys.js';
import { number, phrases } from '../../core/phrases.js';
import { useWatched } from '../../core/watched.js';
import { useWork } from '../../core/work.js';
import { Button, Choice, Panel, ProblemNote } from '../../ui/controls.js';
import { examples, Gallery } from '../../ui/examples.js';
import { paintKeys } from '../../ui/palette.js';
import { Screen } from '../../ui/screen.js';
import { undoKeys, useUndo } from '../../ui/undo.js';
import { ruleNames, say as shared } from '../../ui/words.js';
import { candyAt, useEditor } from './editor.js';
import { Lengths, Size } from './panels.js';
import { Stage } from './stage.js';
import { Viewport } from './viewport.js';

/** @import { CandyDocument, CandyReport, ScoredSwap } from '../../core/types.js' */

const say = phrases({
  board: ['Board', '보드', '盤面'],
  bestLength: ['Best length', '최대 개수', '最大の個数'],
  yourSwap: ['This swap', '이번 교환', 'この交換'],
  showBest: ['Best swap', '최선의 교환', '最善の交換'],
  swapBack: ['Swap back', '되돌리기', '交換を戻す'],
  allSwaps: ['All swaps', '모든 교환', 'すべての交換'],
  heatMap: ['Heat map', '히트맵', 'ヒートマップ'],
  heatHint: ['Each diamond is a swap. Press one to try it.', '마름모 하나가 교환 하나입니다. 눌러서 바꿔 보세요.', 'ひし形1つが交換1つです。押すと試せます。'],
  badSwap: [
    'That swap can’t be made: it takes two neighbors of different colors.',
    '그 교환은 할 수 없습니다. 색이 다른 이웃 사탕끼리만 바꿀 수 있습니다.',
    'その交換はできません。交換できるのは、色の違う隣どうしだけです。',
  ],
  oneColor: [
    'The board has one color, so there is no swap. The answer is for the board as it is.',
    '사탕이 모두 같은 색이라 바꿀 수 없습니다. 지금 보드 그대로의 답입니다.',
    '盤面が1色なので交換できません。答えは今の盤面のままの値です。',
  ],
  isBest: ['No swap does better.', '이보다 나은 교환은 없습니다.', 'これより良い交換はありません。'],
  notBest: ['The best swap gives {0}.', '최선의 교환으로는 {0}개가 됩니다.', '最善の交換なら{0}個です。'],
  zoomIn: ['Zoom in', '확대', '拡大'],
  zoomOut: ['Zoom out', '축소', '縮小'],
  line: [
    'Swap one pair of neighbors to make the longest line of one color, as in Baekjoon 3085.',
    '이웃한 사탕 한 쌍을 바꿔 같은 색 줄을 가장 길게 만드세요. 백준 3085번의 규칙입니다.',
    '隣どうしを1組交換して、同じ色をできるだけ長く一直線に並べます。Baekjoon 3085のルールです。',
  ],
  region: [
    'Swap one pair of neighbors to make the largest joined region of one color. Baekjoon 3085 asks for a line instead.',
    '이웃한 사탕 한 쌍을 바꿔 같은 색 영역을 가장 크게 만드세요. 백준 3085번은 영역이 아니라 줄을 묻습니다.',
    '隣どうしを1組交換して、同じ色の領域をできるだけ大きくします。Baekjoon 3085が問うのは、領域ではなく直線です。',
  ],
  swap: ['Try the swap with that neighbor', '그쪽 사탕과 바꿔 보기', 'その方向のキャンディと交換してみる'],
  zoom: ['Zoom', '확대, 축소', '拡大・縮小'],
  help: [
    'Swap exactly one pair of neighbors of different colors. Line is Baekjoon 3085, which asks for the longest run of one color in a row or a column. Region counts the largest joined area instead.',
    '색이 다른 이웃 사탕 한 쌍을 꼭 한 번 바꿉니다. ‘줄’은 한 행이나 열에서 같은 색이 가장 길게 이어진 길이를 묻는 백준 3085번의 규칙이고, ‘영역’은 상하좌우로 이어진 가장 큰 덩어리의 크기를 셉니다.',
    '色の違う隣どうしのキャンディを、必ず1組だけ交換します。「直線」は、同じ色が縦か横に最も長く並ぶ数を答えるBaekjoon 3085のルールです。「領域」は、上下左右につながった最大のかたまりを数えます。',
  ],
  howToSwap: ['Drag a candy to its neighbor.', '사탕을 옆으로 끌어 보세요.', 'キャンディを隣へドラッグします。'],
  howToPaint: ['Press or drag to paint.', '누르거나 끌어서 칠하세요.', '押すかドラッグして塗ります。'],
  lineOf: ['Swapping {0} with {1} gives a line of {3}\u00a0{2}.', '{0}와 {1}를 바꾸면 가장 긴 줄은 {2} {3}개입니다.', '{0}と{1}を交換すると、最長の並びは{2}が{3}個です。'],
  regionOf: ['Swapping {0} with {1} gives a region of {3}\u00a0{2}.', '{0}와 {1}를 바꾸면 가장 큰 영역은 {2} {3}개입니다.', '{0}と{1}を交換すると、最大の領域は{2}が{3}個です。'],
  swaps: ['Swaps', '교환 목록', '交換一覧'],
});

const zoomStep = 1.6;
/** @type {ScoredSwap[]} */
const noSwaps = [];

/** @param {{ rules: string, text: string }} question @param {AbortSignal} signal */
async function analyze({ rules, text }, signal) {
  const [best, { swaps }] = await Promise.all([ask('candy', { rules }, text, signal), ask('swaps', { rules }, text, signal)]);
  return { best, swaps };
}

export function Candy() {
  const work = useWork('candy', examples.sample3);
  const doc = work.value;
  const { rules, swap, heat } = doc;
  const view = useWatched(useMemo(() => new Viewport(), []));
  const text = candyText(doc);
  const analysis = useAnswer({ rules, text }, analyze);
  const tried = useAnswer(swap && { rules, swap: swapNumbers(swap).join(), text }, ({ text: body, ...options }, signal) => ask('candy', options, body, signal));
  const { best, swaps = noSwaps } = analysis.value ?? {};
  const editor = useEditor(work, view, swaps);
  const [sheet, setSheet] = useState('');
  const close = () => setSheet('');
  /** @param {Partial<CandyDocument>} changes */
  const look = (changes) => work.look({ ...work.value, ...changes });
  const showBest = useBest(doc, best, look);
  const [zoomIn, zoomOut, swapBack] = [() => view.zoomBy(zoomStep), () => view.zoomBy(1 / zoomStep), () => look({ swap: null })];
  useKeys({ '+': zoomIn, '=': zoomIn, '-': zoomOut, Escape: swapBack });
  const help = { text: say.help(), keys: [
    ['← ↑ ↓ →', paintKeys.move()], ['Space', paintKeys.use()], ['C P Z Y', paintKeys.paint()], ['Shift+←↑↓→', say.swap()], ['Esc', say.swapBack()], ['1–5', paintKeys.tool()], ['+ −', say.zoom()], ...undoKeys(),
  ] };
  const advice = editor.tool !== 'swap' ? say.howToPaint() : heat ? say.heatHint() : `${say[rules]()} ${say.howToSwap()}`;
  const story = tried.problem?.passing === false ? say.badSwap() : (best && storyOf(doc, best, tried.value)) || advice;

  return html`<${Screen} name="candy" layout="fixed" doc=${doc} help=${help} actions=${useUndo(work, { rules, heat, swap: null })}>
    <${Panel} name="swaps" title=${say.allSwaps()} open=${sheet === 'swaps'} onClose=${close}>
      <${Lengths} swaps=${swaps} shown=${swap} onPick=${(/** @type {import('../../core/types.js').Swap} */ picked) => [look({ swap: picked }), close()]} />
    <//>
    <div class="candy-table">
      <div class="bar">${editor.palette}${(view.canZoomIn || view.isZoomed) && html`<div class="zoom">
        <${Button} icon="minus" kind="quiet" label=${say.zoomOut()} disabled=${!view.isZoomed} onClick=${zoomOut} />
        <${Button} icon="plus" kind="quiet" label=${say.zoomIn()} disabled=${!view.canZoomIn} onClick=${zoomIn} />
      </div>`}</div>
      <${Stage} doc=${doc} view=${view} swaps=${swaps} result=${tried.value} picked=${editor.picked} handlers=${editor.handlers} />
      <div class="answer">
        <dl class="totals" aria-live="polite" aria-atomic="true">
          <div class="best"><dt>${say.bestLength()}</dt><dd>${best ? number(best.length) : '–'}</dd></div>
          <div class="tried"><dt>${say.yourSwap()}</dt><dd>${tried.value ? number(tried.value.length) : '–'}</dd></div>
        </dl>
        <${Choice} label=${shared.rules()} options=${['line', 'region'].map((name) => [name, ruleNames[name]()])} value=${rules} onChoose=${(/** @type {typeof rules} */ name) => look({ rules: name })} />
        ${analysis.problem?.passing === false ? html`<${ProblemNote} problem=${analysis.problem} />` : html`<p class="story" role="status">${story}</p>`}
      </div>
      <div class="dock">
        <${Button} icon="star" name="best" kind="tool primary" disabled=${best?.swap === null} onClick=${showBest}>${say.showBest()}<//>
        <${Button} icon="undo" name="swap-back" kind="tool" disabled=${!swap} onClick=${swapBack}>${say.swapBack()}<//>
        <${Button} icon="heat" kind="tool" pressed=${heat && !swap} onClick=${() => look({ heat: !heat || swap !== null, swap: null })}>${say.heatMap()}<//>
        <${Button} icon="list" name="swaps" kind="tool opens" onClick=${() => setSheet('swaps')}>${say.swaps()}<//>
        <${Button} icon="examples" name="boards" kind="tool opens" onClick=${() => setSheet('boards')}>${say.board()}<//>
      </div>
    </div>
    <${Panel} name="boards" title=${say.board()} open=${sheet === 'boards'} onClose=${close}>
      <${Size} work=${work} />
      <h3>${shared.examples()}</h3>
      <${Gallery} names=${['sample1', 'sample2', 'sample3', 'compulsory', 'gap', 'lineOrRegion']} screen="candy" />
    <//>
  <//>`;
}

/** A press that comes before the answer is remembered, for that very board.
 * @param {CandyDocument} doc @param {CandyReport | undefined} best @param {(changes: Partial<CandyDocument>) => void} look */
function useBest(doc, best, look) {
  const [wanted, setWanted] = useState(/** @type {CandyDocument | null} */ (null));
  useLayoutEffect(() => {
    if (best && wanted === doc) look({ swap: best.swap });
  });
  return () => setWanted(doc);
}

/** @param {CandyDocument} doc @param {CandyReport} best @param {CandyReport | null} result */
function storyOf({ board, rules }, best, result) {
  if (!best.swap) return say.oneColor();
  if (!result?.swap) return '';
  const [a, b] = result.swap.map((cell) => candyAt(board, cell));
  return `${say[`${rules}Of`](a, b, result.color, result.length)} ${result.length === best.length ? say.isBest() : say.notBest(best.length)}`;
}

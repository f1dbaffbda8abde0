// What the pointer and the keys do on the candy board.

import { html, useRef, useState } from '../../../vendor/preact.js';
import { arrows } from '../../board/input.js';
import { announce, toast } from '../../core/notices.js';
import { phrases } from '../../core/phrases.js';
import { candyColors, empty, letterAt, sameCell, sameSwap, withLetter } from '../../core/rows.js';
import { Palette } from '../../ui/palette.js';
import { diamondAt } from './heat.js';

/** @import { CandyDocument, Cell, ScoredSwap, Swap } from '../../core/types.js' */
/** @typedef {import('../../core/work.js').Work<CandyDocument>} Work */

const say = phrases({
  picked: ['Picked {0}. Now choose a neighbor.', '{0}를 골랐습니다. 이웃한 사탕을 고르세요.', '{0}を選びました。隣のキャンディを選んでください。'],
  sameColor: ['Those two have the same color, so they can’t be swapped.', '색이 같은 사탕끼리는 바꿀 수 없습니다.', '同じ色どうしは交換できません。'],
  at: ['{0} at row\u00a0{1}, column\u00a0{2}', '{1}행 {2}열의 {0}', '{1}行{2}列の{0}'],
});

/** @type {import('../../core/phrases.js').Names} */
const toolNames = phrases({
  swap: ['Try a swap', '바꿔 보기', '交換してみる'],
  C: ['C, red', 'C, 빨강', 'C、赤'],
  P: ['P, blue', 'P, 파랑', 'P、青'],
  Z: ['Z, green', 'Z, 초록', 'Z、緑'],
  Y: ['Y, yellow', 'Y, 노랑', 'Y、黄'],
});

/** @param {string[]} board @param {Cell} cell */
export const candyAt = (board, cell, shownAt = cell) => say.at(letterAt(board, cell), shownAt.row, shownAt.column);

/** @param {Cell} a @param {Cell} b */
const areNeighbors = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1;

/** @param {CandyDocument} doc @param {Cell} cell */
const describeCell = ({ board, swap }, cell) => candyAt(board, (swap?.some((end) => sameCell(end, cell)) && swap.find((end) => !sameCell(end, cell))) || cell, cell);

/** @param {Work} work @param {Cell} from @param {Cell} to @param {Swap | null} shown The swap that was on show. Making it again takes it back. */
function trySwap(work, from, to, shown) {
  const { board } = work.value;
  if (letterAt(board, to) === empty) return;
  /** @type {Swap} */
  const swap = from.row + from.column < to.row + to.column ? [from, to] : [to, from];
  const isRefused = letterAt(board, from) === letterAt(board, to);
  work.look({ ...work.value, swap: isRefused || sameSwap(swap, shown) ? null : swap });
  if (isRefused) toast(say.sameColor());
}

/** Pushing a swapped candy back the way it went undoes the swap. @param {Work} work @param {Cell} cursor @param {Cell} step */
function swapByKey(work, cursor, step) {
  const [ahead, behind] = [1, -1].map((way) => ({ row: cursor.row + way * step.row, column: cursor.column + way * step.column }));
  const { swap } = work.value;
  trySwap(work, cursor, swap?.every((end) => sameCell(end, cursor) || sameCell(end, behind)) ? behind : ahead, swap);
}

/** @param {Work} work @param {Cell[]} cells @param {string} letter @param {unknown} [gesture] */
function paint(work, cells, letter, gesture) {
  if (work.value.swap) work.look({ ...work.value, swap: null });
  work.edit({ ...work.value, board: withLetter(work.value.board, cells, letter) }, gesture);
  announce(describeCell(work.value, cells[0]));
}

/** @param {Work} work @param {import('./viewport.js').Viewport} view @param {ScoredSwap[]} swaps */
export function useEditor(work, view, swaps) {
  const [tool, setTool] = useState('swap');
  /** The first cell of a swap that is being made, which holds only for the document as it was then. */
  const pick = useRef(/** @type {{ cell: Cell, of: CandyDocument } | null} */ (null));
  const stroke = useRef({ shown: work.value.swap });
  const picked = () => (tool === 'swap' && pick.current?.of === work.value ? pick.current.cell : null);

  /** @param {Cell} cell @param {unknown} [gesture] */
  const use = (cell, gesture) => {
    const first = picked();
    if (tool !== 'swap') return paint(work, [cell], tool, gesture);
    if (first && areNeighbors(first, cell)) return trySwap(work, first, cell, null);
    work.look({ ...work.value, swap: null });
    pick.current = sameCell(first, cell) ? null : { cell, of: work.value };
    announce(pick.current ? say.picked(describeCell(work.value, cell)) : describeCell(work.value, cell));
  };

  /** @type {import('../../board/input.js').Handlers} */
  const handlers = {
    describe: (cell) => describeCell(work.value, cell),
    first: { row: 1, column: 1 },
    reveal: view.reveal,
    press(cell, { pointerType }, point) {
      const { heat, swap: shown } = work.value;
      stroke.current = { shown };
      const swap = tool === 'swap' && heat && !shown && !picked() && diamondAt(swaps, point, view.side, pointerType === 'touch');
      if (swap) work.look({ ...work.value, swap });
      else use(cell, stroke.current);
    },
    drag(cells) {
      const first = picked();
      if (tool !== 'swap') paint(work, cells, tool, stroke.current);
      else if (first && areNeighbors(first, cells[0])) trySwap(work, first, cells[0], stroke.current.shown);
    },
    key(name, cursor, { shiftKey }) {
      const step = arrows[name];
      if (step && shiftKey) swapByKey(work, cursor, step);
      else if (name === ' ' || name === 'Enter') use(cursor);
      else if (candyColors.includes(name)) paint(work, [cursor], name);
      else return false;
      return true;
    },
  };
  const palette = html`<${Palette} game="candy" tools=${['swap', ...candyColors]} nameOf=${(/** @type {string} */ name) => toolNames[name]()} value=${tool} onChoose=${setTool} />`;
  return { tool, palette, handlers, picked: picked() };
}

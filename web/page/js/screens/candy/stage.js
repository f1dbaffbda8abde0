// The candy board on its canvas: as drawn, under the heat map, or with a swap made.

import { html, useLayoutEffect, useMemo } from '../../../vendor/preact.js';
import { Board } from '../../board/board.js';
import { colors } from '../../board/sprites.js';
import { frameCell } from '../../board/surface.js';
import { phrases } from '../../core/phrases.js';
import { cellKey, letterAt, sameCell, withLetter } from '../../core/rows.js';
import { reducedMotion, Watched } from '../../core/watched.js';
import { roomySide } from './heat.js';
import { paintCandies, paintHeat, paintPlate, paintSlide, paintSwapSign } from './painter.js';

/** @import { CandyDocument, CandyReport, Cell, ScoredSwap, Swap } from '../../core/types.js' */
/** @import { Viewport } from './viewport.js' */

/**
 * @typedef {object} StageProps
 * @property {CandyDocument} doc
 * @property {Viewport} view
 * @property {ScoredSwap[]} swaps
 * @property {CandyReport | null} result Of the swap being tried.
 * @property {Cell | null} picked
 * @property {import('../../board/input.js').Handlers} handlers
 */

const say = phrases({
  board: ['Board', '보드', '盤面'],
  boardKeys: [
    'Arrow keys move. Shift with an arrow tries a swap. C, P, Z and Y paint.',
    '방향키로 이동합니다. Shift와 방향키를 함께 누르면 사탕을 바꿔 봅니다. C, P, Z, Y로 칠합니다.',
    '矢印キーで移動します。Shiftと矢印キーで交換を試します。C、P、Z、Yで塗ります。',
  ],
});

const slideTime = 260;

/** @param {StageProps} props */
export function Stage(props) {
  const { doc, view, result, picked, handlers } = props;
  [view.rows, view.columns] = [doc.board.length, doc.board[0].length];
  const scrolled = useMemo(() => new Watched(), []);
  const slideBegan = useMemo(() => (reducedMotion.matches ? -Infinity : performance.now()), [result]);
  useLayoutEffect(() => view.layOut());
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => view.changed());
    if (view.box?.parentElement) observer.observe(view.box.parentElement);
    return () => observer.disconnect();
  }, []);
  // Where the swap and what it wins don't both fit, the winning cells come first.
  useLayoutEffect(() => [...result?.swap ?? [], ...result?.cells.slice(-1) ?? [], ...result?.cells.slice(0, 1) ?? []].forEach(view.reveal), [result]);

  /** @param {CanvasRenderingContext2D} context @param {Cell | null} hover */
  const paint = (context, hover) => {
    const part = Math.min(1, (performance.now() - slideBegan) / slideTime);
    if (!result?.swap) paintBoard(context, props);
    else if (part < 1) paintSwapping(context, props, result.swap, part);
    else paintSwapped(context, props, result.cells, result.swap);
    if (hover) frameCell(context, hover, colors.muted);
    if (picked) frameCell(context, picked, colors.white);
    view.paintRulers(context);
    return Boolean(result) && part < 1;
  };
  const box = useMemo(() => (/** @type {HTMLElement | null} */ element) => { view.box = element; }, []);
  return html`<div class="frame"><div ref=${box} class="viewport" tabindex="-1" onScroll=${() => scrolled.changed()} ...${view.listeners}><div>
    <${Board} class="candies" rows=${view.rows} columns=${view.columns} place=${view.place} paint=${paint} source=${scrolled} handlers=${handlers} label=${say.board()} description=${say.boardKeys()} />
  </div></div></div>`;
}

/** @param {CanvasRenderingContext2D} context @param {StageProps} props */
function paintBoard(context, { doc: { board, heat }, view: { area, side }, swaps, picked }) {
  if (picked) paintPlate(context, [picked], area);
  context.globalAlpha = heat && side < roomySide ? 0.45 : 1;
  paintCandies(context, board, area, () => (heat ? 'dim' : 'normal'), heat ? 0.72 : 1);
  context.globalAlpha = 1;
  if (heat) paintHeat(context, swaps, area, side);
}

/** @param {CanvasRenderingContext2D} context @param {StageProps} props @param {Swap} swap @param {number} part */
function paintSwapping(context, { doc: { board }, view }, swap, part) {
  paintCandies(context, board, view.area, (cell) => (swap.some((end) => sameCell(end, cell)) ? null : 'dim'));
  paintSlide(context, board, swap, part);
}

/** @param {CanvasRenderingContext2D} context @param {StageProps} props @param {Cell[]} cells @param {Swap} swap */
function paintSwapped(context, { doc: { board }, view: { area, side } }, cells, [a, b]) {
  const after = withLetter(withLetter(board, [a], letterAt(board, b)), [b], letterAt(board, a));
  const lit = new Set([...cells, a, b].map(cellKey));
  context.globalAlpha = side < roomySide ? 0.55 : 1;
  paintCandies(context, after, area, (cell) => (lit.has(cellKey(cell)) ? null : 'dim'));
  context.globalAlpha = 1;
  paintPlate(context, cells, area);
  paintCandies(context, after, area, (cell) => (lit.has(cellKey(cell)) ? 'normal' : null));
  paintSwapSign(context, [a, b], side);
}

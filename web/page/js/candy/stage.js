// The board on its canvas: as drawn, under the heat map, or with a swap made.

import { byFinger, byId, onClick, reducedMotion } from '../dom.js';
import { inEachLanguage, words } from '../language.js';
import { cellKey, letterAt, sameCell, withLetter } from '../rows.js';
import { colors } from '../sprites.js';
import { onChange, state } from '../store.js';
import { frameCell, repainter } from '../surface.js';
import { onPinch } from '../touch.js';
import { analysis, tried } from './analysis.js';
import { isSwapping, palette, picked, showsHeat, startEditor } from './editor.js';
import { roomySide } from './heat.js';
import { paintCandies, paintHeat, paintPlate, paintSlide, paintSwapSign } from './painter.js';
import * as view from './viewport.js';

/** @import { GridInput } from '../grid-input.js' */
/** @import { CandyReport, Swap } from '../types.js' */

const slideTime = 260;
const zoomStep = 1.6;

/** When the swap on show began to slide. */
let slideBegan = -Infinity;

export function startStage() {
  const repaint = repainter(view.canvas, (context) => {
    if (paint(context, input)) repaint();
  });
  const input = startEditor(repaint);
  const refresh = () => {
    const hints = words.candyHints[byFinger.matches ? 'finger' : 'mouse'];
    view.layOut();
    view.canvas.classList.toggle('painting', !isSwapping());
    byId('candy-hint').textContent = isSwapping() ? (showsHeat() ? words.heatHint : hints.swap) : hints.paint;
    repaint();
  };
  /** @type {typeof view.zoomBy} */
  const zoom = (...how) => {
    view.zoomBy(...how);
    repaint();
  };
  onChange(refresh);
  palette.onChoose(refresh);
  inEachLanguage(refresh);
  new ResizeObserver(() => requestAnimationFrame(refresh)).observe(view.viewport);
  analysis.onChange(repaint);
  tried.onChange(() => {
    slideBegan = reducedMotion.matches ? -Infinity : performance.now();
    revealResult();
    repaint();
  });
  onPinch(view.canvas, view.canZoom, zoom);
  view.viewport.addEventListener('scroll', repaint);
  onClick('zoom-in', () => zoom(zoomStep));
  onClick('zoom-out', () => zoom(1 / zoomStep));
  view.canvas.addEventListener('wheel', (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoom(Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 30) / 100), event.offsetX, event.offsetY);
  }, { passive: false });
}

/** Scrolls a zoomed board to the swap and what it wins. Where both don't fit, the winning cells come first. */
export function revealResult() {
  const { swap, cells = [] } = tried.value ?? {};
  for (const cell of [...swap ?? [], ...cells.slice(-1), ...cells.slice(0, 1)]) view.reveal(cell);
}

/** Returns whether something is still moving. @param {CanvasRenderingContext2D} context @param {GridInput} input */
function paint(context, { hover, shownCursor }) {
  const result = tried.value;
  const part = Math.min(1, (performance.now() - slideBegan) / slideTime);
  const corner = view.origin();
  context.save();
  context.translate(corner.x, corner.y);
  context.scale(view.side, view.side);
  if (!result?.swap) paintBoard(context);
  else if (part < 1) paintSwapping(context, result.swap, part);
  else paintSwapped(context, result, result.swap);
  if (hover) frameCell(context, hover, colors.muted);
  if (picked) frameCell(context, picked, colors.white);
  if (shownCursor) frameCell(context, shownCursor, colors.accent);
  context.restore();
  view.paintRulers(context);
  return Boolean(result) && part < 1;
}

/** @param {CanvasRenderingContext2D} context */
function paintBoard(context) {
  const { board, heat } = state.candy;
  const area = view.areaInView();
  if (picked) paintPlate(context, [picked], area);
  context.globalAlpha = heat && view.side < roomySide ? 0.45 : 1;
  paintCandies(context, board, area, () => (heat ? 'dim' : 'normal'), heat ? 0.72 : 1);
  context.globalAlpha = 1;
  if (heat && analysis.value) paintHeat(context, analysis.value.swaps, area, view.side);
}

/** @param {CanvasRenderingContext2D} context @param {Swap} swap @param {number} part */
function paintSwapping(context, swap, part) {
  const { board } = state.candy;
  paintCandies(context, board, view.areaInView(), (cell) => (swap.some((end) => sameCell(end, cell)) ? null : 'dim'));
  paintSlide(context, board, swap, part);
}

/** @param {CanvasRenderingContext2D} context @param {CandyReport} result @param {Swap} swap */
function paintSwapped(context, { cells }, [a, b]) {
  const { board } = state.candy;
  const area = view.areaInView();
  const after = withLetter(withLetter(board, [a], letterAt(board, b)), [b], letterAt(board, a));
  const lit = new Set([...cells, a, b].map(cellKey));
  context.globalAlpha = view.side < roomySide ? 0.55 : 1;
  paintCandies(context, after, area, (cell) => (lit.has(cellKey(cell)) ? null : 'dim'));
  context.globalAlpha = 1;
  paintPlate(context, cells, area);
  paintCandies(context, after, area, (cell) => (lit.has(cellKey(cell)) ? 'normal' : null));
  paintSwapSign(context, [a, b], view.side);
}

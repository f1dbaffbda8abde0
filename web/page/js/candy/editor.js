// What the pointer and the keys do on the board.

import { byId } from '../dom.js';
import { arrows, GridInput } from '../grid-input.js';
import { words } from '../language.js';
import { announce, toast } from '../messages.js';
import { Palette } from '../palette.js';
import { candyColors, empty, letterAt, sameCell, sameSwap, withLetter } from '../rows.js';
import { changeCandy, onChange, revert, state } from '../store.js';
import { analysis } from './analysis.js';
import { diamondAt } from './heat.js';
import * as view from './viewport.js';

/** @import { Cell, Swap } from '../types.js' */

export const palette = new Palette(byId('candy-tools'), 'candy', ['swap', ...candyColors], (tool) => words.candyNames[tool]);

/** The first cell of a swap that is being made. @type {Cell | null} */
export let picked = null;

/** The pointer's stroke, with the state that it began in. */
let stroke = { before: state };

export const isSwapping = () => palette.tool === 'swap';
export const showsHeat = () => state.candy.heat && !state.candy.swap;

/** @param {() => void} repaint */
export function startEditor(repaint) {
  const input = new GridInput(view.canvas, { row: 1, column: 1 }, {
    last: view.lastCell,
    cellAt: ({ offsetX, offsetY }) => view.cellAt(offsetX, offsetY),
    describe,
    scrollsSideways: view.isZoomed,
    press,
    drag: (cells) => {
      if (!isSwapping()) paint(cells, palette.tool, stroke);
      else if (picked && areNeighbors(picked, cells[0])) trySwap(picked, cells[0], stroke.before.candy.swap);
    },
    release: () => {},
    abandon: () => {
      picked = null;
      revert(stroke.before);
    },
    key,
    moved: (byKeyboard) => {
      if (byKeyboard) view.reveal(input.cursor);
      repaint();
    },
  });
  const putDown = () => {
    picked = null;
  };
  palette.onChoose(putDown);
  onChange(putDown);
  return input;
}

/** @param {Cell} cell */
function describe(cell) {
  const { board, swap } = state.candy;
  const source = swap?.some((end) => sameCell(end, cell)) ? swap.find((end) => !sameCell(end, cell)) : cell;
  return words.candyAt(letterAt(board, source ?? cell), cell);
}

/** @param {Cell} a @param {Cell} b */
const areNeighbors = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1;

/** @param {Cell} cell @param {PointerEvent} event */
function press(cell, { offsetX, offsetY, pointerType }) {
  stroke = { before: state };
  const swaps = isSwapping() && showsHeat() && !picked ? analysis.value?.swaps : null;
  const swap = swaps && diamondAt(swaps, view.toBoard(offsetX, offsetY), view.side, pointerType === 'touch');
  if (swap) changeCandy({ swap }, 'look');
  else use(cell, stroke);
}

/** @param {Cell} cell @param {object} [gesture] */
function use(cell, gesture) {
  if (!isSwapping()) return paint([cell], palette.tool, gesture);
  if (picked && areNeighbors(picked, cell)) return trySwap(picked, cell, null);
  const next = sameCell(picked, cell) ? null : cell;
  changeCandy({ swap: null }, 'look');
  picked = next;
  announce(picked ? words.picked(describe(cell)) : describe(cell));
}

/** @param {Cell} from @param {Cell} to @param {Swap | null} shown The swap that was on show. Making it again takes it back. */
function trySwap(from, to, shown) {
  picked = null;
  if (letterAt(state.candy.board, to) === empty) return;
  /** @type {Swap} */
  const swap = from.row + from.column < to.row + to.column ? [from, to] : [to, from];
  const isRefused = analysis.value?.swaps.some((known) => sameSwap(known.swap, swap)) === false;
  changeCandy({ swap: isRefused || sameSwap(swap, shown) ? null : swap }, 'look');
  if (isRefused) toast(words.sameColor);
}

/** @param {Cell[]} cells @param {string} letter @param {object} [gesture] */
function paint(cells, letter, gesture) {
  const board = withLetter(state.candy.board, cells, letter);
  changeCandy({ board, swap: null }, board.join() === state.candy.board.join() ? 'look' : 'edit', gesture);
  announce(describe(cells[0]));
}

/** Pushing a swapped candy back the way it went undoes the swap. @param {Cell} cursor @param {Cell} step */
function swapByKey(cursor, step) {
  const [ahead, behind] = [1, -1].map((way) => ({ row: cursor.row + way * step.row, column: cursor.column + way * step.column }));
  const { swap } = state.candy;
  const wentBehind = swap?.every((end) => sameCell(end, cursor) || sameCell(end, behind));
  trySwap(cursor, wentBehind ? behind : ahead, swap);
}

/** @param {string} name @param {Cell} cursor @param {KeyboardEvent} event */
function key(name, cursor, event) {
  const step = arrows[name];
  if (step && event.shiftKey) swapByKey(cursor, step);
  else if (name === ' ' || name === 'Enter') use(cursor);
  else if (name === 'Escape' && picked) picked = null;
  else if (palette.offers(name)) paint([cursor], name);
  else return false;
  return true;
}

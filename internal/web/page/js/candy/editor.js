// What the pointer and the keys do on the board.

import { byId } from '../dom.js';
import { arrows, GridInput } from '../grid-input.js';
import { words } from '../language.js';
import { announce, toast } from '../messages.js';
import { Palette } from '../palette.js';
import { empty, letterAt, sameCell, withLetter } from '../rows.js';
import { changeCandy, onChange, state } from '../store.js';
import { canvas, cellAt, lastCell, reveal, toBoard } from './viewport.js';

/** @import { Cell, Swap } from '../types.js' */

export const palette = new Palette(byId('candy-tools'), 'candy', ['swap', ...'CPZY'], (tool) => words.candyNames[tool]);

/** The first cell of a swap that is being made. @type {Cell | null} */
export let picked = null;

/** Whether the pointer's stroke has changed a cell yet. */
let strokeBegun = false;

export const isSwapping = () => palette.tool === 'swap';
export const showsHeat = () => state.candy.heat && !state.candy.swap;

/** @param {() => void} repaint */
export function startEditor(repaint) {
  const input = new GridInput(canvas, { row: 1, column: 1 }, {
    last: lastCell,
    cellAt: ({ offsetX, offsetY }) => cellAt(offsetX, offsetY),
    describe,
    press: (cell, event) => {
      const partner = isSwapping() && showsHeat() && !picked ? acrossDiamond(cell, event) : null;
      strokeBegun = false;
      if (partner) trySwap(cell, partner);
      else use(cell);
      repaint();
    },
    drag: (cells) => {
      if (!isSwapping()) paint(cells, palette.tool);
      else if (picked && areNeighbors(picked, cells[0])) trySwap(picked, cells[0]);
      repaint();
    },
    release: repaint,
    key,
    moved: (byKeyboard) => {
      if (byKeyboard) reveal(input.cursor);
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

/** The neighbor that shares the heat map's diamond under the pointer, if one is there.
 * @param {Cell} cell @param {PointerEvent} event */
function acrossDiamond({ row, column }, { offsetX, offsetY }) {
  const { board } = state.candy;
  const point = toBoard(offsetX, offsetY);
  const [dx, dy] = [point.x - column + 0.5, point.y - row + 0.5];
  const [across, down] = Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
  const other = { row: row + down, column: column + across };
  const isNear = Math.abs(dx - across / 2) + Math.abs(dy - down / 2) < 0.35;
  return isNear && ![empty, letterAt(board, { row, column })].includes(letterAt(board, other)) ? other : null;
}

/** @param {Cell} cell */
function use(cell) {
  if (!isSwapping()) return paint([cell], palette.tool);
  if (picked && areNeighbors(picked, cell)) return trySwap(picked, cell);
  const next = sameCell(picked, cell) ? null : cell;
  changeCandy({ swap: null });
  picked = next;
  announce(picked ? words.picked(describe(cell)) : describe(cell));
}

/** @param {Cell} from @param {Cell} to */
function trySwap(from, to) {
  const { board } = state.candy;
  picked = null;
  if (letterAt(board, to) === empty) return;
  if (letterAt(board, from) === letterAt(board, to)) return toast(words.sameColor);
  /** @type {Swap} */
  const swap = from.row + from.column < to.row + to.column ? [from, to] : [to, from];
  changeCandy({ swap });
}

/** @param {Cell[]} cells @param {string} letter */
function paint(cells, letter) {
  const before = state.candy;
  changeCandy({ board: withLetter(before.board, cells, letter), swap: null }, strokeBegun ? 'stroke' : 'edit');
  strokeBegun ||= state.candy !== before;
  announce(describe(cells[0]));
}

/** @param {string} name @param {Cell} cursor @param {KeyboardEvent} event */
function key(name, cursor, event) {
  const step = arrows[name];
  strokeBegun = false;
  if (step && event.shiftKey) trySwap(cursor, { row: cursor.row + step.row, column: cursor.column + step.column });
  else if (name === ' ' || name === 'Enter') use(cursor);
  else if (name === 'Escape' && picked) picked = null;
  else if (palette.offers(name)) paint([cursor], name);
  else return false;
  return true;
}

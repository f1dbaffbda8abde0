// Painting the board. In these functions a cell is one unit, and the origin is the board's top left corner.

import { cellKey, letterAt } from '../../core/rows.js';
import { colors, stamper } from '../../board/sprites.js';
import { write } from '../../board/surface.js';
import { heatColors, heatScale, middleOf, roomySide, usualHeat } from './heat.js';

/** @import { Cell, ScoredSwap, Swap } from '../../core/types.js' */
/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {[Cell, Cell]} Area The first and the last cell in view. */

/** @param {Area} area @param {Cell} cell */
const holds = ([first, last], { row, column }) => row >= first.row && row <= last.row && column >= first.column && column <= last.column;

/** @param {Context} context @param {string[]} board @param {Area} area
 * @param {(cell: Cell) => 'normal' | 'dim' | null} toneOf Null leaves a cell out. */
export function paintCandies(context, board, [first, last], toneOf, size = 1) {
  const stamp = stamper(context);
  for (let row = first.row; row <= last.row; row++) {
    for (let column = first.column; column <= last.column; column++) {
      const tone = toneOf({ row, column });
      if (tone) stamp(`candy ${board[row - 1][column - 1]} ${tone}`, column - 0.5, row - 0.5, size);
    }
  }
}

/** Two candies on their way past each other.
 * @param {Context} context @param {string[]} board @param {Swap} swap @param {number} part */
export function paintSlide(context, board, [a, b], part) {
  const stamp = stamper(context);
  const eased = part * part * (3 - 2 * part);
  const lift = 0.2 * Math.sin(Math.PI * part);
  for (const [from, to, size] of /** @type {const} */ ([[b, a, 1 - lift], [a, b, 1 + lift]])) {
    const [x, y] = [from.column + (to.column - from.column) * eased, from.row + (to.row - from.row) * eased];
    stamp(`candy ${letterAt(board, from)} normal`, x - 0.5, y - 0.5, size);
  }
}

/** One outlined plate under the winning cells. @param {Context} context @param {Cell[]} cells @param {Area} area */
export function paintPlate(context, cells, area) {
  const wins = new Set(cells.map(cellKey));
  const inView = cells.filter((cell) => holds(area, cell));
  const rim = Math.max(0.065, (1.5 * devicePixelRatio) / context.getTransform().a);
  for (const [color, grown] of /** @type {const} */ ([[colors.white, rim - 0.025], [colors.plate, -0.025]])) {
    context.fillStyle = color;
    for (const { row, column } of inView) {
      for (const [down, across] of [[1, 0], [0, 1], [1, 1]]) {
        const corners = [{ row: row + down, column }, { row, column: column + across }, { row: row + down, column: column + across }];
        const reach = corners.every((cell) => wins.has(cellKey(cell))) ? 1 : 0;
        context.beginPath();
        context.roundRect(column - 1 - grown, row - 1 - grown, 1 + across * reach + 2 * grown, 1 + down * reach + 2 * grown, 0.26 + grown);
        context.fill();
      }
    }
  }
}

/** @param {Context} context @param {Swap} swap @param {number} side A cell's, in CSS pixels. */
export function paintSwapSign(context, swap, side) {
  const { x, y } = middleOf(swap);
  const name = swap[0].row === swap[1].row ? 'swap right' : 'swap down';
  const size = Math.max(1, 26 / side);
  context.save();
  context.translate(x, y);
  context.scale(size, size);
  stamper(context)(name, 0, 0);
  context.restore();
}

/** A diamond between the two cells of each swap: larger and lighter for a longer result, and numbered if there is room.
 * @param {Context} context @param {ScoredSwap[]} swaps @param {Area} area @param {number} side A cell's, in CSS pixels. */
export function paintHeat(context, swaps, area, side) {
  const heatOf = heatScale(swaps);
  const numbered = side >= roomySide;
  const inView = swaps.filter(({ swap }) => holds(area, swap[0]) || holds(area, swap[1]));
  for (const { swap, length } of inView.sort((a, b) => a.length - b.length)) {
    const heat = heatOf(length);
    const radius = numbered ? 0.12 + 5 / side + 0.1 * heat : 0.12 + 0.3 * heat + (heat > usualHeat ? 3 / side : 0);
    const { x, y } = middleOf(swap);
    const { fill, ink } = heatColors(heat);
    context.beginPath();
    for (const [dx, dy] of [[0, -1], [1, 0], [0, 1], [-1, 0]]) context.lineTo(x + dx * radius, y + dy * radius);
    context.closePath();
    if (numbered) Object.assign(context, { strokeStyle: colors.well, lineWidth: 4 / side, lineJoin: 'round' }).stroke();
    context.fillStyle = fill;
    context.fill();
    const digits = String(length);
    if (numbered) write(context, digits, x, y, { size: radius * Math.min(1.05, 2.2 / digits.length), color: ink, weight: 700 });
  }
}

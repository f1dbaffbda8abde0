// The coach's marks on the field. They are laid out together, so that none is painted over another.

import { disc } from '../puyo/painter.js';
import { addOverlay } from '../puyo/stage.js';
import { cellKey } from '../rows.js';
import { colors, stamper } from '../sprites.js';
import { frameCell, write } from '../surface.js';

/**
 * @typedef {object} Mark
 * @property {number} row
 * @property {number} column
 * @property {'move' | 'key'} kind Of the bot's move, or of the chain that key puyos would start.
 * @property {string} [letter] A puyo that is not there yet.
 * @property {number} [step] The step in which it would pop.
 */

/** @type {(() => Mark[])[]} */
const sources = [];

/** @param {() => Mark[]} source */
export const addMarks = (source) => sources.push(source);

export const startMarks = () => addOverlay(paint);

/** The bot's move has its cells to itself, and a key puyo in one of them steps aside into the corner. */
export function layOutMarks() {
  const marks = sources.flatMap((source) => source());
  const moves = marks.filter(({ kind }) => kind === 'move');
  const taken = new Set(moves.map(cellKey));
  const keys = marks.filter(({ kind }) => kind === 'key');
  return { whole: [...keys.filter((key) => !taken.has(cellKey(key))), ...moves], aside: keys.filter((key) => taken.has(cellKey(key))) };
}

/** @param {CanvasRenderingContext2D} context */
function paint(context) {
  const { whole, aside } = layOutMarks();
  for (const mark of whole) {
    if (mark.letter) paintGhost(context, mark);
    if (mark.step) paintStep(context, mark);
  }
  for (const { row, column, letter } of aside) {
    const [x, y] = [column - 0.1, row - 0.86];
    context.fillStyle = colors.accent;
    disc(context, x, y, 0.28);
    stamper(context)(`puyo ${letter} normal`, x, y, 0.5);
  }
}

/** @param {CanvasRenderingContext2D} context @param {Mark} mark */
function paintGhost(context, mark) {
  // Only the rim of a numbered one shows, so that must be enough to tell its color.
  const [alpha, size] = mark.step ? [0.85, 0.95] : [0.6, 0.8];
  context.globalAlpha = alpha;
  stamper(context)(`puyo ${mark.letter} normal`, mark.column - 0.5, mark.row - 0.5, size);
  context.globalAlpha = 1;
  frameCell(context, mark, mark.kind === 'key' ? colors.accent : colors.white);
}

/** @param {CanvasRenderingContext2D} context @param {Mark} mark */
function paintStep(context, { row, column, step = 0 }) {
  context.fillStyle = colors.hidden;
  disc(context, column - 0.5, row - 0.5, 0.27);
  write(context, String(step), column - 0.5, row - 0.5, { size: step < 10 ? 0.4 : 0.32, color: colors.white, weight: 700 });
}

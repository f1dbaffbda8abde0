// Painting the field. In these functions a cell is one unit, and the origin is the field's top left corner.

import { colors, stamper, tint } from '../board/sprites.js';
import { frameCell, write } from '../board/surface.js';
import { cellKey, fieldColumns, isGarbage } from '../core/rows.js';

/** @import { Piece } from './frame.js' */
/** @typedef {CanvasRenderingContext2D} Context */

/**
 * @typedef {object} Mark
 * @property {number} row
 * @property {number} column
 * @property {'move' | 'key' | 'shadow'} kind Of an advised move, of the chain that key puyos would start, or a faint puyo with no frame.
 * @property {string} [letter] A puyo that is not there yet.
 * @property {number} [step] The step in which it would pop.
 */

/** The space around the cells; css/table.css sizes the canvas to match. */
export const margin = 0.2;

/** @param {Context} context @param {number} rows @param {string | null} hiddenName Given if the top row is hidden. */
export function paintWell(context, rows, hiddenName) {
  context.fillStyle = colors.dot;
  for (let row = hiddenName === null ? 0 : 1; row < rows; row++) {
    for (let column = 0; column < fieldColumns; column++) disc(context, column + 0.5, row + 0.5, 0.05);
  }
  for (let column = 1; column <= fieldColumns; column++) {
    write(context, String(column), column - 0.5, rows + 0.3, { size: 0.29, color: colors.muted });
  }
  if (hiddenName !== null) paintHiddenRow(context, hiddenName);
}

/** Also crosses the cell that ends the game. @param {Context} context @param {string} name */
function paintHiddenRow(context, name) {
  context.save();
  context.fillStyle = colors.hidden;
  context.fillRect(-margin, -1 - margin, fieldColumns + 2 * margin, 2 + margin);
  write(context, name, fieldColumns / 2, 0.42, { size: 0.29, color: colors.muted });
  Object.assign(context, { strokeStyle: '#b8566e', lineWidth: 0.08, lineCap: 'round' });
  context.stroke(new Path2D('M2.33 1.33l.34 .34m0 -.34l-.34 .34'));
  Object.assign(context, { strokeStyle: colors.muted, lineWidth: 0.03 }).setLineDash([0.12, 0.14]);
  context.stroke(new Path2D(`M0 1h${fieldColumns}`));
  context.restore();
}

/** @param {Context} context @param {Piece[]} pieces @param {boolean} hasHiddenRow */
export function paintPieces(context, pieces, hasHiddenRow) {
  const stamp = stamper(context);
  /** @param {Piece} piece */
  const isHidden = (piece) => hasHiddenRow && piece.row === 1;
  const whole = pieces.filter((piece) => piece.burst === undefined);
  const necks = necksOf(whole.filter((piece) => !isGarbage(piece.letter) && !isHidden(piece)));

  for (const { letter, row, column, marked } of whole) {
    if (marked) stamp(isGarbage(letter) ? 'halo garbage' : 'halo', column - 0.5, row - 0.5);
  }
  for (const [{ row, column, marked }, side] of necks) {
    if (marked) stamp(`halo ${side}`, column - 0.5, row - 0.5);
  }
  for (const [{ letter, row, column, tone }, side] of necks) stamp(`${side} ${letter} ${tone}`, column - 0.5, row - 0.5);
  for (const piece of whole) {
    const squash = 0.13 * (piece.squash ?? 0);
    const name = `puyo ${piece.letter} ${isHidden(piece) ? 'dim' : piece.tone}`;
    stamp(name, piece.column - 0.5, piece.row - 0.5 + squash / 2, 1 + squash, 1 - squash);
  }
  for (const piece of pieces) paintBurst(context, piece);
}

/** Neighbors of one color that move together look joined. @param {Piece[]} pieces */
function necksOf(pieces) {
  /** @param {string} letter @param {number} row @param {number} column */
  const key = (letter, row, column) => `${letter} ${row.toFixed(2)} ${column}`;
  const present = new Set(pieces.map(({ letter, row, column }) => key(letter, row, column)));
  /** @type {[Piece, 'right' | 'down'][]} */
  const necks = [];
  for (const piece of pieces) {
    if (present.has(key(piece.letter, piece.row, piece.column + 1))) necks.push([piece, 'right']);
    if (present.has(key(piece.letter, piece.row + 1, piece.column))) necks.push([piece, 'down']);
  }
  return necks;
}

/** @param {Context} context @param {Piece} piece */
function paintBurst(context, { letter, row, column, burst }) {
  if (burst === undefined) return;
  const [x, y, drops] = [column - 0.5, row - 0.5, 6];
  const size = 1.15 - 1.7 * burst ** 1.5;
  if (size > 0.1) stamper(context)(`puyo ${letter} flash`, x, y, size);
  context.fillStyle = tint(`puyo ${letter} normal`);
  const distance = 0.28 + 0.45 * Math.sqrt(burst);
  for (let i = 0; i < drops; i++) {
    const angle = 0.3 + (2 * Math.PI * i) / drops;
    disc(context, x + distance * Math.cos(angle), y + distance * Math.sin(angle), 0.12 * (1 - burst ** 2));
  }
}

/** Lights the columns that a pair in hand would fall down.
 * @param {Context} context @param {Piece[]} pair @param {number} rows */
export function paintHand(context, pair, rows) {
  Object.assign(context, { fillStyle: '#6fe6f214', globalCompositeOperation: 'destination-over' });
  for (const column of new Set(pair.map((piece) => piece.column))) {
    context.beginPath();
    context.roundRect(column - 0.97, 1.04, 0.94, rows - 1.04, 0.3);
    context.fill();
  }
  context.globalCompositeOperation = 'source-over';
  const stamp = stamper(context);
  stamp('halo', pair[0].column - 0.5, pair[0].row - 0.5);
  for (const { letter, row, column } of pair) stamp(`puyo ${letter} normal`, column - 0.5, row - 0.5);
}

/** An advised move has its cells to itself, and a key puyo in one of them steps aside into the corner.
 * @param {Context} context @param {Mark[]} marks */
export function paintMarks(context, marks) {
  const stamp = stamper(context);
  const taken = new Set(marks.filter(({ kind }) => kind === 'move').map(cellKey));
  /** @param {Mark} mark */
  const stepsAside = (mark) => mark.kind === 'key' && taken.has(cellKey(mark));
  for (const { row, column, kind, letter, step } of marks.filter((mark) => !stepsAside(mark))) {
    const [x, y] = [column - 0.5, row - 0.5];
    // Only the rim of a numbered one shows, so that must be enough to tell its color.
    const [alpha, size] = { key: [0.85, 0.95], move: [0.6, 0.8], shadow: [0.55, 0.42] }[kind];
    context.globalAlpha = alpha;
    if (letter) stamp(`puyo ${letter} normal`, x, y, size);
    context.globalAlpha = 1;
    if (letter && kind !== 'shadow') frameCell(context, { row, column }, kind === 'key' ? colors.accent : colors.white);
    if (!step) continue;
    context.fillStyle = colors.hidden;
    disc(context, x, y, 0.27);
    write(context, String(step), x, y, { size: step < 10 ? 0.4 : 0.32, color: colors.white, weight: 700 });
  }
  for (const { row, column, letter } of marks.filter(stepsAside)) {
    context.fillStyle = colors.accent;
    disc(context, column - 0.1, row - 0.86, 0.28);
    stamp(`puyo ${letter} normal`, column - 0.1, row - 0.86, 0.5);
  }
}

/** @param {Context} context @param {number} x @param {number} y @param {number} radius */
function disc(context, x, y, radius) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

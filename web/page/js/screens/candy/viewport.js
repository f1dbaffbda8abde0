// The part of the board that is in view: its zoom, its scrolling and its rulers.

import { byId, enable } from '../dom.js';
import { clamp } from '../rows.js';
import { colors } from '../sprites.js';
import { state } from '../store.js';
import { write } from '../surface.js';

/** @import { Cell } from '../types.js' */
/** @import { Area } from './painter.js' */

export const canvas = byId('board', HTMLCanvasElement);
export const viewport = byId('viewport');

// In CSS pixels.
const ruler = 26;
const padding = 12;
const largestFit = 104;
const largestZoom = 52;

/** A cell's side. */
export let side = 1;
let zoom = 1;

export const isZoomed = () => zoom > 1;
export const canZoom = () => side / zoom < largestZoom;

export const lastCell = () => ({ row: state.candy.board.length, column: state.candy.board[0].length });

/** Sizes the board to fit the viewport, times the zoom. */
export function layOut() {
  const { row: rows, column: columns } = lastCell();
  const room = viewport.offsetWidth - ruler - padding;
  if (room <= 0) return;
  const fit = Math.min(room / Math.max(rows, columns), largestFit);
  zoom = clamp(zoom, 1, Math.max(1, largestZoom / fit));
  side = fit * zoom;
  viewport.classList.toggle('zoomed', zoom > 1);
  const extent = byId('extent').style;
  extent.width = `max(100%, ${Math.floor(columns * side + ruler + padding)}px)`;
  extent.height = `max(100%, ${Math.floor(rows * side + ruler + padding)}px)`;
  Object.assign(canvas.style, { width: `${viewport.clientWidth}px`, height: `${viewport.clientHeight}px` });
  enable(byId('zoom-out'), zoom > 1);
  enable(byId('zoom-in'), side < largestZoom - 0.5);
}

/** Where the board's top left corner is on the canvas. A board with room to spare is centered. */
export function origin() {
  const { row: rows, column: columns } = lastCell();
  /** @param {number} length @param {number} cells */
  const lead = (length, cells) => ruler + Math.max(0, (length - ruler - padding - cells * side) / 2);
  return { x: lead(viewport.clientWidth, columns) - viewport.scrollLeft, y: lead(viewport.clientHeight, rows) - viewport.scrollTop };
}

/** A point of the canvas, in cells from the board's corner. @param {number} x @param {number} y */
export function toBoard(x, y) {
  const corner = origin();
  return { x: (x - corner.x) / side, y: (y - corner.y) / side };
}

/** @param {number} x @param {number} y @returns {Cell} */
export function cellAt(x, y) {
  const point = toBoard(x, y);
  return { row: y < ruler ? 0 : Math.ceil(point.y), column: x < ruler ? 0 : Math.ceil(point.x) };
}

/** @returns {Area} */
export function areaInView() {
  const last = lastCell();
  /** @param {{ x: number, y: number }} point */
  const nearest = ({ x, y }) => ({ row: clamp(Math.ceil(y), 1, last.row), column: clamp(Math.ceil(x), 1, last.column) });
  return [nearest(toBoard(0, 0)), nearest(toBoard(viewport.clientWidth, viewport.clientHeight))];
}

/** Zooms about a point of the canvas. @param {number} factor */
export function zoomBy(factor, x = viewport.clientWidth / 2, y = viewport.clientHeight / 2) {
  const held = toBoard(x, y);
  zoom *= factor;
  layOut();
  const corner = origin();
  viewport.scrollBy(corner.x + held.x * side - x, corner.y + held.y * side - y);
}

/** Scrolls as little as brings a cell and its neighbors into view. @param {Cell} cell */
export function reveal({ row, column }) {
  const corner = origin();
  /** @param {number} at @param {number} length */
  const shift = (at, length) => at - clamp(at, ruler + 1.5 * side, length - 1.5 * side);
  viewport.scrollBy(shift(corner.x + (column - 0.5) * side, viewport.clientWidth), shift(corner.y + (row - 0.5) * side, viewport.clientHeight));
}

/** Numbers the rows and columns, on a context in CSS pixels. @param {CanvasRenderingContext2D} context */
export function paintRulers(context) {
  const corner = origin();
  const [first, last] = areaInView();
  const [left, top] = [Math.max(corner.x, ruler), Math.max(corner.y, ruler)];
  const every = [1, 2, 5, 10, 20].find((cells) => cells * side >= 20) ?? 25;
  const pen = { size: side > 40 ? 13 : 11, color: colors.muted };
  if (zoom > 1) {
    context.fillStyle = colors.well;
    context.fillRect(0, 0, viewport.clientWidth, ruler - 3);
    context.fillRect(0, 0, ruler - 3, viewport.clientHeight);
  }
  for (let n = 1; n <= Math.max(last.row, last.column); n++) {
    if (n % every !== 0 && (n > 1 || every === 2)) continue;
    const [x, y] = [corner.x + (n - 0.5) * side, corner.y + (n - 0.5) * side];
    if (n >= first.column && n <= last.column && x > ruler) write(context, String(n), x, top - ruler / 2, pen);
    if (n >= first.row && n <= last.row && y > ruler) write(context, String(n), left - ruler / 2, y, pen);
  }
}

// Drawing that every board needs.

import { colors } from './sprites.js';

/** @import { Cell } from '../core/types.js' */

/** Clears a canvas, matches it to the screen's pixels, and returns a context in CSS pixels.
 * @param {HTMLCanvasElement} canvas */
export function freshContext(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

/**
 * Writes centered text on a context of any scale; browsers lay out very small fonts badly.
 * @param {CanvasRenderingContext2D} context @param {string} text @param {number} x @param {number} y
 * @param {{ size: number, color: string, weight?: number, outline?: string }} pen
 */
export function write(context, text, x, y, { size, color, weight = 500, outline }) {
  const points = 20;
  context.save();
  context.translate(x, y);
  context.scale(size / points, size / points);
  context.font = `${weight} ${points}px system-ui, "Noto Sans", sans-serif`;
  Object.assign(context, { textAlign: 'center', fillStyle: color, strokeStyle: outline, lineWidth: 5, lineJoin: 'round' });
  const baseline = points * 0.36;
  if (outline) context.strokeText(text, 0, baseline);
  context.fillText(text, 0, baseline);
  context.restore();
}

/** Frames a cell, on a context where a cell is one unit.
 * @param {CanvasRenderingContext2D} context @param {Cell} cell @param {string} color */
export function frameCell(context, { row, column }, color) {
  const width = Math.max(0.07, (2 * devicePixelRatio) / context.getTransform().a);
  context.beginPath();
  context.roundRect(column - 1, row - 1, 1, 1, 0.25);
  for (const [strokeStyle, lineWidth] of [[colors.well, 2 * width], [color, width]]) {
    Object.assign(context, { strokeStyle, lineWidth }).stroke();
  }
}

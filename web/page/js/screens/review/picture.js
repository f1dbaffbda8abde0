// A field on which a chain is about to start, with each puyo's step.

import { html } from '../../../vendor/preact.js';
import { colors } from '../../board/sprites.js';
import { frameCell } from '../../board/surface.js';
import { cellKey } from '../../core/rows.js';
import { Field } from '../../puyo/field.js';
import { still } from '../../puyo/frame.js';
import { paintMarks } from '../../puyo/painter.js';

/** @param {{ picture: import('../../core/types.js').ChainPicture }} props */
export function Picture({ picture: { field, steps, pair, key } }) {
  const added = new Set(key.map(cellKey));
  const pieces = still(field);
  /** @param {CanvasRenderingContext2D} context */
  const overlay = (context) => {
    paintMarks(context, pieces.map(({ row, column, letter }) => ({
      row, column, kind: 'key', step: parseInt(steps[row - 1][column - 1], 36), letter: added.has(cellKey({ row, column })) ? letter : undefined,
    })));
    for (const cell of pair) frameCell(context, cell, colors.white);
  };
  return html`<${Field} pieces=${() => pieces.filter((piece) => !added.has(cellKey(piece)))} overlay=${overlay} />`;
}

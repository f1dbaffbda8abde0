// A small picture of a board, for lists and cards.

import { html } from '../../vendor/preact.js';
import { Board } from '../board/board.js';
import { emptyRow, filledRows } from '../core/rows.js';
import { still } from '../puyo/frame.js';
import { paintPieces } from '../puyo/painter.js';
import { paintCandies } from '../screens/candy/painter.js';

/** Candies lie in the middle, and puyos on the floor. @param {{ doc: import('../core/types.js').Doc }} props */
export function Thumbnail({ doc }) {
  const shown = doc.game === 'puyo' ? filledRows(doc.field) : doc.board;
  const [rows, columns] = [Math.max(shown.length, 1), (shown[0] ?? emptyRow).length];
  /** @param {number} width @param {number} height */
  const place = (width, height) => {
    const margin = height / 7;
    const side = Math.min((width - margin) / columns, (height - margin) / rows, 30);
    const spare = height - side * rows;
    return { x: (width - side * columns) / 2, y: doc.game === 'puyo' ? spare - margin / 2 : spare / 2, side };
  };
  /** @param {CanvasRenderingContext2D} context */
  const paint = (context) => (doc.game === 'puyo'
    ? paintPieces(context, still(shown), false)
    : paintCandies(context, shown, [{ row: 1, column: 1 }, { row: rows, column: columns }], () => 'normal'));
  return html`<${Board} class="thumbnail" rows=${rows} columns=${columns} place=${place} paint=${paint} />`;
}

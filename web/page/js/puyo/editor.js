// What the pointer and the keys do on the field.

import { byId } from '../dom.js';
import { GridInput } from '../grid-input.js';
import { words } from '../language.js';
import { announce, toast } from '../messages.js';
import { empty, fieldColumns, fieldRows, garbage, letterAt, withLetter } from '../rows.js';
import { changePuyo, revert, state } from '../store.js';
import { drop, isPlacing, steer, steerTo } from './hand.js';
import { margin } from './painter.js';
import { player } from './player.js';
import { beatAt } from './timeline.js';
import { palette } from './tools.js';

/** @import { Cell, State } from '../types.js' */

export const canvas = byId('field', HTMLCanvasElement);
export const cellSide = () => canvas.clientWidth / (fieldColumns + 2 * margin);

/** The letter that the pointer is painting, and the state that it began in.
 * @type {{ letter: string, before: State } | null} */
let stroke = null;
let holding = false;

/** @param {() => void} repaint */
export function startEditor(repaint) {
  const input = new GridInput(canvas, { row: fieldRows.tsu, column: 1 }, {
    last: () => ({ row: state.puyo.field.length, column: fieldColumns }),
    cellAt: ({ offsetX, offsetY }) => ({ row: Math.ceil(offsetY / cellSide() - margin), column: Math.ceil(offsetX / cellSide() - margin) }),
    describe,
    press: (cell, event) => press(cell, event.button === 2),
    drag: (cells) => {
      if (holding) steerTo(cells[cells.length - 1].column);
      paint(cells);
    },
    release: (cell) => {
      if (holding && cell) drop();
      [stroke, holding] = [null, false];
    },
    abandon: () => {
      if (stroke) revert(stroke.before);
      [stroke, holding] = [null, false];
    },
    key: (key, cursor) => (isPlacing() ? steerByKey(key) : paintByKey(key, cursor)),
    moved: (byKeyboard) => {
      if (isPlacing() && input.hover && !byKeyboard) steerTo(input.hover.column);
      repaint();
    },
  });
  return input;
}

/** @param {Cell} cell */
function describe(cell) {
  const field = beatAt(player.beats, Math.floor(player.position))?.to ?? state.puyo.field;
  return words.puyoAt(words.puyoNames[letterAt(field, cell)], cell.column, field.length + 1 - cell.row);
}

/** Painting changes the first field, so a press on a later one only goes back there. */
function rewound() {
  if (player.position === 0) return false;
  player.seek(0);
  toast(words.rewound);
  return true;
}

/** The chosen color, or an empty cell where that color already is. @param {Cell} cell */
const brushAt = (cell) => (palette.tool === 'erase' || letterAt(state.puyo.field, cell) === palette.tool ? empty : palette.tool);

/** @param {Cell} cell @param {boolean} secondary The right button. */
function press(cell, secondary) {
  if (isPlacing()) {
    holding = !secondary;
    if (secondary) steer(0, 1);
    steerTo(cell.column);
  } else if (!rewound()) {
    stroke = { letter: secondary ? empty : brushAt(cell), before: state };
    paint([cell]);
  }
}

/** @param {Cell[]} cells */
function paint(cells) {
  if (stroke) changePuyo({ field: withLetter(state.puyo.field, cells, stroke.letter) }, 'edit', stroke);
}

/** @param {string} key @param {Cell} cursor */
function paintByKey(key, cursor) {
  const aliases = { ' ': brushAt(cursor), Enter: brushAt(cursor), Delete: empty, Backspace: empty, O: garbage };
  const letter = aliases[/** @type {keyof typeof aliases} */ (key)] ?? key;
  if (letter !== empty && !palette.offers(letter)) return false;
  if (rewound()) return true;
  if (letter !== empty) palette.choose(letter);
  changePuyo({ field: withLetter(state.puyo.field, [cursor], letter) });
  announce(describe(cursor));
  return true;
}

/** @type {Record<string, [number, number] | undefined>} */
const steering = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], X: [0, 1], Z: [0, -1] };

/** @param {string} key */
function steerByKey(key) {
  const way = steering[key];
  if (way) steer(...way);
  else if (key === 'ArrowDown' || key === 'Enter' || key === ' ') drop();
  else return false;
  return true;
}

// Mouse, touch and keyboard on a board of cells.

import { keyOf } from './dom.js';
import { announce } from './messages.js';
import { clamp, sameCell } from './rows.js';
import { gestureOf, holdTime } from './touch.js';

/** @import { Cell } from './types.js' */

/**
 * @typedef {object} Grid
 * @property {() => Cell} last The bottom right cell.
 * @property {(event: MouseEvent) => Cell} cellAt It may lie outside the board.
 * @property {(cell: Cell) => string} describe
 * @property {() => boolean} [scrollsSideways]
 * @property {(cell: Cell, event: PointerEvent) => void} press
 * @property {(cells: Cell[]) => void} drag Every cell on the way, however fast the pointer was.
 * @property {(cell: Cell | null) => void} release The cell is null outside the board.
 * @property {() => void} abandon The press turned out to be a pinch or a scroll, and must leave no trace.
 * @property {(key: string, cursor: Cell, event: KeyboardEvent) => boolean} key Whether it used the key.
 * @property {(byKeyboard: boolean) => void} moved The cursor or the pointer did, so there may be something new to paint.
 */

/** @type {Record<string, Cell | undefined>} */
export const arrows = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

export class GridInput {
  /** The cell under the mouse, or under a finger that rests. @type {Cell | null} */
  hover = null;
  /** @type {Cell | null} */
  #dragged = null;
  /** A finger's press, until it is clear what it means. @type {PointerEvent | null} */
  #touch = null;
  #cursor;
  #typing = false;
  #sawPointer = false;
  #canvas;
  #grid;

  /** @param {HTMLCanvasElement} canvas @param {Cell} cursor @param {Grid} grid */
  constructor(canvas, cursor, grid) {
    this.#canvas = canvas;
    this.#cursor = cursor;
    this.#grid = grid;
    canvas.addEventListener('pointerdown', (event) => this.#down(event));
    canvas.addEventListener('pointermove', (event) => this.#move(event));
    canvas.addEventListener('pointerup', (event) => this.#up(event));
    canvas.addEventListener('click', (event) => this.#click(/** @type {PointerEvent} */ (event)));
    canvas.addEventListener('pointercancel', () => this.#abandon());
    addEventListener('pointerdown', (event) => event.isPrimary || this.#abandon());
    canvas.addEventListener('touchmove', (event) => {
      const isHeld = this.#touch && event.timeStamp - this.#touch.timeStamp >= holdTime;
      if ((this.#dragged || isHeld) && event.cancelable) event.preventDefault();
    }, { passive: false });
    canvas.addEventListener('pointerleave', () => this.#setHover(null));
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('keydown', (event) => this.#key(event));
    canvas.addEventListener('focus', () => this.#setTyping(canvas.matches(':focus-visible')));
    canvas.addEventListener('blur', () => this.#setTyping(false));
  }

  /** The keyboard's cell, which stays on a board that shrinks. */
  get cursor() {
    const last = this.#grid.last();
    return { row: clamp(this.#cursor.row, 1, last.row), column: clamp(this.#cursor.column, 1, last.column) };
  }

  /** The cursor, while the keyboard is in use. */
  get shownCursor() {
    return this.#typing ? this.cursor : null;
  }

  /** @param {Cell} cell */
  #inside(cell) {
    const last = this.#grid.last();
    return cell.row >= 1 && cell.row <= last.row && cell.column >= 1 && cell.column <= last.column ? cell : null;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    this.#sawPointer = true;
    if (!event.isPrimary || event.button === 1) return;
    this.#canvas.setPointerCapture(event.pointerId);
    if (event.pointerType === 'mouse') return this.#press(event);
    this.#touch = event;
    setTimeout(() => this.#touch === event && this.#setHover(this.#inside(this.#grid.cellAt(event))), holdTime);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.#touch = null;
    this.#dragged = this.#inside(this.#grid.cellAt(event));
    if (!this.#dragged) return;
    this.#cursor = this.#dragged;
    this.#grid.press(this.#dragged, event);
    this.#setTyping(false);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!event.isPrimary) return;
    if (this.#touch) {
      const gesture = gestureOf(this.#touch, event, this.#grid.scrollsSideways?.() ?? false);
      if (gesture === 'drag') this.#press(this.#touch);
      if (gesture === 'scroll') this.#touch = null;
    }
    const cell = this.#grid.cellAt(event);
    if (!this.#touch) this.#setHover(event.pointerType === 'touch' ? null : this.#inside(cell));
    if (!this.#dragged || sameCell(cell, this.#dragged)) return;
    const cells = path(this.#dragged, cell).filter((step) => this.#inside(step));
    this.#dragged = cell;
    if (cells.length > 0) this.#grid.drag(cells);
    this.#grid.moved(false);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (!event.isPrimary) return;
    if (this.#touch) this.#press(this.#touch);
    if (!this.#dragged) return;
    this.#dragged = null;
    this.#grid.release(this.#inside(this.#grid.cellAt(event)));
  }

  /** After a pinch and a new page, Chromium may send a tap as a click alone. So does voice control. @param {PointerEvent} event */
  #click(event) {
    if (!this.#sawPointer) {
      this.#press(event);
      if (this.#dragged) this.#grid.release(this.#dragged);
      this.#dragged = null;
    }
    this.#sawPointer = false;
  }

  #abandon() {
    if (this.#dragged) this.#grid.abandon();
    this.#dragged = this.#touch = this.hover = null;
    this.#grid.moved(false);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!this.#grid.key(keyOf(event), this.cursor, event)) {
      const target = this.#target(event.key);
      if (!target) return;
      this.#cursor = target;
      announce(this.#grid.describe(this.cursor));
    }
    event.preventDefault();
    this.#typing = true;
    this.#grid.moved(true);
  }

  /** @param {string} key @returns {Cell | undefined} */
  #target(key) {
    const { row, column } = this.cursor;
    const step = arrows[key];
    if (step) return { row: row + step.row, column: column + step.column };
    return {
      Home: { row, column: 1 },
      End: { row, column: this.#grid.last().column },
      PageUp: { row: 1, column },
      PageDown: { row: this.#grid.last().row, column },
    }[key];
  }

  /** @param {Cell | null} cell */
  #setHover(cell) {
    if (sameCell(cell, this.hover)) return;
    this.hover = cell;
    this.#grid.moved(false);
  }

  /** @param {boolean} typing */
  #setTyping(typing) {
    this.#typing = typing;
    if (typing) announce(this.#grid.describe(this.cursor));
    this.#grid.moved(typing);
  }
}

/** The cells of a straight line, without its first. @param {Cell} from @param {Cell} to */
function path(from, to) {
  const [down, across] = [to.row - from.row, to.column - from.column];
  const length = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length }, (_, i) => ({
    row: from.row + Math.round((down * (i + 1)) / length),
    column: from.column + Math.round((across * (i + 1)) / length),
  }));
}

// Mouse, touch and keyboard on a board of cells.

import { keyOf } from '../core/keys.js';
import { announce } from '../core/notices.js';
import { clamp, sameCell } from '../core/rows.js';

/** @import { Cell } from '../core/types.js' */
/** @typedef {{ x: number, y: number }} Point In cells from the board's top left corner. */

/**
 * What a screen does with a board.
 * @typedef {object} Handlers
 * @property {(cell: Cell, event: PointerEvent, point: Point) => void} [press]
 * @property {(cells: Cell[]) => void} [drag] Every cell on the way, however fast the pointer was.
 * @property {(cell: Cell) => void} [release] Only if that is on the board.
 * @property {(cell: Cell) => void} [hover] The mouse has come to a cell, or a finger has.
 * @property {(cell: Cell) => string} [describe] With it, the arrow keys move a cursor.
 * @property {Cell} [first] Where the cursor starts, if not at the bottom left.
 * @property {(key: string, cursor: Cell, event: KeyboardEvent) => boolean} [key] Whether it used the key.
 * @property {(cursor: Cell) => void} [reveal] Brings the cursor into view.
 */

/** @typedef {{ rows: number, columns: number, headroom?: number, pointAt: (event: MouseEvent) => Point, handlers: Handlers }} Grid */

/** @type {Record<string, Cell | undefined>} */
export const arrows = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

/** How far a finger may slip and still be tapping, in CSS pixels. */
const slip = 12;

/** How long a finger must rest before it drags on a board that it could also scroll, in milliseconds. */
const holdTime = 400;

/** The last click on anything but a board. @type {MouseEvent | null} */
let lastClick = null;
addEventListener('click', (event) => { lastClick = event.target instanceof HTMLCanvasElement ? lastClick : event; }, true);

/** @param {MouseEvent} a @param {MouseEvent} b */
const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Whether a press is the second half of a double tap, whose first half took its button away. @param {MouseEvent} event */
const isEcho = (event) => lastClick !== null && event.timeStamp - lastClick.timeStamp < 400 && distance(event, lastClick) < 2 * slip;

export class GridInput {
  /** The cell under the mouse. @type {Cell | null} */
  hover = null;
  /** @type {Cell | null} */
  #dragged = null;
  /** A finger's press, until it is clear that no pinch or scroll is meant. @type {PointerEvent | null} */
  #touch = null;
  /** @type {Cell | null} */
  #cursor = null;
  #typing = false;
  #sawPointer = false;
  #grid;
  #repaint;

  /** @param {() => Grid} grid @param {() => void} repaint */
  constructor(grid, repaint) {
    this.#grid = grid;
    this.#repaint = repaint;
  }

  /** For the canvas. */
  listeners = {
    onPointerDown: (/** @type {PointerEvent} */ event) => this.#down(event),
    onPointerMove: (/** @type {PointerEvent} */ event) => event.isPrimary && this.#move(event),
    onPointerUp: (/** @type {PointerEvent} */ event) => event.isPrimary && this.#up(event),
    onTouchMove: (/** @type {TouchEvent} */ event) => this.#dragged && event.cancelable && event.preventDefault(),
    onPointerCancel: () => this.#abandon(),
    onPointerLeave: () => this.#setHover(null),
    onClick: (/** @type {PointerEvent} */ event) => this.#click(event),
    onContextMenu: (/** @type {Event} */ event) => event.preventDefault(),
    onKeyDown: (/** @type {KeyboardEvent} */ event) => this.#key(event),
    onFocus: (/** @type {FocusEvent} */ event) => this.#setTyping(/** @type {Element} */ (event.target).matches(':focus-visible')),
    onBlur: () => this.#setTyping(false),
  };

  /** The keyboard's cell, which stays on a board that shrinks. */
  get cursor() {
    const { rows, columns } = this.#grid();
    const { row, column } = this.#cursor ?? this.#on.first ?? { row: rows, column: 1 };
    return { row: clamp(row, 1, rows), column: clamp(column, 1, columns) };
  }

  /** The cursor, while the keyboard is in use. */
  get shownCursor() {
    return this.#typing && this.#on.describe ? this.cursor : null;
  }

  get #on() {
    return this.#grid().handlers;
  }

  /** It may lie outside the board. @param {MouseEvent} event */
  #cellAt(event) {
    const { pointAt, headroom = 0 } = this.#grid();
    const { x, y } = pointAt(event);
    return { row: y > -headroom ? Math.max(1, Math.ceil(y)) : 0, column: Math.ceil(x) };
  }

  /** @param {Cell} cell */
  #inside(cell) {
    const { rows, columns } = this.#grid();
    return cell.row >= 1 && cell.row <= rows && cell.column >= 1 && cell.column <= columns ? cell : null;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    this.#sawPointer = true;
    if (!event.isPrimary) return this.#abandon();
    if (event.button === 1 || isEcho(event)) return;
    /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
    this.#setHover(this.#inside(this.#cellAt(event)));
    if (event.pointerType === 'touch') this.#touch = event;
    else this.#press(event);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.#touch = null;
    this.#dragged = this.#inside(this.#cellAt(event));
    if (!this.#dragged) return;
    this.#cursor = this.#dragged;
    this.#on.press?.(this.#dragged, event, this.#grid().pointAt(event));
    this.#setTyping(false);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (this.#touch && event.timeStamp - this.#touch.timeStamp >= holdTime) this.#press(this.#touch);
    if (this.#touch && distance(event, this.#touch) > slip) {
      const mayScroll = getComputedStyle(/** @type {Element} */ (event.target)).touchAction.includes('pan');
      if (mayScroll) this.#abandon();
      else this.#press(this.#touch);
    }
    const cell = this.#cellAt(event);
    if (event.pointerType !== 'touch' || this.#dragged) this.#setHover(this.#inside(cell));
    if (!this.#dragged || sameCell(cell, this.#dragged)) return;
    const cells = path(this.#dragged, cell).filter((step) => this.#inside(step));
    this.#dragged = cell;
    if (cells.length > 0) this.#on.drag?.(cells);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (this.#touch) this.#press(this.#touch);
    const cell = this.#dragged && this.#inside(this.#cellAt(event));
    this.#dragged = null;
    if (cell && event.button <= 0) this.#on.release?.(cell);
    if (cell && event.pointerType === 'mouse') this.#on.hover?.(cell); // it is still there
  }

  /** After a pinch and a new page, Chromium may send a tap as a click alone. So does voice control. @param {PointerEvent} event */
  #click(event) {
    if (!this.#sawPointer && !isEcho(event)) {
      this.#press(event);
      this.#up(event);
    }
    this.#sawPointer = false;
  }

  #abandon() {
    this.#dragged = this.#touch = null;
    this.#setHover(null);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { describe, key, reveal } = this.#on;
    if (!describe || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!key?.(keyOf(event), this.cursor, event)) {
      const target = this.#target(event.key);
      if (!target) return;
      this.#cursor = target;
      announce(describe(this.cursor));
    }
    event.preventDefault();
    this.#typing = true;
    reveal?.(this.cursor);
    this.#repaint();
  }

  /** @param {string} key @returns {Cell | undefined} */
  #target(key) {
    const { row, column } = this.cursor;
    const step = arrows[key];
    if (step) return { row: row + step.row, column: column + step.column };
    return { Home: { row, column: 1 }, End: { row, column: Infinity }, PageUp: { row: 1, column }, PageDown: { row: Infinity, column } }[key];
  }

  /** @param {Cell | null} cell */
  #setHover(cell) {
    if (sameCell(cell, this.hover)) return;
    this.hover = cell;
    if (cell) this.#on.hover?.(cell);
    this.#repaint();
  }

  /** @param {boolean} typing */
  #setTyping(typing) {
    this.#typing = typing;
    if (typing && this.#on.describe) announce(this.#on.describe(this.cursor));
    this.#repaint();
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

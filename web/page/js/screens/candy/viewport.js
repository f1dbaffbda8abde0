// The part of a board that is in view: its zoom, its scrolling and its rulers.

import { colors } from '../../board/sprites.js';
import { write } from '../../board/surface.js';
import { clamp } from '../../core/rows.js';
import { Watched } from '../../core/watched.js';

/** @import { Cell } from '../../core/types.js' */
/** @import { Area } from './painter.js' */

// In CSS pixels.
const ruler = 24;
const padding = 10;
const largestFit = 104;
const largestZoom = 52;

export class Viewport extends Watched {
  /** What scrolls. Its one child is as large as the board. @type {HTMLElement | null} */
  box = null;
  rows = 1;
  columns = 1;
  #zoom = 1;

  get #size() {
    return { width: this.box?.clientWidth ?? 0, height: this.box?.clientHeight ?? 0 };
  }

  /** The side of a cell at which the whole board shows. */
  get #fit() {
    const { offsetWidth = 0, offsetHeight = 0 } = this.box ?? {};
    return clamp(Math.min((offsetWidth - ruler - padding) / this.columns, (offsetHeight - ruler - padding) / this.rows), 1, largestFit);
  }

  /** A cell's side. */
  get side() {
    return clamp(this.#fit * this.#zoom, this.#fit, Math.max(this.#fit, largestZoom));
  }

  get isZoomed() {
    return this.side > this.#fit;
  }

  get canZoomIn() {
    return this.side < largestZoom - 0.5;
  }

  /** Makes room to scroll in. The canvas covers only what is in view. */
  layOut() {
    const { box, side } = this;
    box?.classList.toggle('zoomed', this.isZoomed);
    box?.style.setProperty('--width', `${Math.floor(this.columns * side + ruler + padding)}px`);
    box?.style.setProperty('--height', `${Math.floor(this.rows * side + ruler + padding)}px`);
    box?.style.setProperty('--view-width', `${this.#size.width}px`);
    box?.style.setProperty('--view-height', `${this.#size.height}px`);
  }

  /** Where the board's top left corner is on the canvas. A board with room to spare is centered. */
  place = () => {
    const [{ side, box }, { width, height }] = [this, this.#size];
    /** @param {number} length @param {number} cells */
    const lead = (length, cells) => ruler + Math.max(0, (length - ruler - padding - cells * side) / 2);
    return { x: lead(width, this.columns) - (box?.scrollLeft ?? 0), y: lead(height, this.rows) - (box?.scrollTop ?? 0), side };
  };

  /** @returns {Area} */
  get area() {
    const [{ x, y, side }, { width, height }] = [this.place(), this.#size];
    /** @param {number} across @param {number} down */
    const cellAt = (across, down) => ({ row: clamp(Math.ceil((down - y) / side), 1, this.rows), column: clamp(Math.ceil((across - x) / side), 1, this.columns) });
    return [cellAt(0, 0), cellAt(width, height)];
  }

  /** Zooms about a point of the canvas. @param {number} factor */
  zoomBy(factor, x = this.#size.width / 2, y = this.#size.height / 2) {
    const before = this.place();
    this.#zoom = (this.side * factor) / this.#fit;
    this.layOut();
    const after = this.place();
    this.box?.scrollBy(after.x + ((x - before.x) * after.side) / before.side - x, after.y + ((y - before.y) * after.side) / before.side - y);
    this.changed();
  }

  /** Scrolls as little as brings a cell and its neighbors into view. @param {Cell} cell */
  reveal = ({ row, column }) => {
    const [{ x, y, side }, { width, height }] = [this.place(), this.#size];
    /** @param {number} at @param {number} length */
    const shift = (at, length) => at - clamp(at, ruler + 1.5 * side, length - 1.5 * side);
    this.box?.scrollBy(shift(x + (column - 0.5) * side, width), shift(y + (row - 0.5) * side, height));
  };

  /** Numbers the rows and columns. @param {CanvasRenderingContext2D} context */
  paintRulers(context) {
    const [{ x, y, side }, [first, last], { width, height }] = [this.place(), this.area, this.#size];
    const [left, top] = [Math.max(x, ruler), Math.max(y, ruler)];
    const every = [1, 2, 5, 10, 20].find((cells) => cells * side >= 20) ?? 25;
    const pen = { size: side > 40 ? 13 : 11, color: colors.muted };
    context.save();
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    if (this.isZoomed) {
      context.fillStyle = colors.well;
      context.fillRect(0, 0, width, ruler - 3);
      context.fillRect(0, 0, ruler - 3, height);
    }
    for (let n = 1; n <= Math.max(last.row, last.column); n++) {
      if (n % every !== 0 && (n > 1 || every === 2)) continue;
      const [across, down] = [x + (n - 0.5) * side, y + (n - 0.5) * side];
      if (n >= first.column && n <= last.column && across > ruler) write(context, String(n), across, top - ruler / 2, pen);
      if (n >= first.row && n <= last.row && down > ruler) write(context, String(n), left - ruler / 2, down, pen);
    }
    context.restore();
  }

  #span = 0;

  /** For the box. Two fingers zoom the board rather than the page, if it has room to grow. */
  listeners = {
    onTouchStart: (/** @type {TouchEvent} */ event) => { this.#span = spanOf(event); },
    onTouchMove: (/** @type {TouchEvent} */ event) => {
      const [before, { 0: a, 1: b }] = [this.#span, event.targetTouches];
      this.#span = spanOf(event);
      if (!before || !this.#span || !event.cancelable || this.#fit >= largestZoom) return;
      event.preventDefault();
      const { left = 0, top = 0 } = this.box?.getBoundingClientRect() ?? {};
      this.zoomBy(this.#span / before, (a.clientX + b.clientX) / 2 - left, (a.clientY + b.clientY) / 2 - top);
    },
    onWheel: (/** @type {WheelEvent} */ event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoomBy(Math.exp(-clamp(event.deltaY, -30, 30) / 100), event.offsetX, event.offsetY);
    },
  };
}

/** @param {TouchEvent} event */
const spanOf = ({ targetTouches: { 0: a, 1: b } }) => (b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0);

// The one board component: a sharp canvas of cells that knows no rules. Every field, candy board and thumbnail is an instance.

import { html, useLayoutEffect, useMemo, useRef } from '../../vendor/preact.js';
import { GridInput } from './input.js';
import { colors, stampOf } from './sprites.js';
import { frameCell, freshContext } from './surface.js';

/** @import { Cell } from '../core/types.js' */
/** @import { Watched } from '../core/watched.js' */
/** @import { Handlers } from './input.js' */
/** @typedef {{ x: number, y: number, side: number }} Placing The board's top left corner and a cell's side, in CSS pixels. */

/**
 * @typedef {object} BoardProps
 * @property {number} rows
 * @property {number} columns
 * @property {number} [headroom] Rows above the first, in which the pointer counts as being on that one.
 * @property {(width: number, height: number) => Placing} place
 * @property {(context: CanvasRenderingContext2D, hover: Cell | null) => boolean | void} paint
 *   On a context where a cell is one unit. It returns true to be called again on the next frame.
 * @property {Watched} [source] Its changes repaint the board without rendering anything, as an animation needs.
 * @property {Handlers} [handlers] Without them, the board is only a picture.
 * @property {string} [label]
 * @property {string} [description]
 * @property {string} [class]
 */

/** @param {BoardProps} props */
export function Board(props) {
  const canvas = useRef(/** @type {HTMLCanvasElement} */ (/** @type {unknown} */ (null)));
  const newest = useRef(props);
  newest.current = props;
  const surface = useMemo(() => surfaceOf(canvas, newest), []);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(surface.paint);
    observer.observe(canvas.current);
    return () => {
      observer.disconnect();
      surface.cancel();
    };
  }, []);
  useLayoutEffect(() => props.source?.watch(surface.repaint), [props.source]);
  useLayoutEffect(surface.repaint);

  const { handlers, label, description } = props;
  const role = handlers ? { role: 'application', tabindex: 0, ...surface.input.listeners } : { role: 'img', 'aria-hidden': !label };
  return html`<canvas ref=${canvas} class="board ${props.class ?? ''}" aria-label=${label} aria-description=${description} ...${role} />`;
}

/** @param {{ current: HTMLCanvasElement | null }} canvas @param {{ current: BoardProps }} props */
function surfaceOf(canvas, props) {
  let frame = 0;
  const placing = () => props.current.place(canvas.current?.clientWidth ?? 0, canvas.current?.clientHeight ?? 0);
  const cancel = () => {
    cancelAnimationFrame(frame);
    frame = 0;
  };
  const repaint = () => {
    frame ||= requestAnimationFrame(paint);
  };
  const input = new GridInput(() => ({ ...props.current, handlers: props.current.handlers ?? {}, pointAt }), repaint);

  /** @param {MouseEvent} event */
  function pointAt({ clientX, clientY }) {
    const [{ x, y, side }, { left = 0, top = 0 }] = [placing(), canvas.current?.getBoundingClientRect() ?? {}];
    return { x: (clientX - left - x) / side, y: (clientY - top - y) / side };
  }

  function paint() {
    cancel();
    if (!canvas.current?.clientWidth) return;
    const { x, y, side } = placing();
    const context = freshContext(canvas.current);
    context.transform(side, 0, 0, side, x, y);
    if (props.current.paint(context, input.hover)) repaint();
    if (input.shownCursor) frameCell(context, input.shownCursor, colors.accent);
  }
  return { input, paint, repaint, cancel };
}

/** One puyo or candy, to put among text or on a button. @param {{ letter: string, game?: 'puyo' | 'candy' }} props */
export function Tile({ letter, game = 'puyo' }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const pixels = Math.ceil(40 * devicePixelRatio);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    context?.clearRect(0, 0, pixels, pixels);
    context?.drawImage(stampOf(`${game} ${letter} normal`, pixels), 0, 0);
  }, [letter, game, pixels]);
  return html`<canvas ref=${canvas} class="tile" width=${pixels} height=${pixels} aria-hidden="true" />`;
}

// The tiles. Their outlines come from the server, so the page and the pictures look the same.

import outlines from '../../outlines.js';

/** A cell's side in the outlines' units. Necks and halos reach into the next cell. */
const unit = 40;

export const colors = { well: '#222843', hidden: '#1a1f35', dot: '#363e63', plate: '#454f80', muted: '#a3accf', accent: '#6fe6f2', white: '#fff' };

/** @type {Map<string, OffscreenCanvas>} */
const stamps = new Map();
const mostStamps = 400;

/** A bright color of a tile, for its drops. @param {string} name */
export const tint = (name) => outlines[name][0].fill.at(1)?.color ?? colors.white;

/** Paints a sprite about the origin, in its own units.
 * @param {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} context @param {string} name */
function trace(context, name) {
  for (const { path, fill } of outlines[name]) {
    context.fillStyle = fill[0].color;
    if (fill.length > 1) {
      const [top, bottom] = [fill[0].y, fill[fill.length - 1].y];
      context.fillStyle = context.createLinearGradient(0, top, 0, bottom);
      for (const { y, color } of fill) context.fillStyle.addColorStop((y - top) / (bottom - top), color);
    }
    context.fill(new Path2D(path));
  }
}

/** How many cells a sprite's image covers each way. @param {string} name */
const reach = (name) => (/^(puyo|candy|swap)/.test(name) ? 1 : 2.5);

/** @param {string} name @param {number} pixels A cell's side. */
export function stampOf(name, pixels) {
  const key = `${name} ${pixels}`;
  let image = stamps.get(key);
  if (!image) {
    if (stamps.size >= mostStamps) stamps.clear();
    const side = Math.ceil(pixels * reach(name));
    image = new OffscreenCanvas(side, side);
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (image.getContext('2d'));
    context.translate(side / 2, side / 2);
    context.scale(side / reach(name) / unit, side / reach(name) / unit);
    trace(context, name);
    stamps.set(key, image);
  }
  return image;
}

/**
 * Returns a function that stamps a sprite by its center, on a context where a cell is one unit.
 * @param {CanvasRenderingContext2D} context
 */
export function stamper(context) {
  const pixels = Math.max(4, Math.round(context.getTransform().a));
  /** @param {string} name @param {number} x @param {number} y */
  return (name, x, y, width = 1, height = width) => {
    const [across, down] = [width * reach(name), height * reach(name)];
    context.drawImage(stampOf(name, pixels), x - across / 2, y - down / 2, across, down);
  };
}

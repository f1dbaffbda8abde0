// The heat map's scale and diamonds. The scale grows lighter with length, so it reads without hue.

/** @import { ScoredSwap, Swap } from '../../core/types.js' */

const ramp = [[46, 52, 88], [62, 76, 132], [30, 124, 168], [72, 204, 218], [244, 255, 255]];

/** The heat of the median swap. Most swaps of a large board change nothing, and must stay in the background. */
export const usualHeat = 0.25;

/** Returns how hot a length is among these swaps, from 0 to 1. @param {ScoredSwap[]} swaps */
export function heatScale(swaps) {
  const lengths = swaps.map(({ length }) => length).sort((a, b) => a - b);
  const [least, median, most] = [lengths[0], lengths[lengths.length >> 1], lengths[lengths.length - 1]];
  const aboveUsual = 0.4;
  /** @param {number} length */
  return (length) => {
    if (length === median) return median === most && median > least ? 1 : usualHeat;
    if (length < median) return (usualHeat * (length - least)) / (median - least);
    return aboveUsual + ((1 - aboveUsual) * (length - median)) / (most - median);
  };
}

/** The smallest cell, in CSS pixels, that has room for numbered diamonds. */
export const roomySide = 30;

/** Where a swap's diamond is, in cells from the board's corner. @param {Swap} swap */
export const middleOf = ([a, b]) => ({ x: (a.column + b.column - 1) / 2, y: (a.row + b.row - 1) / 2 });

/**
 * The swap that a press means. Where the diamonds are too small to aim at, it is the longest one under the pointer.
 * @param {ScoredSwap[]} swaps @param {{ x: number, y: number }} point In cells. @param {number} side A cell's, in CSS pixels.
 * @param {boolean} byFinger
 */
export function diamondAt(swaps, point, side, byFinger) {
  const crowded = side < roomySide;
  const reach = crowded ? Math.max(0.5, (byFinger ? 18 : 6) / side) : 0.35;
  const near = swaps.map(({ swap, length }) => ({ swap, length, distance: Math.abs(middleOf(swap).x - point.x) + Math.abs(middleOf(swap).y - point.y) }))
    .filter(({ distance }) => distance < reach);
  return near.sort((a, b) => (crowded && b.length - a.length) || a.distance - b.distance)[0]?.swap;
}

/** @param {number} heat */
export function heatColors(heat) {
  const at = heat * (ramp.length - 1);
  const low = Math.min(Math.floor(at), ramp.length - 2);
  const channels = ramp[low].map((value, i) => Math.round(value + (ramp[low + 1][i] - value) * (at - low)));
  const lightInk = heat > usualHeat ? '#fff' : '#c9d0ee';
  return { fill: `rgb(${channels.join(' ')})`, ink: heat > 0.5 ? '#000' : lightInk };
}

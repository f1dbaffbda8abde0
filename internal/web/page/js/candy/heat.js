// The heat map's scale. It grows lighter with length, so it reads without hue.

/** @import { ScoredSwap } from '../types.js' */

const ramp = [[66, 74, 124], [56, 94, 152], [34, 122, 164], [72, 204, 218], [244, 255, 255]];

/** Returns how hot a length is among these swaps, from 0 to 1. @param {ScoredSwap[]} swaps */
export function heatScale(swaps) {
  const least = swaps.reduce((low, { length }) => Math.min(low, length), Infinity);
  const most = swaps.reduce((high, { length }) => Math.max(high, length), 0);
  /** @param {number} length */
  return (length) => (most > least ? (length - least) / (most - least) : 1);
}

/** @param {number} heat */
export function heatColors(heat) {
  const at = heat * (ramp.length - 1);
  const low = Math.min(Math.floor(at), ramp.length - 2);
  const channels = ramp[low].map((value, i) => Math.round(value + (ramp[low + 1][i] - value) * (at - low)));
  return { fill: `rgb(${channels.join(' ')})`, ink: heat < 0.53 ? '#fff' : '#000' };
}

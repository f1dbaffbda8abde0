// The heat map's scale. It grows lighter with length, so it reads without hue.

/** @import { ScoredSwap } from '../types.js' */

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

/** @param {number} heat */
export function heatColors(heat) {
  const at = heat * (ramp.length - 1);
  const low = Math.min(Math.floor(at), ramp.length - 2);
  const channels = ramp[low].map((value, i) => Math.round(value + (ramp[low + 1][i] - value) * (at - low)));
  const lightInk = heat > usualHeat ? '#fff' : '#c9d0ee';
  return { fill: `rgb(${channels.join(' ')})`, ink: heat > 0.5 ? '#000' : lightInk };
}

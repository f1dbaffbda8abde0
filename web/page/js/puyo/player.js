// The chain player: a position in a timeline, which moves toward a target.

import { clamp } from '../core/rows.js';
import { reducedMotion, Watched } from '../core/watched.js';
import { durationOf } from './timeline.js';

/** @import { Beat } from './timeline.js' */

// A step taken by hand is brisker than one that plays, and one taken back is brisker still.
const stepPace = 1.5;
const rewindPace = 4;

export class Player extends Watched {
  /** @type {Beat[]} */
  beats = [];
  /** Beat n runs from position n to n + 1. */
  position = 0;
  speed = 1;
  loaded = false;
  /** Infinity while it plays. */
  #target = 0;
  #frame = 0;

  get playing() {
    return this.#target === Infinity;
  }

  get moving() {
    return this.#target !== this.position;
  }

  /** Until the next load, play and step are remembered rather than lost.
   * @param {Beat[]} known The first beats, which are sure to stay the same. */
  unload(known) {
    this.beats = known;
    this.loaded = false;
    this.seek(this.position);
  }

  /** @param {Beat[]} beats */
  load(beats) {
    this.beats = beats;
    this.loaded = true;
    this.position = Math.min(this.position, beats.length);
    this.#aim(this.#target);
  }

  /** @param {number} position Infinity is the end. */
  seek(position) {
    this.position = clamp(position, 0, this.beats.length);
    this.#aim(this.position);
  }

  play() {
    this.playFrom(this.position === this.beats.length ? 0 : this.position);
  }

  /** @param {number} position */
  playFrom(position, until = Infinity) {
    this.position = clamp(position, 0, this.beats.length);
    this.#aim(until);
  }

  pause() {
    this.#aim(this.position);
  }

  /** Quick presses add up: each finishes the step before it at once. @param {1 | -1} direction */
  step(direction) {
    if (!this.playing && this.loaded) this.position = this.#target;
    this.#aim(Math.max(0, direction > 0 ? Math.floor(this.position) + 1 : Math.ceil(this.position) - 1));
  }

  /** @param {number} target */
  #aim(target) {
    const end = this.beats.length;
    this.#target = this.loaded && (target !== Infinity || this.position === end) ? Math.min(target, end) : target;
    if (this.loaded && reducedMotion.matches && !this.playing) this.position = this.#target;
    cancelAnimationFrame(this.#frame);
    if (this.loaded && this.moving) {
      const asked = performance.now();
      this.#frame = requestAnimationFrame(() => this.#advance(asked));
    }
    this.changed();
  }

  /** @param {number} since */
  #advance(since) {
    const longestFrame = 100; // so that a tab that was hidden goes on where it was
    const forward = this.#target > this.position;
    const beat = this.beats[forward ? Math.floor(this.position) : Math.ceil(this.position) - 1];
    const pace = this.playing ? 1 : stepPace;
    const distance = (Math.min(performance.now() - since, longestFrame) * this.speed) / durationOf(beat);
    this.position = forward
      ? Math.min(this.position + distance * pace, this.#target, this.beats.length)
      : Math.max(this.position - distance * rewindPace, this.#target);
    this.#aim(this.#target);
  }
}

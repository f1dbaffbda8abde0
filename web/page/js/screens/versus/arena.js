// The canvas of a match, and the loop that runs it.

import { html, useLayoutEffect, useRef } from '../../../vendor/preact.js';
import { framesPerSecond, lookAt } from './looks.js';
import { paintMatch } from './painter.js';
import { soundBetween, useSound } from './sound.js';
import { say } from './words.js';

/** @import { Children } from '../../core/types.js' */
/** @import { Scene } from './painter.js' */

/** After a longer hitch the match does not catch up, which would cost the player a move. In frames. */
const longestHitch = 6;

/**
 * @param {{ advance: (passed: number) => Scene | null, handlers?: object, children?: Children }} props
 *   advance is called for each frame of the display, with the frames of 1/60 s that have passed.
 */
export function Arena({ advance, handlers, children }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const newest = useRef(advance);
  newest.current = advance;
  useSound();
  useLayoutEffect(() => {
    let [before, heard, painted, request] = [performance.now(), Infinity, '', 0];
    /** @param {number} now */
    const loop = (now) => {
      request = requestAnimationFrame(loop);
      const scene = newest.current(Math.min(Math.max(now - before, 0) * framesPerSecond / 1000, longestHitch));
      before = now;
      if (!scene || !canvas.current) return;
      const { timeline, time } = scene;
      if (time - heard < 5 * longestHitch) timeline.sides.forEach((looks, player) => soundBetween(lookAt(looks, time), heard, time, player === 0 ? 1 : 0.5));
      heard = time;
      // A match that stands still costs no battery.
      const picture = JSON.stringify([{ ...scene, timeline: timeline.sides.map((looks) => lookAt(looks, time)) }, canvas.current.clientWidth, canvas.current.clientHeight, devicePixelRatio]);
      if (picture !== painted) paintMatch(canvas.current, scene);
      painted = picture;
    };
    request = requestAnimationFrame(loop);
    return () => cancelAnimationFrame(request);
  }, []);
  return html`<div class="arena"><canvas ref=${canvas} class="board" role="img" aria-label=${say.fields()} ...${handlers} />${children}</div>`;
}

// How far the language's runtime has come. Only the static site has one, and it tells of it here.

import { Watched } from '../../core/watched.js';

/** @typedef {'downloading' | 'starting' | 'building' | 'running'} Stage */

export const runtime = Object.assign(new Watched(), { stage: /** @type {Stage} */ ('starting'), downloaded: 0, total: 0 });

/** @param {Stage} stage */
export function reach(stage, { downloaded = 0, total = 0 } = {}) {
  Object.assign(runtime, { stage, downloaded, total }).changed();
}

// Telling the visitor in passing, or only through a screen reader. ui/notes.js shows both.

import { phrases } from './phrases.js';
import { Watched } from './watched.js';

/** @import { Problem } from './api.js' */
/** @typedef {{ text: string, action?: { label: string, run: () => void } }} Toast */

/** @type {import('./phrases.js').Names} */
const ownProblems = phrases({
  offline: @problems.offline,
  unsupported: @problems.unsupported,
});

export const notices = Object.assign(new Watched(), { toast: /** @type {Toast | null} */ (null), spoken: '' });

let timer = 0;

/** An empty text takes the toast away. @param {string} text @param {Toast['action']} [action] */
export function toast(text, action) {
  notices.toast = text ? { text, action } : null;
  notices.changed();
  clearTimeout(timer);
  if (text) timer = setTimeout(() => toast(''), (action ? 10_000 : 3000) + 40 * text.length);
}

/** @param {string} text */
export function announce(text) {
  notices.spoken = text;
  notices.changed();
}

/** The routes word their own problems. @param {Problem} problem */
export const problemText = ({ code, message }) => ownProblems[code]?.() ?? message;

/** A banner already tells of a back end that does not answer. @param {Problem} problem */
export function toastProblem(problem) {
  if (problem.code !== 'offline') toast(problemText(problem));
}

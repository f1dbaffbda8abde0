// Telling the visitor in passing, or only through a screen reader. ui/notes.js shows both.

import { phrases } from './phrases.js';
import { Watched } from './watched.js';

/** @import { Problem } from './api.js' */
/** @typedef {{ text: string, action?: { label: string, run: () => void } }} Toast */
/** @typedef {{ text: () => string, label: () => string, run: () => void }} Offer */

/** @type {import('./phrases.js').Names} */
const ownProblems = phrases({
  offline: [
    'Tilefall does not answer. If you started it with “tilefall serve”, see that it is still running.',
    'Tilefall이 응답하지 않습니다. “tilefall serve”로 열었다면 아직 실행 중인지 확인해 주세요.',
    'Tilefallが応答しません。「tilefall serve」で開いた場合は、まだ動いているか確認してください。',
  ],
  unsupported: [
    'This browser can’t run the page. Try a newer Chrome, Edge, Firefox or Safari.',
    '이 브라우저에서는 페이지를 실행할 수 없습니다. 최신 Chrome, Edge, Firefox, Safari로 열어 주세요.',
    'このブラウザではページを実行できません。新しいChrome、Edge、Firefox、Safariで開いてください。',
  ],
});

export const notices = Object.assign(new Watched(), { toast: /** @type {Toast | null} */ (null), offer: /** @type {Offer | null} */ (null), spoken: '' });

let timer = 0;

/** An empty text takes the toast away. @param {string} text @param {Toast['action']} [action] */
export function toast(text, action) {
  notices.toast = text ? { text, action } : null;
  notices.changed();
  clearTimeout(timer);
  if (text) timer = setTimeout(() => toast(''), (action ? 10_000 : 3000) + 40 * text.length);
}

/** It stays until it is taken or closed. @param {Offer} news */
export function offer(news) {
  notices.offer = news;
  notices.changed();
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

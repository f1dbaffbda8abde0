// What floats over every screen: banners, the toast, the sign of waiting, and the words for a screen reader.

import { html, useLayoutEffect, useRef, useState } from '../../vendor/preact.js';
import { Problem } from '../core/api.js';
import { traffic } from '../core/latest.js';
import { notices, problemText, toast } from '../core/notices.js';
import { phrases } from '../core/phrases.js';
import { shelf } from '../core/shelf.js';
import { useWatched } from '../core/watched.js';
import { ready } from '../transport.js';
import { Button } from './controls.js';
import { say as shared } from './words.js';

/** @import { Children } from '../core/types.js' */

const say = phrases({
  offline: ['Tilefall does not answer. The page keeps trying.', 'Tilefall이 응답하지 않습니다. 계속 다시 시도합니다.', 'Tilefallが応答しません。自動で再試行します。'],
  full: [
    'This browser’s storage is full, so your latest work is not saved. Export it, or delete something.',
    '브라우저 저장 공간이 가득 차서 최근 작업이 저장되지 않았습니다. 내보내거나 다른 작업을 삭제하세요.',
    'ブラウザの保存領域がいっぱいで、最新の変更を保存できていません。書き出すか、ほかのデータを削除してください。',
  ],
  blocked: [
    'This browser blocks storage, so your work ends with this tab. Export it to keep it.',
    '브라우저가 저장을 막고 있어 탭을 닫으면 작업이 사라집니다. 보관하려면 내보내세요.',
    'ブラウザが保存を禁止しているため、タブを閉じるとデータが消えます。残すには書き出してください。',
  ],
});

export function Notes() {
  const [{ toast: passing, offer, spoken }, { trouble }] = [useWatched(notices), useWatched(shelf)];
  useWatched(traffic);
  const [unsupported, setUnsupported] = useState(false);
  useLayoutEffect(() => void ready.catch(() => setUnsupported(true)), []);
  const layer = useRef(/** @type {HTMLElement | null} */ (null));
  // Only a popover can lie over a dialog, and only if it was shown later.
  useLayoutEffect(() => {
    if (passing && document.querySelector('dialog[open]')) layer.current?.togglePopover(false);
    layer.current?.togglePopover(true);
  }, [passing]);
  const act = () => {
    toast('');
    passing?.action?.run();
  };
  return html`<div ref=${layer} popover="manual" class="notes" data-busy=${traffic.isBusy()}>
    ${unsupported && html`<${Banner} text=${problemText(new Problem({ code: 'unsupported' }))} />`}
    ${traffic.isOffline() && html`<${Banner} text=${say.offline()}><${Button} name="retry" kind="small" onClick=${traffic.retry}>${shared.retry()}<//><//>`}
    ${trouble && html`<${Banner} text=${say[trouble]()}><a class="button small" href="#/work">${shared.myWork()}</a><//>`}
    ${offer && html`<${Banner} kind="offer" text=${offer.text()}><${Button} name="accept" kind="small primary" onClick=${offer.run}>${offer.label()}<//><//>`}
    <div role="status">${passing && html`<p class="toast">
      ${passing.text}${passing.action && html`<${Button} name="act" kind="small" onClick=${act}>${passing.action.label}<//>`}
    </p>`}</div>
    <p class="visually-hidden" aria-live="polite">${spoken}</p>
  </div>`;
}

/** @param {{ text: string, kind?: string, children?: Children }} props */
function Banner({ text, kind = '', children }) {
  const [closed, setClosed] = useState(false);
  return !closed && html`<div class="banner ${kind}" role="alert">
    <p>${text}</p>${children}<${Button} icon="close" kind="quiet" label=${shared.close()} onClick=${() => setClosed(true)} />
  </div>`;
}

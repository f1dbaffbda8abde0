// A check's report: the blocks that the command prints, with the picture and a way to its board.

import { html, useLayoutEffect, useMemo, useRef } from '../../../vendor/preact.js';
import { useAnswer } from '../../core/answer.js';
import { askForFile } from '../../core/api.js';
import { puyoDocument } from '../../core/document.js';
import { language, phrases } from '../../core/phrases.js';
import { addressOf } from '../../core/router.js';
import { showReplay } from './replay.js';

/** @import { CheckReport, Doc } from '../../core/types.js' */

const say = phrases({
  drawing: ['Drawing…', '그리는 중…', '描画中…'],
  picture: ['A picture of the right answer', '정답을 보여 주는 그림', '正解を示す図'],
  openBoard: ['Open this board', '이 보드 열어 보기', 'この盤面を開く'],
  noPicture: ['The picture could not be drawn. Opening the board shows the same.', '그림을 그리지 못했습니다. 보드를 열면 같은 내용을 볼 수 있습니다.', '図を描けませんでした。盤面を開くと同じ内容を確認できます。'],
  stale: ['Out of date: the code has changed since this report.', '이 결과 이후 코드가 바뀌었습니다. 다시 검사하세요.', 'この結果のあとにコードが変わっています。もう一度チェックしてください。'],
});

/** @param {{ report: CheckReport, isStale: boolean }} props */
export function Report({ report, isStale }) {
  const { game, input, rejected, verdict, words } = report;
  const { blocks: [headline, ...blocks], warnings } = words[language()];
  const [title, ...remarks] = headline.text.split('\n');
  return html`<div class="report ${isStale ? 'stale' : ''}" data-verdict=${rejected ? 'rejected' : verdict}>
    ${isStale && html`<p class="warning outdated">${say.stale()}</p>`}
    <div class="headline" role="status"><strong>${title}</strong>${remarks.map((line) => html`<p>${line}</p>`)}</div>
    ${game && input && html`<a class="button open-board" href=${addressOf(boardOf(game, input), game === 'puyo' ? 'simulator' : 'candy')}>${say.openBoard()}</a>`}
    ${warnings.map(({ explanation }) => html`<p class="warning">${explanation}</p>`)}
    ${blocks.map(({ kind, text }) => {
    if (kind === 'picture' && game) return html`<${Picture} game=${game} board=${text} />`;
    if (kind === 'replay') return html`<${Replay} report=${report} />`;
    return kind === 'prose' ? html`<p>${text}</p>` : html`<pre class=${kind} tabindex="0">${text}</pre>`;
  })}
  </div>`;
}

/** @param {{ report: import('./replay.js').Replayed }} props */
function Replay({ report }) {
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void (root.current && showReplay(root.current, report, language())), [report, language()]);
  return html`<div ref=${root} />`;
}

/** @param {Doc['game']} game @param {string} input As the judge would send it. @returns {Doc} */
function boardOf(game, input) {
  const rows = input.trim().split('\n');
  return game === 'puyo' ? puyoDocument({ rules: 'judge', field: rows }) : { game, rules: 'line', board: rows.slice(1), swap: null, heat: false };
}

/** @param {{ game: Doc['game'], board: string }} props */
function Picture({ game, board }) {
  const { value, waiting } = useAnswer([game, board, language()], (_, signal) => askForFile(`render/${game}`, { format: 'svg' }, board, signal), { background: true });
  const address = useMemo(() => value && URL.createObjectURL(value), [value]);
  useLayoutEffect(() => () => address && URL.revokeObjectURL(address), [address]);
  return html`<div class="picture hint">${address ? html`<img src=${address} alt=${say.picture()} />` : waiting ? say.drawing() : say.noPicture()}</div>`;
}

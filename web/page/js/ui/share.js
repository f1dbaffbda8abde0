// Passing a board on: as a link, as text, or as a picture.

import { html, useState } from '../../vendor/preact.js';
import { useAnswer } from '../core/answer.js';
import { ask, askForFile } from '../core/api.js';
import { candyText, fitsJudge, judgeText, swapNumbers } from '../core/board-text.js';
import { hasPlacements, puyoBody, unplaced } from '../core/document.js';
import { saveFile } from '../core/files.js';
import { language, phrases } from '../core/phrases.js';
import { addressOf } from '../core/router.js';
import { Button, Checkbox, Choice, CopyButton, Dialog, ProblemNote } from './controls.js';
import { say as shared } from './words.js';

/** @import { Doc } from '../core/types.js' */

const say = phrases({
  copyAs: ['Copy as', '복사할 형식', 'コピーする形式'],
  textToCopy: ['Text to copy', '복사할 내용', 'コピーする内容'],
  page: ['Page link', '페이지 링크', 'ページリンク'],
  judge: ['Judge text', '백준 입력', 'ジャッジの入力'],
  text: ['Puzzle text', '퍼즐 텍스트', '問題テキスト'],
  pageLinkNote: [
    'It opens wherever this address can be reached, and can be pasted into any Tilefall page.',
    '이 주소에 접속할 수 있는 곳이면 어디서든 열리고, 다른 Tilefall 페이지에 붙여 넣어도 됩니다.',
    'このアドレスにつながる所ならどこでも開けます。ほかのTilefallのページに貼り付けても読めます。',
  ],
  withoutAnswer: ['Leave out the answer (the placements)', '정답(놓은 위치) 빼기', '答え（置き方）を含めない'],
  notForJudge: [
    'The judge’s format has no garbage and no row 13. Remove those puyos, or copy the puzzle text.',
    '백준 입력에는 방해뿌요와 13번째 줄이 없습니다. 그 뿌요를 지우거나 퍼즐 텍스트로 복사하세요.',
    'ジャッジの入力には、おじゃまぷよと13段目がありません。それらを消すか、問題テキストでコピーしてください。',
  ],
  lost: ['This format leaves out {0}.', '이 형식에 담기지 않는 내용: {0}', 'この形式には{0}が入りません。'],
  download: ['Download a picture', '그림으로 내려받기', '画像をダウンロード'],
  drawing: ['Drawing…', '그리는 중…', '描画中…'],
});

/** @type {import('../core/phrases.js').Names} */
const parts = phrases({
  pairs: ['the pairs', '넥스트', 'ツモ'],
  drops: ['garbage drops', '방해뿌요 낙하', 'おじゃまの落下'],
  placements: ['the placements', '놓은 위치', '置き方'],
  goal: ['the goal', '목표', 'クリア条件'],
  title: ['the title', '제목', 'タイトル'],
  author: ['the author', '작성자', '作者'],
});

/** @param {{ doc: Doc, onClose: () => void }} props */
export function ShareDialog({ doc: whole, onClose }) {
  const [format, setFormat] = useState('page');
  const [withoutAnswer, setWithoutAnswer] = useState(whole.game === 'puyo' && whole.goal !== null);
  const doc = whole.game === 'puyo' && withoutAnswer ? { ...whole, moves: unplaced(whole.moves) } : whole;
  const { value, problem } = useAnswer({ doc, format }, convert);
  const formats = [['page', say.page()], ['judge', say.judge()]];
  if (doc.game === 'puyo') formats.push(['text', say.text()], ['ishikawa', 'ishikawapuyo'], ['puyop', 'puyop'], ['puyonexus', 'Puyo Nexus'], ['pon2', 'pon2']);
  return html`<${Dialog} name="share" title=${shared.share()} onClose=${onClose}>
    <${Choice} kind="chips" label=${say.copyAs()} options=${formats} value=${format} onChoose=${setFormat} />
    ${whole.game === 'puyo' && hasPlacements(whole) && html`<${Checkbox} name="without-answer" checked=${withoutAnswer} onChange=${setWithoutAnswer}>${say.withoutAnswer()}<//>`}
    <textarea readonly rows=${format === 'judge' || format === 'text' ? 12 : 4} aria-label=${say.textToCopy()} value=${value?.text ?? ''} />
    <${ProblemNote} problem=${problem} />
    <div class="row nowrap"><${CopyButton} kind="primary" text=${value?.text ?? ''} /><p class="hint">${value?.note}</p></div>
    <h3>${say.download()}</h3>
    <div class="row">${['png', 'svg', 'gif'].map((type) => html`<${Download} doc=${doc} format=${type} />`)}</div>
  <//>`;
}

/** @param {{ doc: Doc, format: string }} question @param {AbortSignal} signal */
async function convert({ doc, format }, signal) {
  if (format === 'page') return { text: new URL(addressOf(doc), location.href).href, note: say.pageLinkNote() };
  if (doc.game === 'candy') return { text: candyText(doc), note: '' };
  if (format === 'judge' && !fitsJudge(doc)) return { text: '', note: say.notForJudge() };
  const { text, lost } = format === 'judge'
    ? { text: judgeText(doc), lost: [doc.moves.length > 0 ? 'pairs' : '', doc.goal ? 'goal' : '', 'title'] }
    : await ask('convert', { to: format }, puyoBody(doc), signal);
  // The routes count the author as a part of the title.
  const names = lost.flatMap((part) => (part === 'title' ? [doc.title && 'title', doc.author && 'author'] : part)).filter(Boolean);
  return { text, note: names.length > 0 ? say.lost(new Intl.ListFormat(language()).format(names.map((part) => parts[part]()))) : '' };
}

/** @param {{ doc: Doc, format: string }} props */
function Download({ doc, format }) {
  const options = { format, rules: doc.rules, ...(doc.game === 'candy' && doc.swap && { swap: swapNumbers(doc.swap).join() }) };
  const picture = useAnswer(doc, (_, signal) => askForFile(`render/${doc.game}`, options, doc.game === 'puyo' ? puyoBody(doc) : candyText(doc), signal), {
    onDemand: true,
    found: (file) => saveFile(file, `tilefall-${doc.game}.${format}`),
  });
  return html`<${Button} icon="download" name=${format} disabled=${picture.waiting} onClick=${picture.start}>${picture.waiting ? say.drawing() : format.toUpperCase()}<//>
    <${ProblemNote} problem=${picture.problem} />`;
}

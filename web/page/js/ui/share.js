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
  copyAs: @copyAs,
  textToCopy: @textToCopy,
  page: @formats.page,
  judge: @formats.judge,
  text: @formats.text,
  pageLinkNote: @pageLinkNote,
  withoutAnswer: @withoutAnswer,
  notForJudge: @notForJudge,
  lost: ['This format leaves out {0}.', '이 형식에 담기지 않는 내용: {0}', 'この形式には{0}が入りません。'],
  download: @download,
  drawing: @drawing,
});

/** @type {import('../core/phrases.js').Names} */
const parts = phrases({
  pairs: @lostParts.pairs,
  drops: @lostParts.drops,
  placements: @lostParts.placements,
  goal: @lostParts.goal,
  title: @lostParts.title,
  author: @lostParts.author,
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

// Opening whatever is pasted, dropped or typed, on the screen that suits it. Nothing that is open is replaced: Back returns to it.

import { html, useState } from '../../vendor/preact.js';
import { AddressError, findAddress, readAddress } from '../core/address.js';
import { useAnswer, useLoader } from '../core/answer.js';
import { ask, Problem } from '../core/api.js';
import { candyText, judgeText } from '../core/board-text.js';
import { hasPlacements, puyoBody, puyoDocument } from '../core/document.js';
import { readText } from '../core/files.js';
import { isTyping, useEvent } from '../core/keys.js';
import { toast } from '../core/notices.js';
import { phrases } from '../core/phrases.js';
import { addressOf, go, here } from '../core/router.js';
import { ruleSets } from '../core/rules.js';
import { extensionOf, isWholeProgram, openProgram, openReport } from '../screens/check/source.js';
import { openCollection, readList } from '../screens/puzzles/list.js';
import { openMatch } from '../screens/versus/saved.js';
import { importWork, isExport } from '../screens/work/transfer.js';
import { Button, Dialog, FileButton, ProblemNote } from './controls.js';
import { addressProblem, say as shared } from './words.js';

/** @import { Doc, Notice } from '../core/types.js' */

const say = phrases({
  title: ['Open a link or a text', '링크나 텍스트 열기', 'URL・テキストを開く'],
  placeholder: [
    'Paste a link from ishikawapuyo, puyop, Puyo Nexus or pon2, a list of links, a board, or a program.',
    'ishikawapuyo, puyop, Puyo Nexus, pon2 링크나 링크 목록, 보드, 코드를 붙여 넣으세요.',
    'ishikawapuyo、puyop、Puyo Nexus、pon2のURLやその一覧、盤面、コードを貼り付けてください。',
  ],
  fillText: ['Insert this board', '현재 보드 넣기', '今の盤面を入れる'],
  asTsu: ['Read under Tsu’s rules', '통 규칙으로 읽기', '通ルールで読み込む'],
  judge: ['Read under the judge’s rules.', '백준 규칙으로 불러왔습니다.', 'ジャッジのルールで読み込みました。'],
});

const longestFile = 8 << 20;

/** Reads one board, in any form. @param {string} text @param {AbortSignal} signal @returns {Promise<{ doc: Doc, notices: Notice[] }>} */
export async function readBoard(text, signal, asTsu = false) {
  const fragment = findAddress(text);
  try {
    if (fragment) return { doc: readAddress(fragment), notices: [] };
  } catch (error) {
    throw error instanceof AddressError ? new Problem({ code: 'bad-input', message: addressProblem(error) }) : error;
  }
  const parsed = await (asTsu ? ask('parse/puyo', { rules: 'tsu' }, text, signal) : ask('parse', {}, text, signal));
  const { notices } = parsed;
  return { notices, doc: parsed.game === 'puyo' ? puyoDocument(parsed) : { game: 'candy', rules: 'line', board: parsed.board, swap: null, heat: false } };
}

/** @param {Doc} doc @param {AbortSignal} signal */
async function textOf(doc, signal) {
  if (doc.game === 'candy') return candyText(doc);
  return ruleSets[doc.rules].moves ? (await ask('convert', { to: 'text' }, puyoBody(doc), signal)).text : judgeText(doc);
}

/** Opens what needs no route, and returns whether the text was such. @param {string} text */
function openAtOnce(text, fileName = '') {
  if (openReport(text) || (!isExport(text) && openMatch(text))) return true;
  if (isExport(text)) importWork(text);
  else if (extensionOf(fileName) || isWholeProgram(text)) openProgram(text, fileName);
  else if (readList(text).length > 1) openCollection(text, fileName);
  else return false;
  return true;
}

/** @param {File} file @param {(text: string) => void} otherwise */
export async function openFile(file, otherwise) {
  const text = await readText(file, longestFile);
  if (text === null) toast(shared.noText());
  else if (!openAtOnce(text, file.name)) otherwise(text);
}

/** Takes a paste or a drop anywhere on the page. */
export function Opener() {
  const [given, setGiven] = useState({ text: '', count: 0 });
  /** @param {string} text */
  const take = (text) => setGiven({ text, count: given.count + 1 });
  useEvent('popstate', () => take('')); // a late answer must not pull the visitor back
  useEvent('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (event.defaultPrevented || !text.trim() || isTyping(event) || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (!openAtOnce(text)) take(text);
  });
  useEvent('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  useEvent('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(file, take);
  });
  return given.text && html`<${OpenDialog} key=${given.count} given=${given.text} onClose=${() => take('')} />`;
}

/** @param {{ given?: string, doc?: Doc | null, title?: string, placeholder?: string, onClose: () => void }} props With a given text, it shows only if that can't be read. */
export function OpenDialog({ given = '', doc: shown, title = say.title(), placeholder = say.placeholder(), onClose }) {
  const [text, setText] = useState(given);
  const [asked, setAsked] = useState(given ? { text, asTsu: false } : null);
  const { problem } = useAnswer(asked, (question, signal) => readBoard(question.text, signal, question.asTsu), { found: ({ doc, notices }) => {
    onClose();
    go(addressOf(doc, here().screen === 'review' && doc.game === 'puyo' && hasPlacements(doc) ? 'review' : ''));
    toast([doc.rules === 'judge' ? say.judge() : '', ...notices.map(({ message }) => message)].join(' ').trim());
  } });
  const load = useLoader();
  const [isShown, setShown] = useState(!given);
  if (problem && !isShown) setShown(true);

  /** @param {string} whole */
  const submit = (whole, asTsu = false) => {
    setText(whole);
    if (openAtOnce(whole)) onClose();
    else setAsked({ text: whole, asTsu });
  };
  /** A phone keyboard's clipboard inserts text with no paste event. @param {InputEvent & { target: HTMLTextAreaElement }} event */
  const type = ({ target, inputType, data }) => {
    setAsked(null);
    if (inputType === 'insertFromPaste' || inputType === 'insertFromDrop' || /\S\r?\n\S|:\/\//.test(data ?? '')) submit(target.value);
    else setText(target.value);
  };
  // The judge's rules refuse a field for its height, or for its garbage.
  const { value: mayBeTsu } = useAnswer(problem?.code === 'bad-input' && asked ? asked.text : null, (refused, signal) => readBoard(refused, signal, true));
  return html`<${Dialog} name="open" title=${title} open=${isShown} onClose=${onClose}>
    <textarea autofocus rows="7" spellcheck=${false} autocapitalize="off" aria-label=${title} placeholder=${placeholder}
      aria-invalid=${problem?.passing === false} value=${text} onInput=${type}
      onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && submit(text)} />
    <${ProblemNote} problem=${problem} located />
    ${problem?.line && problem.column && html`<${Excerpt} line=${text.split('\n')[problem.line - 1] ?? ''} column=${problem.column} />`}
    <div class="row">
      <${Button} name="load" kind="primary" disabled=${!text.trim()} onClick=${() => submit(text)}>${shared.open()}<//>
      ${mayBeTsu && html`<${Button} name="as-tsu" onClick=${() => submit(text, true)}>${say.asTsu()}<//>`}
      <${FileButton} onFile=${(/** @type {File} */ file) => openFile(file, submit)}>${shared.openFile()}<//>
      ${shown && !text && html`<${Button} name="fill" kind="quiet" onClick=${() => load((signal) => textOf(shown, signal), setText)}>${say.fillText()}<//>`}
    </div>
  <//>`;
}

/** The part of a line around a fault, with the fault marked. @param {{ line: string, column: number }} props */
function Excerpt({ line, column }) {
  const [letters, around] = [[...line], 20];
  const [before, after] = [letters.slice(Math.max(0, column - 1 - around), column - 1), letters.slice(column, column + around)];
  return line && html`<pre class="excerpt">${before.join('')}<mark>${letters[column - 1] ?? ' '}</mark>${after.join('')}</pre>`;
}

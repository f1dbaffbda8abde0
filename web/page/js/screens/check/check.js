// Check my program. Code comes only from the visitor's own hand, never from the address, and never goes to a server.

import { html, useLayoutEffect, useRef } from '../../../vendor/preact.js';
import { useAnswer } from '../../core/answer.js';
import { ask } from '../../core/api.js';
import { isTyping, useEvent, useKeys } from '../../core/keys.js';
import { toast } from '../../core/notices.js';
import { phrases } from '../../core/phrases.js';
import { useNote } from '../../core/router.js';
import { useWatched } from '../../core/watched.js';
import { useWork } from '../../core/work.js';
import { runnable } from '../../transport.js';
import { Button, FileButton, ProblemNote, ProgressBar, Select } from '../../ui/controls.js';
import { openFile } from '../../ui/open.js';
import { Screen } from '../../ui/screen.js';
import { say as shared } from '../../ui/words.js';
import { Command } from './command.js';
import { Editor, editorKeys } from './editor.js';
import { Report } from './report.js';
import { runtime } from './runtime.js';
import { isWholeProgram, languageOf, languages, longestSource, openProgram, programFormat, questionOf } from './source.js';

/** @import { CheckReport } from '../../core/types.js' */
/** @import { Program } from './source.js' */

const say = phrases({
  pitch: [
    'Is your program for Baekjoon 3085 or 11559 rejected? Find a small board that breaks it.',
    '백준 3085번이나 11559번에서 “틀렸습니다”가 나오나요? 작은 반례를 찾아 드립니다.',
    'Baekjoon 3085・11559 のプログラムが通らないときに、小さな反例を見つけます。',
  ],
  problem: ['Problem', '문제', '問題'],
  eitherGame: ['Detect', '자동 판별', '自動判別'],
  candy: ['3085 Candy', '3085 사탕 게임', '3085 キャンディ'],
  puyo: ['11559 Puyo Puyo', '11559 Puyo Puyo', '11559 ぷよぷよ'],
  check: ['Check', '검사', 'チェック'],
  loading: ['Getting ready…', '준비 중…', '準備しています…'],
  private: ['Your code runs in this browser, and is sent nowhere.', '코드는 이 브라우저에서만 실행되며 어디에도 전송되지 않습니다.', 'コードはこのブラウザの中だけで実行され、どこにも送信されません。'],
  credit: ['Python by Pyodide', 'Python 실행: Pyodide', 'Python の実行: Pyodide'],
  tooLong: [
    'That file is too long for the page. The command takes it.',
    '페이지에서 다루기에는 너무 긴 파일입니다. 명령으로는 검사할 수 있습니다.',
    'このページで扱うには長すぎるファイルです。コマンドならチェックできます。',
  ],
  expect: [
    'Check runs your program on hundreds of boards. If it fails on one, you get the smallest such board, a picture of the right answer, the likely mistake, and a replay of where it goes wrong.',
    '검사를 누르면 수백 개의 보드로 코드를 실행합니다. 틀리는 경우 가장 작은 반례와 정답 그림, 의심되는 실수, 어긋나는 과정의 재생을 보여 드립니다.',
    'チェックを押すと、数百の盤面でプログラムを実行します。間違えた場合は、最小の反例と正解の図、考えられる誤り、外れるまでの再生を示します。',
  ],
  report: ['Report', '검사 결과', '結果'],
  starting: ['Starting Python…', 'Python을 시작하는 중…', 'Python を起動しています…'],
  downloading: ['Downloading Python, 6 MB, just this once…', 'Python을 내려받는 중입니다(6 MB, 처음 한 번)…', 'Python をダウンロードしています（6 MB、初回のみ）…'],
  running: ['Running your program…', '코드를 실행하는 중…', 'プログラムを実行しています…'],
  kept: ['Opened as a new program. The last one is in My work.', '새 코드로 열었습니다. 이전 코드는 내 작업에 있습니다.', '新しいコードとして開きました。前のコードはマイデータにあります。'],
  compiler: ['Downloading the compiler, just this once: {0} of {1} MB…', '컴파일러를 내려받는 중입니다(처음 한 번): {0} / {1} MB…', 'コンパイラをダウンロードしています（初回のみ）: {0} / {1} MB…'],
  building: ['Compiling…', '컴파일하는 중…', 'コンパイルしています…'],
  clang: ['C and C++ by Clang', 'C, C++ 컴파일: Clang', 'C と C++ のコンパイル: Clang'],
});

export function Check() {
  const work = useWork('check', programFormat.read({ source: '' }), programFormat);
  const program = work.value;
  const { source, game } = program;
  const language = languageOf(program);
  const runsHere = runnable.includes(languages[language].name.toLowerCase());
  const fits = new Blob([source]).size <= longestSource;
  const question = questionOf(program);
  const [last, setLast] = useNote('report', /** @type {{ of: string, report: CheckReport } | null} */ (null));
  const checking = useAnswer(question, ({ options }, signal, onProgress) => ask('check', options, source, signal, onProgress), {
    onDemand: true,
    found: (report) => setLast({ of: JSON.stringify(question), report }),
  });
  const canCheck = runsHere && fits && source.trim() !== '';
  const submit = () => canCheck && checking.start();
  const editor = usePastes();
  const outcome = useRef(/** @type {HTMLElement | null} */ (null));
  useKeys({ 'Ctrl+Enter': submit });
  useLayoutEffect(() => {
    if (checking.waiting || checking.value) outcome.current?.scrollIntoView({ block: 'start' });
  }, [checking.waiting]);

  /** @param {Partial<Program>} changes */
  const edit = (changes) => work.edit({ ...work.value, ...changes });
  /** @param {string} text */
  const onPaste = (text) => isWholeProgram(text) && (openProgram(text, '', game), toast(say.kept()), true);
  const names = Object.entries(languages).reverse().map(([extension, { name }]) => [extension, name]);
  return html`<${Screen} name="check" layout="wide" help=${{ text: `${say.pitch()} ${editorKeys()}`, keys: [['Ctrl+Enter', say.check()]] }}>
    <section class="card code">
      ${!source && html`<p class="pitch">${say.pitch()}</p>`}
      <div class="row form">
        <label>${say.problem()}<${Select} name="problem" label=${say.problem()} options=${[['', say.eitherGame()], ['candy', say.candy()], ['puyo', say.puyo()]]} value=${game} onChoose=${(/** @type {string} */ chosen) => edit({ game: chosen })} /></label>
        <label>${shared.language()}<${Select} name="language" label=${shared.language()} options=${names} value=${language} onChoose=${(/** @type {Program['language']} */ chosen) => edit({ language: chosen })} /></label>
        <${FileButton} kind="compact" onFile=${(/** @type {File} */ file) => openFile(file, (text) => openProgram(text, file.name, game))}>${shared.openFile()}<//>
      </div>
      <${Editor} source=${source} language=${language} handle=${editor} onChange=${(/** @type {string} */ text) => edit({ source: text })} onPaste=${onPaste} onSubmit=${submit} />
      ${runsHere && html`<div class="row nowrap">
        <${Button} icon=${checking.waiting ? 'close' : 'play'} name="check" kind="primary" disabled=${!canCheck} onClick=${checking.waiting ? checking.stop : submit}>${checking.waiting ? shared.stop() : say.check()}<//>
        <p class="hint">${say.private()} ${language !== 'js' && html`<a href="THIRD-PARTY-NOTICES.txt" target="_blank">${language === 'py' ? say.credit() : say.clang()}</a>`}</p>
      </div>`}
    </section>
    <section ref=${outcome} class="card outcome" aria-label=${say.report()}>
      <${Progress} answer=${checking} language=${language} />
      <${ProblemNote} problem=${checking.problem} />
      ${!fits && html`<p class="problem">${say.tooLong()}</p>`}
      ${last ? html`<${Report} report=${last.report} isStale=${last.of !== JSON.stringify(question)} />` : runsHere && !checking.waiting && html`<p>${say.expect()}</p>`}
      <${Command} program=${program} game=${game || (checking.value?.game ?? '')} runsHere=${runsHere} />
    </section>
  <//>`;
}

/** A piece of code that is pasted beside the editor goes in at its cursor, where Undo can take it out. Returns the editor's handle. */
function usePastes() {
  const editor = useRef(/** @type {import('../../../vendor/editor.js').EditorView | null} */ (null));
  useEvent('paste', (event) => {
    const [view, text] = [editor.current, event.clipboardData?.getData('text/plain') ?? ''];
    const isPiece = /[=(;:]/.test(text) && !/:\/\/|^\s*\{\s*"/.test(text) && !isWholeProgram(text);
    if (!view || !isPiece || isTyping(event) || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    view.dispatch({ changes: { from: view.state.selection.main.to, insert: text }, scrollIntoView: true });
    view.focus();
  }, true);
  return editor;
}

/** @param {{ answer: import('../../core/answer.js').Answer<unknown>, language: string }} props */
function Progress({ answer, language }) {
  const { stage, downloaded, total } = useWatched(runtime);
  if (!answer.waiting) return null;
  if (total) return html`<progress aria-label=${say.loading()} value=${downloaded / total} /><p class="hint stage-name">${say.compiler(Math.round(downloaded / 1e6), Math.round(total / 1e6))}</p>`;
  const words = stage === 'starting' && language !== 'py' ? say.loading() : say[stage]();
  return html`<${ProgressBar} answer=${answer} /><p class="hint stage-name">${stage === 'building' ? words : answer.progress?.stage ?? words}</p>`;
}

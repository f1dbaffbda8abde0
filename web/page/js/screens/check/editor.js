// The code editor. Its library is large, so it is fetched only when this is first shown.

import { html, useLayoutEffect, useRef, useState } from '../../../vendor/preact.js';
import { phrases } from '../../core/phrases.js';
import { Button } from '../../ui/controls.js';
import { say as shared } from '../../ui/words.js';

/** @typedef {typeof import('../../../vendor/editor.js')} Library */

/**
 * @typedef {object} EditorProps
 * @property {string} source Only the first counts. After that, the editor has the text and tells of each change.
 * @property {import('./source.js').Extension} language
 * @property {{ current: import('../../../vendor/editor.js').EditorView | null }} handle Is given CodeMirror's view.
 * @property {(source: string) => void} onChange
 * @property {(text: string) => boolean} onPaste Whether it has dealt with a text that is about to be added.
 * @property {() => void} onSubmit
 */

const say = phrases({
  source: ['Source code', '소스 코드', 'ソースコード'],
  placeholder: ['Paste your code here, or drop its file.', '여기에 코드를 붙여 넣거나 파일을 끌어다 놓으세요.', 'ここにコードを貼り付けるか、ファイルをドロップしてください。'],
  keys: ['Tab indents. To leave the editor, press Esc and then Tab.', 'Tab은 들여쓰기입니다. 편집기에서 나가려면 Esc를 누른 뒤 Tab을 누르세요.', 'Tabで字下げします。エディターから出るには、EscのあとにTabを押します。'],
  lost: ['The editor did not arrive. Your code is safe.', '편집기를 받지 못했습니다. 코드는 그대로 있습니다.', 'エディターを読み込めませんでした。コードは無事です。'],
});

export const editorKeys = say.keys;

/** @param {EditorProps} props */
export function Editor(props) {
  const [library, setLibrary] = useState(/** @type {Library | 'lost' | null} */ (null));
  useLayoutEffect(() => void import('../../../vendor/editor.js').then(setLibrary, () => setLibrary('lost')), []);
  if (library && library !== 'lost') return html`<${Loaded} library=${library} ...${props} />`;
  return html`<div class="editor waiting">
    ${library && html`<p class="problem">${say.lost()} <${Button} kind="link" onClick=${() => location.reload()}>${shared.retry()}<//></p>`}
    <pre>${props.source || shared.loading()}</pre>
  </div>`;
}

/** @param {EditorProps & { library: Library }} props */
function Loaded(props) {
  const { library: cm, language, handle } = props;
  const parent = useRef(/** @type {HTMLElement | undefined} */ (undefined));
  const newest = useRef(props);
  newest.current = props;
  const [changing] = useState(() => new cm.Compartment());
  useLayoutEffect(() => {
    const view = new cm.EditorView({ parent: parent.current, doc: props.source, extensions: [
      cm.lineNumbers(), cm.history(), cm.indentOnInput(), cm.bracketMatching(), cm.highlightActiveLine(), cm.highlightActiveLineGutter(),
      cm.syntaxHighlighting(cm.classHighlighter), changing.of([]),
      cm.keymap.of([{ key: 'Mod-Enter', run: () => (newest.current.onSubmit(), true) }, ...cm.defaultKeymap, ...cm.historyKeymap, cm.indentWithTab]),
      cm.EditorView.updateListener.of(({ docChanged, state }) => docChanged && newest.current.onChange(state.doc.toString())),
      cm.EditorView.domEventHandlers({
        paste: ({ clipboardData }, { state }) => state.doc.length > 0 && state.selection.main.empty && newest.current.onPaste(clipboardData?.getData('text/plain') ?? ''),
        drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length), // the page opens it
      }),
    ] });
    handle.current = view;
    return () => {
      handle.current = null;
      view.destroy();
    };
  }, []);
  const unit = /^\t/m.test(props.source) ? '\t' : /^ {2}\S/m.test(props.source) ? '  ' : '    ';
  useLayoutEffect(() => {
    const grammars = { py: cm.pythonLanguage, js: cm.javascriptLanguage, c: cm.cppLanguage, cpp: cm.cppLanguage, java: cm.javaLanguage, cs: cm.javaLanguage };
    handle.current?.dispatch({ effects: changing.reconfigure([
      grammars[/** @type {keyof typeof grammars} */ (language)] ?? [], cm.indentUnit.of(unit), cm.placeholder(say.placeholder()),
      cm.EditorView.contentAttributes.of({ 'aria-label': say.source(), 'aria-description': say.keys() }),
    ]) });
  }, [language, unit, say.source()]);
  return html`<div ref=${parent} class="editor" />`;
}

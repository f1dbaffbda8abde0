// The dialog in which a visitor's solution is checked. Code comes only from the
// visitor's own hand, never from the address, and never goes to a server.

import { Answer } from '../answer.js';
import { ask } from '../api.js';
import { startDialog } from '../dialog.js';
import { byId, enable, fillSelect, onClick, setText } from '../dom.js';
import { inEachLanguage } from '../language.js';
import { problemText } from '../messages.js';
import { said } from '../text/solution.js';
import { runnable } from '../transport.js';
import { showReport } from './report.js';
import { commandFor, extensionOf, guessLanguage, languages, longestSource, readSource } from './source.js';

/** @import { CheckReport } from '../types.js' */
/** @import { Extension } from './source.js' */

const dialog = byId('solution', HTMLDialogElement);
const box = byId('solution-source', HTMLTextAreaElement);
const game = byId('solution-game', HTMLSelectElement);
const language = byId('solution-language', HTMLSelectElement);
const draftKey = `tilefall-solution-1 ${location.pathname}`;

/** The name of the file that the code came from, if it did. */
let fileName = '';
/** Why the last file was not taken. @type {'noText' | 'tooLong' | null} */
let fileProblem = null;
let languageIsChosen = false;

/** @type {CheckReport | null} */
let shown = null;

const languageName = () => languages[/** @type {Extension} */ (language.value)].name;
const runsHere = () => runnable.includes(languageName().toLowerCase());
const name = () => (extensionOf(fileName) === language.value ? fileName : `solution.${language.value}`);

const checking = new Answer({
  onDemand: true,
  about: () => (box.value.trim() && runsHere() ? { source: box.value, options: { name: name(), game: game.value } } : null),
  ask: ({ source, options }, signal, onProgress) => ask('check', options, source, signal, onProgress),
});

export function startSolution() {
  fillSelect(language, Object.fromEntries(Object.entries(languages).reverse().map(([extension, known]) => [extension, known.name])));
  startDialog('solution', () => {});
  startInput();
  checking.onChange(render);
  onClick('solution-check', () => (checking.waiting ? checking.stop() : checking.start()));
  onClick('solution-copy', async () => {
    getSelection()?.selectAllChildren(byId('solution-command'));
    await navigator.clipboard?.writeText(byId('solution-command').innerText).then(() => setText(byId('solution-copy'), said().copied), () => {});
  });
  inEachLanguage(translate);
  withStorage((storage) => { box.value = storage.getItem(draftKey) ?? ''; });
  edited();
}

function startInput() {
  const chooser = byId('solution-file', HTMLInputElement);
  onClick('solution-choose', () => chooser.click());
  chooser.addEventListener('change', () => take(chooser.files?.[0]).then(() => { chooser.value = ''; }));
  box.addEventListener('input', edited);
  box.addEventListener('keydown', (event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && checking.start());
  box.addEventListener('paste', (event) => {
    // A whole program replaces the old one. Selecting it first leaves Undo to the browser.
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (box.selectionStart === box.selectionEnd && isWholeProgram(text)) box.select();
    if (box.selectionEnd - box.selectionStart === box.value.length) [fileName, languageIsChosen] = ['', false];
  });
  game.addEventListener('change', edited);
  language.addEventListener('change', () => {
    languageIsChosen = true;
    edited();
  });
  document.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (event.target === box || !(dialog.open ? text : isWholeProgram(text))) return;
    event.preventDefault();
    event.stopPropagation(); // it is no board
    replace(text, '');
  }, true);
  document.addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  document.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || !(dialog.open || extensionOf(file.name))) return;
    event.preventDefault();
    event.stopPropagation();
    take(file);
  }, true);
}

/** Whether a text both reads and prints, as only a program does. @param {string} text */
const isWholeProgram = (text) => /\binput\(|stdin|open\(0|readFileSync|scanf|\bcin\b|System\.in|readLine/i.test(text) && /print|console\.log|\bcout\b|stdout|write/i.test(text);

/** @param {File | undefined} file */
async function take(file) {
  if (!file) return;
  const text = file.size > longestSource ? null : await readSource(file).catch(() => null);
  if (text !== null) return replace(text, file.name);
  fileProblem = file.size > longestSource ? 'tooLong' : 'noText';
  if (!dialog.open) dialog.showModal();
  render();
}

/** @param {string} text @param {string} from */
function replace(text, from) {
  [box.value, fileName, languageIsChosen] = [text, from, false];
  if (!dialog.open) dialog.showModal();
  edited();
}

function edited() {
  fileProblem = null;
  if (!languageIsChosen) language.value = extensionOf(fileName) ?? guessLanguage(box.value);
  withStorage((storage) => storage.setItem(draftKey, box.value));
  checking.refresh();
  render();
}

/** The code outlives a reload, but not its tab. @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(sessionStorage);
  } catch {
    // Storage is turned off, or full.
  }
}

function translate() {
  const texts = said();
  for (const target of document.querySelectorAll('[data-solution]')) {
    target.textContent = String(texts[/** @type {keyof typeof texts} */ (target.getAttribute('data-solution'))]);
  }
  box.placeholder = texts.placeholder;
  box.ariaLabel = texts.source;
  fillSelect(game, { '': texts.eitherGame, candy: texts.candy, puyo: texts.puyo });
  showReport(shown);
  render();
}

function render() {
  const { value, problem, progress, waiting } = checking;
  const texts = said();
  const bar = byId('solution-progress', HTMLProgressElement);
  byId('solution-run').hidden = !runsHere();
  byId('solution-credit').hidden = language.value !== 'py';
  setText(byId('solution-check'), waiting ? texts.stop : texts.check);
  enable(byId('solution-check'), box.value.trim() !== '');
  bar.hidden = !waiting;
  if (progress?.done === undefined) bar.removeAttribute('value');
  else bar.value = progress.done;
  setText(byId('solution-stage'), waiting ? progress?.stage ?? texts[language.value === 'py' ? 'loadingPython' : 'loading'] : '');
  byId('solution-problem').hidden = !problem && !fileProblem;
  setText(byId('solution-problem'), fileProblem ? texts[fileProblem] : problem ? problemText(problem) : '');

  const elsewhere = runnable.length > 0 ? texts.notHere(languageName()) : texts.notServed;
  setText(byId('solution-advice'), runsHere() ? texts.byCommand : elsewhere);
  setText(byId('solution-command'), commandFor(value?.game ?? game.value, name()));
  setText(byId('solution-copy'), texts.copy);
  if (value === shown) return;
  showReport(shown = value);
  if (value) byId('solution-report').scrollIntoView({ block: 'start' });
}

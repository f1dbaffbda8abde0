// Shows a check's report: the blocks that the command prints, with the picture and a way to the editor.

import { askForFile } from '../api.js';
import { byId, element } from '../dom.js';
import { words } from '../language.js';
import { Latest } from '../latest.js';
import { puyoDocument } from '../puyo/document.js';
import { revealBoard } from '../reveal.js';
import { change, state } from '../store.js';
import { said } from '../text/solution.js';

/** @import { CheckBlock, CheckReport, Game } from '../types.js' */

const drawing = new Latest({ background: true });

/** @param {CheckReport | null} report */
export function showReport(report) {
  const place = byId('solution-report');
  drawing.cancel();
  for (const image of place.querySelectorAll('img')) URL.revokeObjectURL(image.src);
  place.dataset.verdict = report?.rejected ? 'rejected' : report?.verdict ?? '';
  if (!report) return place.replaceChildren();
  const { blocks: [headline, ...rest], warnings } = report.words[words.code];
  const [verdict, ...remarks] = headline.text.split('\n');
  place.replaceChildren(
    element('div', { class: 'headline', role: 'status' }, element('strong', {}, verdict), ...remarks.map((line) => element('p', {}, line))),
    ...(report.game && report.input ? [editorButton(report.game, report.input)] : []),
    ...warnings.map(({ explanation }) => element('p', { class: 'warning' }, explanation)),
    ...rest.map((block) => showBlock(block, report.game)),
  );
}

/** @param {CheckBlock} block @param {Game | null} game */
function showBlock({ kind, text }, game) {
  if (kind === 'picture' && game) return picture(game, text);
  return kind === 'prose' ? element('p', {}, text) : element('pre', { class: kind, tabindex: 0 }, text);
}

/** @param {Game} game @param {string} board */
function picture(game, board) {
  const frame = element('div', { class: 'picture hint' }, words.drawing);
  drawing.run(
    (signal) => askForFile(`render/${game}`, { format: 'svg' }, board, signal),
    (file) => frame.replaceChildren(element('img', { src: URL.createObjectURL(file), alt: said().picture })),
    () => frame.replaceChildren(said().noPicture),
  );
  return frame;
}

/** @param {Game} game @param {string} input As the judge would send it. */
function editorButton(game, input) {
  const rows = input.trim().split('\n');
  const button = element('button', { id: 'solution-to-editor', class: 'primary' }, said().toEditor);
  button.addEventListener('click', () => {
    byId('solution', HTMLDialogElement).close();
    if (game === 'puyo') change({ game, puyo: puyoDocument({ rules: 'judge', field: rows }) }, 'jump');
    else change({ game, candy: { ...state.candy, rules: 'line', board: rows.slice(1), swap: null } }, 'jump');
    revealBoard();
  });
  return button;
}

// The replay of a program's own board, beside the right one and the source.
// "tilefall check --html" copies this file into its report, so it imports nothing.

/**
 * @typedef {object} Replayed The parts of a check's report that a replay shows.
 * @property {string} source
 * @property {string} input
 * @property {Record<string, { replay: Record<string, string> }>} words
 * @property {{ steps: Frame[], line: number | null, wrong: { step: number, board: string, right: string, marks: number[] } | null }} trace
 *
 * @typedef {{ line: number, board: string, right: string, marks?: number[], caption?: string }} Frame
 */

/** Fills an element, and starts at the first wrong step. @param {HTMLElement} root @param {Replayed} report @param {string} language */
export function showReplay(root, report, language) {
  const say = report.words[language].replay;
  const { frames, wrongAt } = framesOf(report, say);
  // Rows that stay empty would only push the source off a phone's screen.
  const top = Math.min(...frames.flatMap(({ board, right }) => [board, right].filter(Boolean))
    .map((board) => board.split('/').findIndex((row, i, rows) => /[^.]/.test(row) || i >= rows.length - 3)));
  const [yours, right] = [make('figure'), make('figure')];
  const caption = make('p', { className: 'replay-caption', role: 'status' });
  const slider = make('input', { type: 'range', min: 0, max: frames.length - 1, ariaLabel: say.slider, oninput: () => show(Number(slider.value)) });
  const back = make('button', { type: 'button', name: 'back', ariaLabel: say.back, onclick: () => show(Number(slider.value) - 1) }, '◀\uFE0E');
  const next = make('button', { type: 'button', name: 'next', ariaLabel: say.next, onclick: () => show(Number(slider.value) + 1) }, '▶\uFE0E');
  const toWrong = make('button', { type: 'button', name: 'wrong', hidden: wrongAt < 0, onclick: () => show(wrongAt) }, say.wrong);
  const lines = report.source.trimEnd().split('\n').map((text, i) => make('li', { className: i + 1 === report.trace.line ? 'blamed' : '' }, text || ' '));
  const source = make('ol', { className: 'replay-source', tabIndex: 0, ariaLabel: say.source }, ...lines);
  root.classList.add('replay');
  root.replaceChildren(make('div', { className: 'replay-stage' },
    make('div', { className: 'replay-boards' }, yours, right), caption, make('div', { className: 'replay-controls' }, back, slider, next), toWrong), source);

  /** @param {number} at */
  function show(at) {
    const frame = frames[at];
    if (!frame) return;
    slider.value = String(at);
    slider.ariaValueText = caption.textContent = frame.caption ?? '';
    back.ariaDisabled = String(at === 0);
    next.ariaDisabled = String(at === frames.length - 1);
    root.classList.toggle('at-wrong', at === wrongAt);
    drawBoard(yours, say.yours, frame.board, top, frame.marks ?? []);
    drawBoard(right, say.right, frame.right, top, at === wrongAt ? frame.marks ?? [] : []);
    lines.forEach((line, i) => line.classList.toggle('current', i + 1 === frame.line));
    const line = lines[frame.line - 1];
    if (line) source.scrollTop = line.offsetTop - (source.clientHeight - line.offsetHeight) / 2;
  }
  show(Math.max(wrongAt, 0));
}

/** The first wrong step has a frame of its own, since it need not change the board. @param {Replayed} report @param {Record<string, string>} say */
function framesOf({ input, trace: { steps, line, wrong } }, say) {
  const start = input.trim().replace(/^\d+\n/, '').replaceAll('\n', '/');
  /** @type {Frame[]} */
  const frames = [{ line: 0, board: start, right: start, caption: say.start }];
  for (const [i, step] of steps.entries()) {
    const marks = [...step.board].flatMap((letter, at) => (letter === frames[i].board[at] ? [] : at));
    frames.push({ ...step, marks, caption: say.step.replace('{step}', `${i + 1}`).replace('{steps}', `${steps.length}`).replace('{line}', `${step.line}`) });
  }
  if (!wrong || !line) return { frames, wrongAt: -1 };
  const before = frames[wrong.step];
  frames.splice(wrong.step + 1, 0, { line, board: wrong.board || before.board, right: wrong.board ? wrong.right : before.right, marks: wrong.marks, caption: say.wrong });
  return { frames, wrongAt: wrong.step + 1 };
}

/** @param {HTMLElement} figure @param {string} title @param {string} board @param {number} top @param {number[]} marks */
function drawBoard(figure, title, board, top, marks) {
  const rows = board.split('/');
  const game = rows.length === rows[0].length ? 'candy' : 'puyo';
  const cells = rows.map((row, y) => make('div', {}, ...[...row].map((letter, x) => make('span', {
    className: `${letter === '.' ? '' : `${game}-${letter}`} ${marks.includes(y * (row.length + 1) + x) ? 'marked' : ''}`,
  }, letter === '.' ? '' : letter)))).slice(top);
  figure.style.visibility = board ? '' : 'hidden';
  figure.replaceChildren(make('figcaption', {}, title), make('div', { role: 'img', ariaLabel: rows.slice(top).join(' / ') }, ...cells));
}

/** @template {keyof HTMLElementTagNameMap} K @param {K} tag @param {object} properties @param {(Node | string)[]} children */
function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

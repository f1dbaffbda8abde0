// Choosing a form to drill, and writing one's own.

import { html, useState } from '../../../vendor/preact.js';
import { useAnswer } from '../../core/answer.js';
import { ask } from '../../core/api.js';
import { phrases } from '../../core/phrases.js';
import { go, here } from '../../core/router.js';
import { list, shelf } from '../../core/shelf.js';
import { useWatched } from '../../core/watched.js';
import { useWork } from '../../core/work.js';
import { Button, Choice, ProblemNote } from '../../ui/controls.js';
import { Screen } from '../../ui/screen.js';

/** @import { ChosenForm, Form } from '../../core/types.js' */

export const say = phrases({
  drills: ['Form drills', '토대 연습', '土台練習'],
  form: ['Form', '토대', '土台'],
  side: ['Side', '방향', '向き'],
  left: ['Left', '왼쪽', '左'],
  right: ['Right', '오른쪽', '右'],
  write: ['Write your own', '직접 만들기', '自分で作る'],
  free: ['Free play', '자유 연습', '自由に組む'],
  yours: ['My form', '내 토대', '自作の土台'],
  start: ['Drill it', '연습하기', '練習する'],
  how: [
    'Write the rows from the top, six cells each. A dot is an empty cell. Equal letters are one color, and different letters that touch are different colors.',
    '위에서부터 한 행에 여섯 칸씩 적습니다. 점은 빈칸입니다. 같은 영문자는 같은 색이고, 맞닿은 다른 영문자는 다른 색입니다.',
    '上の段から、1段に6マスずつ書きます。点は空きです。同じ英字は同じ色で、隣り合う別の英字は別の色になります。',
  ],
});

/** @type {import('../../core/phrases.js').Names} */
const names = phrases({ stairs: ['Stairs', '계단', '階段積み'], sandwich: ['Sandwich', '끼워넣기', '鍵積み'] });

/** @param {Form} form */
export const formName = ({ name }) => (Object.hasOwn(names, name) ? names[name]() : name || say.yours());

/** @param {string} text */
export const summarizeForm = (text) => ({ title: /^\s*name *[:：](.*)/im.exec(text.normalize())?.[1].trim() || say.yours(), icon: 'form' });

/** @param {string} text Empty for the known forms. @param {AbortSignal} signal */
const readForms = async (text, signal) => (await ask('forms', {}, text, signal)).forms;

/** Starts a new game, as a drill or without one. @param {ChosenForm} [form] */
const startDrill = (form) => go('#/practice', { form, isNew: true });

/** @param {{ chosen?: ChosenForm, isShown: boolean }} props */
export function FormList({ chosen, isShown }) {
  useWatched(shelf);
  const [side, setSide] = useState(chosen?.mirrored ? 'right' : 'left');
  const texts = ['', ...list('form').map(({ data }) => String(data)).filter(Boolean)];
  const { value: forms } = useAnswer(isShown ? texts : null, async (all, signal) => {
    const [known, ...own] = all.map((text) => readForms(text, signal));
    const mended = own.map((answer) => answer.catch(() => [])); // one that is half written stays in My work
    return (await Promise.all([known, ...mended])).flat();
  });
  return html`<${Choice} label=${say.side()} options=${[['left', say.left()], ['right', say.right()]]} value=${side} onChoose=${setSide} />
    <${Forms} forms=${forms ?? []} mirrored=${side === 'right'} />
    <div class="row">
      <a class="button small" href="#/form?new">${say.write()}</a>
      ${chosen && html`<${Button} name="free-play" kind="small" onClick=${() => startDrill()}>${say.free()}<//>`}
    </div>`;
}

/** @param {{ forms: Form[], mirrored?: boolean }} props */
function Forms({ forms, mirrored = false }) {
  return html`<div class="forms">${forms.map((form) => html`<button type="button" value=${form.name} onClick=${() => startDrill({ ...form, mirrored })}>
    <span class="shape ${mirrored ? 'mirrored' : ''}" aria-hidden="true">${[...form.rows.join('')].map((letter) => html`
      <i style=${{ '--hue': letter === '.' ? undefined : letter.charCodeAt(0) }} class=${letter === '.' ? '' : 'filled'} />`)}
    </span>${formName(form)}
  </button>`)}</div>`;
}

/** The screen on which a form is written. It is saved as it is typed. */
export function FormEditor() {
  const work = useWork('form', 'name: \nAB....\nAABC..\nBBCC..\n', { read: (text) => text.normalize(), write: (text) => text }, here().parameters.has('new'));
  const { value, problem } = useAnswer(work.value.trim() ? work.value : null, readForms);
  return html`<${Screen} name="practice" title=${say.yours()} up="#/practice"><section class="card form-editor">
    <p>${say.how()}</p>
    <textarea rows="9" spellcheck=${false} autocapitalize="characters" aria-label=${say.form()} value=${work.value}
      onInput=${(/** @type {any} */ event) => work.edit(event.target.value)} />
    <${ProblemNote} problem=${problem} located />
    ${value && html`<h3>${say.start()}</h3><${Forms} forms=${value} />`}
  </section><//>`;
}

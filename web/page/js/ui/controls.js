// The buttons, choices and boxes that screens are made of.

import { html, useLayoutEffect, useRef, useState } from '../../vendor/preact.js';
import { problemText, toast } from '../core/notices.js';
import { useMedia } from '../core/watched.js';
import { say } from './words.js';

/** @import { Problem } from '../core/api.js' */
/** @import { Children } from '../core/types.js' */

const icons = new URL('../../icons.svg', import.meta.url).pathname;

/** @param {{ name: string }} props A symbol of icons.svg. */
export const Icon = ({ name }) => html`<svg aria-hidden="true"><use href="${icons}#${name}" /></svg>`;

/**
 * With a label and no children, it shows only its icon. A disabled one keeps the focus.
 * @param {{ icon?: string, name?: string, label?: string, kind?: string, disabled?: boolean, pressed?: boolean, onClick: () => void, children?: Children }} props
 */
export function Button({ icon, name = icon, label, kind = '', disabled, pressed, onClick, children }) {
  return html`<button type="button" name=${name} class="${kind} ${children ? '' : 'icon'}" aria-label=${label} title=${label}
    aria-disabled=${disabled || undefined} aria-pressed=${pressed} onClick=${() => disabled || onClick()}>
    ${icon && html`<${Icon} name=${icon} />`}${typeof children === 'string' ? html`<span>${children}</span>` : children}
  </button>`;
}

/**
 * One of a few values. They are plain buttons, so that the arrow keys stay with the game.
 * @param {{ label: string, kind?: string, options: [value: string, content: Children, label?: string][], value: string, onChoose: (value: string) => void }} props
 */
export function Choice({ label, kind = 'segments', options, value, onChoose }) {
  return html`<div role="group" class=${kind} aria-label=${label}>${options.map(([each, content, name]) => html`
    <button type="button" key=${each} value=${each} aria-pressed=${each === value} aria-label=${name} title=${name} onClick=${() => onChoose(each)}>${content}</button>`)}
  </div>`;
}

/** @param {{ name: string, label: string, options: [value: string, text: string][], value: string, onChoose: (value: string) => void }} props */
export function Select({ name, label, options, value, onChoose }) {
  return html`<select name=${name} aria-label=${label} value=${value} onChange=${(/** @type {any} */ event) => onChoose(event.target.value)}>
    ${options.map(([each, text]) => html`<option key=${each} value=${each}>${text}</option>`)}
  </select>`;
}

/** @param {{ name: string, checked: boolean, onChange: (checked: boolean) => void, children: Children }} props */
export function Checkbox({ name, checked, onChange, children }) {
  return html`<label class="check"><input type="checkbox" name=${name} checked=${checked} onChange=${() => onChange(!checked)} />${children}</label>`;
}

/** It gives out only a finished number in range: typing 150 never passes through 15.
 * @param {{ name: string, label: string, value: number, least: number, most: number, onChange: (value: number) => void }} props */
export function NumberBox({ name, label, value, least, most, onChange }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  /** @param {{ target: HTMLInputElement }} event */
  const finish = ({ target }) => {
    if (target.validity.valid) onChange(target.valueAsNumber);
    else toast(say.badNumber(least, most));
    target.value = String(value);
    setTyped(null);
  };
  return html`<input type="number" inputmode="numeric" required name=${name} aria-label=${label} min=${least} max=${most} value=${typed ?? value}
    onInput=${(/** @type {any} */ event) => setTyped(event.target.value)} onChange=${finish} />`;
}

/** @param {{ kind?: string, icon?: string, onFile: (file: File) => void, children: Children }} props */
export function FileButton({ kind, icon = 'file', onFile, children }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {{ target: HTMLInputElement }} event */
  const take = ({ target }) => {
    if (target.files?.[0]) onFile(target.files[0]);
    target.value = '';
  };
  return html`<${Button} kind=${kind} icon=${icon} onClick=${() => input.current?.click()}>${children}<//><input ref=${input} type="file" hidden onChange=${take} />`;
}

/** @param {{ text: string, kind?: string }} props */
export function CopyButton({ text, kind }) {
  const [copied, setCopied] = useState('');
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Browsers keep the clipboard from a plain http address other than loopback.
      /** @param {ClipboardEvent} event */
      const supply = (event) => {
        event.clipboardData?.setData('text/plain', text);
        event.preventDefault();
      };
      addEventListener('copy', supply);
      const worked = document.execCommand('copy');
      removeEventListener('copy', supply);
      if (!worked) return toast(say.copyByHand());
    }
    setCopied(text);
  };
  return html`<${Button} icon="copy" kind=${kind} disabled=${!text} onClick=${copy}>${text && copied === text ? say.copied() : say.copy()}<//>`;
}

/** @param {{ problem: Problem | null, located?: boolean }} props Located says that the visitor can see the lines that it counts. */
export function ProblemNote({ problem, located }) {
  if (!problem) return null;
  const { move, line, column } = problem;
  const place = located && line ? say[column ? 'badPlace' : 'badLine'](line, column ?? 0) : '';
  return html`<p class="problem" role="alert"><strong>${move ? say.badMove(move) : place}</strong> ${problemText(problem)}</p>`;
}

/** @param {{ title: string, name: string, open?: boolean, onClose: () => void, children: Children }} props */
export function Dialog({ title, name, open = true, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    if (open) dialog.current?.showModal();
    else dialog.current?.close();
  }, [open]);
  const close = () => dialog.current?.close(); // which gives the focus back
  // Selecting a text may end outside the dialog, so both ends of the press count.
  return html`<dialog ref=${dialog} class="${name}-sheet" aria-label=${title} onClose=${() => open && onClose()}
    onPointerDown=${(/** @type {Event} */ event) => { pressedOutside.current = event.target === dialog.current; }}
    onClick=${(/** @type {Event} */ event) => pressedOutside.current && event.target === dialog.current && close()}>
    <div class="sheet">
      <div class="heading"><h2>${title}</h2><${Button} icon="close" kind="quiet" label=${say.close()} onClick=${close} /></div>
      ${children}
    </div>
  </dialog>`;
}

/** Whether panels have room beside the field. css/table.css has the same query. */
export const useRoom = () => useMedia('(min-width: 62rem) and (min-height: 31rem)');

/** A card beside the field, or on a small screen a dialog that is open on demand.
 * @param {{ title: string, name: string, open: boolean, onClose: () => void, children: Children }} props */
export function Panel(props) {
  if (!useRoom()) return html`<${Dialog} ...${props} />`;
  return html`<section class="card panel ${props.name}-sheet" aria-label=${props.title}><h2>${props.title}</h2>${props.children}</section>`;
}

/** @param {{ page: number, pages: number, onPage: (page: number) => void }} props From 0. */
export function Pager({ page, pages, onPage }) {
  return pages > 1 && html`<div class="row pager">
    <${Button} icon="back" label=${say.previousPage()} disabled=${page === 0} onClick=${() => onPage(page - 1)} />
    <output>${page + 1} / ${pages}</output>
    <${Button} icon="forward" label=${say.nextPage()} disabled=${page === pages - 1} onClick=${() => onPage(page + 1)} />
  </div>`;
}

/** @param {{ answer: Partial<import('../core/answer.js').Answer<unknown>> }} props */
export function ProgressBar({ answer: { waiting, progress } }) {
  const known = progress?.done === undefined ? null : { key: 'known', value: Math.max(progress.done, 0.02) };
  return waiting && html`<progress aria-label=${say.loading()} ...${known} />`;
}

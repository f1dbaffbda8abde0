// Building and finding elements. Text only ever enters the page as text nodes.

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`the page has no #${id} of the right kind`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {string} name A symbol of icons.svg. */
export function icon(name) {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(namespace, 'use')).setAttribute('href', new URL(`../icons.svg#${name}`, import.meta.url).href);
  return svg;
}

/** Leaves equal text alone, so that a live region does not repeat itself.
 * @param {HTMLElement} target @param {string} text */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @param {HTMLElement} target @param {string} label */
export function setLabel(target, label) {
  target.setAttribute('aria-label', label);
  if (target instanceof HTMLButtonElement) target.title = label;
}

/** @param {HTMLElement} button @param {boolean} enabled */
export function enable(button, enabled) {
  button.setAttribute('aria-disabled', String(!enabled));
}

/** @param {HTMLElement} target @param {boolean} current */
export function markCurrent(target, current) {
  target.ariaCurrent = current ? 'true' : null;
}

/** @param {string} id @param {() => void} action Not called while the button is disabled. */
export function onClick(id, action) {
  const button = byId(id);
  button.addEventListener('click', () => {
    if (button.getAttribute('aria-disabled') !== 'true') action();
  });
}

/** Replaces a list's children, and hands the focus on to the child with the same data-key.
 * @param {HTMLElement} list @param {Node[]} children */
export function refill(list, children) {
  const key = list.querySelector(':focus')?.getAttribute('data-key');
  const { scrollTop } = list;
  list.replaceChildren(...children);
  list.scrollTop = scrollTop;
  if (key) focusKey(list, key);
}

/** @param {HTMLElement} list @param {string} key */
export function focusKey(list, key) {
  const target = list.querySelector(`[data-key="${key}"]`);
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  return target !== null;
}

/** @param {HTMLSelectElement} select @param {Record<string, string>} names By value. */
export function fillSelect(select, names) {
  const { value, options } = select;
  // Rebuilding a list would close it under the user's finger.
  if ([...options].map((option) => [option.value, option.text]).join() === Object.entries(names).join()) return;
  select.replaceChildren(...Object.entries(names).map(([key, name]) => new Option(name, key)));
  if (value in names) select.value = value;
}

/** @param {HTMLInputElement} input A number box. @returns {import('./types.js').Entry} */
export const entryOf = (input) => (input.validity.valid ? input.valueAsNumber : input.value);

/** Leaves a box alone that holds the entry already, so that its caret stays.
 * @param {HTMLInputElement} input @param {import('./types.js').Entry} entry */
export function showEntry(input, entry) {
  if (entryOf(input) !== entry) input.value = String(entry);
}

/** Whether an event comes from a box that takes text. @param {Event} event */
export const isTyping = ({ target }) => target instanceof Element && target.matches('textarea, input[type="number"], input[type="text"]');

/** @param {string} group @param {string} value @param {(Node | string)[]} content */
export function radio(group, value, ...content) {
  return element('label', {}, element('input', { type: 'radio', name: group, value }), ...content);
}

/** @param {HTMLElement} group @param {string | null} value */
export function check(group, value) {
  for (const input of group.querySelectorAll('input')) input.checked = input.value === value;
}

/** Arrow keys click a radio button too, and unlike "change" a second click counts.
 * @param {HTMLElement} group @param {(value: string) => void} choose */
export function onChoice(group, choose) {
  group.addEventListener('click', ({ target }) => {
    if (target instanceof HTMLInputElement) choose(target.value);
  });
}

/** The key in upper case, as on a Latin layout even while a Korean one is on.
 * @param {KeyboardEvent} event */
export function keyOf({ key, code }) {
  if (/^[ -~]$/.test(key)) return key.toUpperCase();
  return /^Key[A-Z]$/.test(code) ? code.slice(3) : key;
}

export const byFinger = matchMedia('(pointer: coarse)');
export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

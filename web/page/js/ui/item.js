// An item of the visitor's work, in a list.

import { html } from '../../vendor/preact.js';
import { language, phrases } from '../core/phrases.js';
import { filledRows } from '../core/rows.js';
import { screens } from '../screens/index.js';
import { Icon } from './controls.js';
import { Thumbnail } from './thumbnail.js';

/** @import { Item } from '../core/shelf.js' */

const say = phrases({
  unknown: ['Can’t be opened by this version', '이 버전에서는 열 수 없음', 'このバージョンでは開けません'],
});

/** Null if it is damaged, or of a kind that only a later release knows. It is kept all the same. @param {Item} item */
export function summaryOf({ kind, data }) {
  try {
    return screens[kind].summarize?.(data) ?? null;
  } catch {
    return null;
  }
}

/** @param {{ item: Item, href?: string }} props */
export function ItemLink({ item, href = `#/${item.kind}?id=${item.id}` }) {
  const summary = summaryOf(item);
  const { title = say.unknown(), note = '', doc, icon = 'file' } = summary ?? {};
  const isToday = new Date(item.changed).toDateString() === new Date().toDateString();
  const when = new Date(item.changed).toLocaleString(language(), isToday ? { timeStyle: 'short' } : { dateStyle: 'medium' });
  return html`<a class="item" href=${summary ? href : undefined}>
    ${doc && (doc.game === 'candy' || filledRows(doc.field).length > 0) ? html`<${Thumbnail} doc=${doc} />` : html`<span class="thumbnail"><${Icon} name=${icon} /></span>`}
    <b>${item.name || title}</b><span class="hint">${[summary && screens[item.kind].title(), when, note].filter(Boolean).join(' · ')}</span>
  </a>`;
}

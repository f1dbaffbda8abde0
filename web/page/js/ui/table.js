// The layout of a screen that is played on: it fits the window, upright or on its side. See css/table.css.

import { html } from '../../vendor/preact.js';

/** @import { Children } from '../core/types.js' */

/**
 * @typedef {object} TableProps
 * @property {number} rows The field's, with its headroom.
 * @property {Children} brief A line or two above the field.
 * @property {Children} tools On its left.
 * @property {Children} field
 * @property {Children} hud On its right.
 * @property {Children} children Under it: a Playback, a Pad, or a div of the class "dock".
 */

/** A button that a pointer pressed keeps no focus, since Space and Enter are then meant for the pair. @param {MouseEvent} event */
const letGo = ({ detail, target }) => detail > 0 && target instanceof Element && target.closest('button')?.blur();

/** @param {TableProps} props */
export function Table({ rows, brief, tools, field, hud, children }) {
  return html`<div class="table" onClick=${letGo} style=${{ '--rows': rows }}>
    <div class="brief" aria-live="polite">${brief}</div>
    <div class="stage"><div class="tools">${tools}</div>${field}<div class="hud">${hud}</div></div>
    ${children}
  </div>`;
}

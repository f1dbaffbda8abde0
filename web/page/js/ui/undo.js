// Undo and Redo, as keys and as buttons.

import { html } from '../../vendor/preact.js';
import { useKeys } from '../core/keys.js';
import { Button } from './controls.js';
import { say } from './words.js';

/** @template T @param {import('../core/work.js').Work<T>} work @param {Partial<T>} [looks] What Undo leaves as it is. */
export function useUndo(work, looks) {
  const [undo, redo] = [() => work.travel('past', looks), () => work.travel('future', looks)];
  useKeys({ 'Ctrl+Z': undo, 'Ctrl+Shift+Z': redo, 'Ctrl+Y': redo });
  return html`
    <${Button} icon="undo" label=${say.undo()} disabled=${!work.canTravel('past')} onClick=${undo} />
    <${Button} icon="redo" label=${say.redo()} disabled=${!work.canTravel('future')} onClick=${redo} />`;
}

/** @returns {[string, string][]} */
export const undoKeys = () => [['Ctrl+Z', say.undo()], ['Ctrl+Shift+Z', say.redo()]];

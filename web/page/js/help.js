// The rules in brief, and the keys.

import { startDialog } from './dialog.js';
import { byId, element } from './dom.js';
import { words } from './language.js';
import { state } from './store.js';

/** @typedef {Partial<Record<keyof typeof words.keys, string>>} Keys */

/** @type {{ puyo: Keys, candy: Keys, both: Keys }} */
const keys = {
  puyo: { move: '← ↑ ↓ →', use: 'Space Enter', paint: 'R G B Y P # O H', erase: 'Delete .', tool: '1–9', steer: '← → Z X ↓', play: 'K', step: '[ ]' },
  candy: { move: '← ↑ ↓ →', use: 'Space Enter', paint: 'C P Z Y', swap: 'Shift+arrow', swapBack: 'Esc', tool: '1–5', zoom: '+ −' },
  both: { undo: 'Ctrl+Z', redo: 'Ctrl+Shift+Z', paste: 'Ctrl+V', help: '?' },
};

export function startHelp() {
  startDialog('help', () => {
    byId('help-rules').textContent = words.rulesInBrief[state.game];
    byId('help-keys').replaceChildren(...Object.entries({ ...keys[state.game], ...keys.both }).flatMap(([action, names]) => [
      element('dt', {}, ...names.split(' ').map((name) => element('kbd', {}, name.replace('arrow', '←↑↓→')))),
      element('dd', {}, words.keys[/** @type {keyof Keys} */ (action)]),
    ]));
  });
}

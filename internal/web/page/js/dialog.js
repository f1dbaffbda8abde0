import { byId, onClick } from './dom.js';

/**
 * Wires a dialog to its "open-" button. It closes by its button, Escape, or a press outside it.
 * @param {string} id @param {() => void} fill Called each time it has opened.
 */
export function startDialog(id, fill) {
  const dialog = byId(id, HTMLDialogElement);
  onClick(`open-${id}`, () => {
    dialog.showModal();
    fill();
  });
  dialog.querySelector('[data-close]')?.addEventListener('click', () => dialog.close());
  dialog.addEventListener('click', ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const outside = clientX < left || clientX > right || clientY < top || clientY > bottom;
    if (target === dialog && outside) dialog.close();
  });
  addEventListener('popstate', () => dialog.close());
  return dialog;
}

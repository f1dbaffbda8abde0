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
  /** @param {MouseEvent} event */
  const isOutside = ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom);
  };
  // A drag that selects text may end outside, too.
  let beganOutside = false;
  dialog.addEventListener('pointerdown', (event) => {
    beganOutside = isOutside(event);
  });
  dialog.addEventListener('click', (event) => {
    if (beganOutside && isOutside(event)) dialog.close();
  });
  addEventListener('popstate', () => dialog.close());
  return dialog;
}

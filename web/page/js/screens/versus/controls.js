// What the player holds down, on the keyboard, the screen's buttons or a gamepad, and what fingers do on the field.

import { html, useRef } from '../../../vendor/preact.js';
import { isTyping, keyOf, useEvent } from '../../core/keys.js';
import { say as padWords } from '../../puyo/pad.js';
import { Icon } from '../../ui/controls.js';

/** @typedef {'left' | 'right' | 'turnLeft' | 'turnRight' | 'down' | 'drop' | 'start'} Action */

/** A held key repeats after so many frames, and then after every so many, as in the real game. */
const [delay, interval] = [10, 2];

/** @type {Record<string, Action>} */
const keys = { ArrowLeft: 'left', A: 'left', ArrowRight: 'right', D: 'right', ArrowDown: 'down', S: 'down', ' ': 'drop', Z: 'turnLeft', J: 'turnLeft', X: 'turnRight', K: 'turnRight', ArrowUp: 'turnRight' };

/** By their numbers in the standard layout. @type {Record<number, Action>} */
const gamepadButtons = { 0: 'turnLeft', 1: 'turnRight', 2: 'turnLeft', 3: 'turnRight', 9: 'start', 13: 'down', 14: 'left', 15: 'right' };

/** @returns {Action[]} */
function heldOnGamepads() {
  return (navigator.getGamepads?.() ?? []).flatMap((pad) => (pad ? /** @type {Action[]} */ ([
    ...pad.buttons.map(({ pressed }, i) => pressed && gamepadButtons[i]),
    pad.axes[0] < -0.5 && 'left', pad.axes[0] > 0.5 && 'right', pad.axes[1] > 0.6 && 'down',
  ].filter(Boolean)) : []));
}

export class Controls {
  /** By what holds it, the newest last. @type {Map<string, { action: Action, repeatsIn: number }>} */
  #held = new Map();
  /** What is down already was meant for the screen before. */
  #onGamepads = heldOnGamepads();

  /** @param {(action: Action) => void} act Called for each press, and each repeat. */
  constructor(act) {
    this.act = act;
  }

  /** @param {string} source @param {Action} [action] Without one, it lets go. */
  hold(source, action, repeatsIn = delay) {
    if (this.#held.get(source)?.action === action) return;
    this.#held.delete(source);
    if (!action) return;
    this.#held.set(source, { action, repeatsIn });
    this.act(action);
  }

  letGo() {
    this.#held.clear();
  }

  get isDown() {
    return [...this.#held.values()].some(({ action }) => action === 'down');
  }

  /** @param {number} passed Frames of real time. */
  advance(passed) {
    const [before, now] = [this.#onGamepads, heldOnGamepads()];
    this.#onGamepads = now;
    for (const action of before) if (!now.includes(action)) this.hold(`gamepad ${action}`);
    for (const action of now) if (!before.includes(action)) this.hold(`gamepad ${action}`, action);
    const sideways = [...this.#held.values()].findLast(({ action }) => action === 'left' || action === 'right');
    if (!sideways || (sideways.repeatsIn -= Math.min(passed, interval)) > 0) return;
    sideways.repeatsIn += interval;
    this.act(sideways.action);
  }
}

/** @param {Controls} controls @param {boolean} isOn */
export function useKeyboard(controls, isOn) {
  useEvent('keydown', (event) => {
    const action = keys[keyOf(event)];
    if (!isOn || !action || event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    event.preventDefault();
    if (!event.repeat) controls.hold(event.code, action);
  });
  useEvent('keyup', (event) => {
    if (isOn && event.key === ' ') event.preventDefault(); // or it would press the button that has the focus
    controls.hold(event.code);
  });
  useEvent('blur', () => controls.letGo());
}

/** They act as a thumb comes down, and two thumbs at once. @param {{ controls: Controls }} props */
export function Pad({ controls }) {
  const thumbDelay = 16; // a tap lasts longer than a keystroke
  /** @param {Action} action @param {string} icon */
  const button = (action, icon, kind = '') => {
    /** @param {PointerEvent} event */
    const release = ({ pointerId }) => controls.hold(`pointer ${pointerId}`);
    return html`<button type="button" name=${icon} class="icon ${kind}" aria-label=${/** @type {any} */ (padWords)[action]()}
      onPointerDown=${(/** @type {PointerEvent} */ { pointerId }) => controls.hold(`pointer ${pointerId}`, action, thumbDelay)}
      onPointerUp=${release} onPointerCancel=${release} onPointerLeave=${release}
      onClick=${(/** @type {PointerEvent} */ { detail, pointerType }) => detail === 0 && !pointerType && controls.act(action)}><${Icon} name=${icon} /></button>`;
  };
  return html`<div class="pad" onContextMenu=${(/** @type {Event} */ event) => event.preventDefault()}>
    <div class="steer">${button('left', 'left')}${button('right', 'right')}</div>
    <div class="turn">${button('drop', 'drop', 'primary')}${button('turnLeft', 'turn-left')}${button('turnRight', 'turn-right')}</div>
  </div>`;
}

/** A drag moves the pair, a tap turns it, and a stroke downward drops it. @param {Controls} controls */
export function useGestures(controls) {
  const [column, stroke, wobble] = [28, 48, 12]; // pixels
  const fingers = useRef(/** @type {Map<number, { x: number, y: number, isTap: boolean }>} */ (new Map())).current;
  return {
    /** @param {PointerEvent & { currentTarget: Element }} event */
    onPointerDown({ pointerId, clientX: x, clientY: y, currentTarget }) {
      fingers.set(pointerId, { x, y, isTap: true });
      currentTarget.setPointerCapture(pointerId);
    },
    /** @param {PointerEvent} event */
    onPointerMove({ pointerId, clientX, clientY }) {
      const finger = fingers.get(pointerId);
      if (!finger) return;
      finger.isTap &&= Math.hypot(clientX - finger.x, clientY - finger.y) < wobble;
      if (clientY - finger.y > Math.max(stroke, 1.5 * Math.abs(clientX - finger.x))) {
        fingers.delete(pointerId); // or the rest of the stroke would drop the next pair too
        return controls.act('drop');
      }
      while (Math.abs(clientX - finger.x) >= column) {
        controls.act(clientX < finger.x ? 'left' : 'right');
        Object.assign(finger, { x: finger.x + Math.sign(clientX - finger.x) * column, y: clientY });
      }
    },
    /** @param {PointerEvent & { currentTarget: Element }} event */
    onPointerUp({ pointerId, offsetX, currentTarget }) {
      if (fingers.get(pointerId)?.isTap) controls.act(offsetX < currentTarget.clientWidth / 3 ? 'turnLeft' : 'turnRight');
      fingers.delete(pointerId);
    },
    /** @param {PointerEvent} event */
    onPointerCancel: ({ pointerId }) => fingers.delete(pointerId),
  };
}

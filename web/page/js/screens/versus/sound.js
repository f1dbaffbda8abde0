// The match's sounds, which are made here from plain tones.

import { html } from '../../../vendor/preact.js';
import { useEvent } from '../../core/keys.js';
import { setSetting, setting } from '../../core/settings.js';
import { Button } from '../../ui/controls.js';
import { say } from './words.js';

/** @import { Look } from './looks.js' */
/** @typedef {[pitch: number, seconds: number, loudness: number, shape?: OscillatorType, glide?: number]} Tone Its pitch is in semitones from A 440. */

/** @type {AudioContext | undefined} */
let audio;

const isOn = () => setting('sound') !== 'off';

/** A browser lets a page sound only from a press on. */
function wake() {
  if (isOn() && typeof AudioContext === 'function') (audio ??= new AudioContext()).resume().catch(() => {});
}

export function useSound() {
  for (const type of /** @type {const} */ (['click', 'pointerup', 'keydown'])) useEvent(type, wake);
}

export function SoundButton() {
  return html`<${Button} icon=${isOn() ? 'sound' : 'muted'} name="sound" kind="quiet" label=${say.sound()} pressed=${isOn()} onClick=${() => setSetting('sound', isOn() ? 'off' : 'on')} />`;
}

/** @param {Tone[]} tones @param {number} gap Seconds from the start of one to that of the next. */
function play(tones, gap = 0, volume = 1) {
  if (!isOn() || audio?.state !== 'running') return;
  for (const [i, [pitch, seconds, loudness, type = 'triangle', glide = 0]] of tones.entries()) {
    const start = audio.currentTime + i * gap;
    const [wave, level] = [new OscillatorNode(audio, { type }), new GainNode(audio, { gain: 0 })];
    wave.frequency.setValueAtTime(440 * 2 ** (pitch / 12), start).exponentialRampToValueAtTime(440 * 2 ** ((pitch + glide) / 12), start + seconds);
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness * volume, start + 0.006).exponentialRampToValueAtTime(0.001, start + seconds);
    wave.connect(level).connect(audio.destination);
    wave.start(start);
    wave.stop(start + seconds);
  }
}

export const sounds = {
  move: () => play([[7, 0.04, 0.05]]),
  turn: () => play([[12, 0.07, 0.06, 'triangle', 5]]),
  count: (isLast = false) => play([[isLast ? 15 : 3, isLast ? 0.35 : 0.14, 0.14]]),
  won: () => play([3, 7, 10, 15, 19, 22].map((pitch) => [pitch, 0.45, 0.14]), 0.09),
  lost: () => play([-2, -5, -9, -14].map((pitch) => [pitch, 0.5, 0.14]), 0.16),
};

/** A chain climbs a major scale. */
const scale = [0, 2, 4, 5, 7, 9, 11];

/** Sounds what has happened to a side between two moments. @param {Look} look @param {number} from @param {number} to */
export function soundBetween({ phase, since, until, step }, from, to, volume = 1) {
  /** @param {number} part Of the phase. */
  const passes = (part) => until !== null && from < since + 1 + part * (until - since) && since + 1 + part * (until - since) <= to;
  const pitch = -2 + 12 * Math.floor((step - 1) / scale.length) + scale[(step - 1) % scale.length];
  if (phase === 'landing' && passes(0) && volume === 1) play([[-10, 0.09, 0.14, 'sine', -7]]);
  if (phase === 'popping' && passes(0.38)) play([[pitch, 0.12, 0.16, 'sine', 7], [pitch + 7, 0.16, 0.1], [pitch + 12, 0.34, 0.1]], 0.05, volume);
  if (phase === 'burying' && passes(0.55)) play([[-19, 0.22, 0.12, 'sawtooth', -14], [-14, 0.2, 0.2, 'sine', -12]], 0.04, volume);
}

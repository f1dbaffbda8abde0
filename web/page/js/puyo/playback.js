// Play, pause, step and scrub.

import { byId, enable, onClick, setLabel, setText } from '../dom.js';
import { inEachLanguage, words } from '../language.js';
import { announce, problemText, toast } from '../messages.js';
import { analysis } from './analysis.js';
import { player } from './player.js';
import { describeBeat } from './steps.js';
import { beatAt } from './timeline.js';

const scrub = byId('scrub', HTMLInputElement);
const mostNotches = 40;

/** @type {Record<string, 1 | -1 | undefined>} */
const directions = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

export function startPlayback() {
  const speed = byId('speed', HTMLSelectElement);
  player.speed = Number(speed.value);
  speed.addEventListener('change', () => {
    player.speed = Number(speed.value);
  });
  onClick('play', () => {
    if (player.playing) player.pause();
    else if (analysis.problem) toast(problemText(analysis.problem));
    else if (player.loaded && player.beats.length === 0) toast(words.nothingToPlay);
    else player.play();
  });
  onClick('step-back', () => player.step(-1));
  onClick('step-forward', () => player.step(1));
  onClick('to-start', () => player.seek(0));
  onClick('to-end', () => player.seek(Infinity));
  scrub.addEventListener('input', () => player.seek(scrub.valueAsNumber));
  scrub.addEventListener('change', () => player.seek(Math.round(scrub.valueAsNumber)));
  // The slider's own keys would move it by a hundredth of a step.
  scrub.addEventListener('keydown', (event) => {
    const direction = directions[event.key];
    if (!direction || event.altKey) return;
    event.preventDefault();
    player.step(direction);
  });
  player.onMove(render);
  inEachLanguage(render);
}

let wasMoving = false;

function render() {
  const { beats, position, playing, moving } = player;
  const beat = beatAt(beats, position);
  const where = beat ? describeBeat(beat) : words.start;
  scrub.max = String(beats.length);
  scrub.value = String(position);
  scrub.style.setProperty('--beats', String(beats.length > mostNotches ? 1 : beats.length || 1));
  scrub.style.setProperty('--done', `${(100 * position) / (beats.length || 1)}%`);
  scrub.setAttribute('aria-valuetext', where);
  setText(byId('counter'), `${Math.ceil(position)} / ${analysis.value ? beats.length : '–'}`);
  byId('play').dataset.playing = String(playing);
  setLabel(byId('play'), playing ? words.pause : words.play);
  for (const id of ['to-start', 'step-back']) enable(byId(id), position > 0);
  // Leaving them as they were while an answer is on the way keeps them from flickering.
  for (const id of player.loaded ? ['to-end', 'step-forward'] : []) enable(byId(id), position < beats.length);
  if (!moving && (wasMoving || position > 0) && Number.isInteger(position)) announce(where);
  wasMoving = moving;
}

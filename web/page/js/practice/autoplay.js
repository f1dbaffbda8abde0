// Letting the bot play on, until the pairs run out or the user does anything to the game.

import { Answer } from '../answer.js';
import { byId, onClick, setText } from '../dom.js';
import { inEachLanguage, words } from '../language.js';
import { toast, toastProblem } from '../messages.js';
import { handPosition, nextIndex, place } from '../puyo/hand.js';
import { player } from '../puyo/player.js';
import { palette } from '../puyo/tools.js';
import { revealBoard } from '../reveal.js';
import { onChange } from '../store.js';
import { said } from '../text/practice.js';
import { askCoach, isAtRest, positionAt, visiblePairs } from './position.js';

/** The pair that the bot is to play next, or -1 while it doesn't play. */
let index = -1;
let isMoving = false;

// It thinks while its last move is still falling.
const choice = new Answer({
  about: () => (index < 0 ? null : positionAt(index, visiblePairs)),
  ask: askCoach,
  places: ['puyo-stage'],
  background: true,
});

export function startAutoplay() {
  onClick('autoplay', () => (index < 0 ? begin() : turnTo(-1)));
  onChange(() => isMoving || turnTo(-1));
  choice.onChange(proceed);
  player.onMove(proceed);
  inEachLanguage(render);
}

function begin() {
  const next = nextIndex();
  if (next < 0) return toast(words.noPairLeft);
  palette.choose('place');
  player.seek(handPosition(next));
  turnTo(next);
  revealBoard();
}

/** @param {number} next */
function turnTo(next) {
  index = next;
  choice.refresh();
  render();
}

function proceed() {
  if (index < 0 || isMoving || !player.loaded || player.playing) return;
  if (!isAtRest() || nextIndex() !== index) return turnTo(-1);
  const { value, problem, waiting } = choice;
  if (waiting) return;
  const best = value?.placements[0];
  if (problem) toastProblem(problem);
  if (!best) return turnTo(-1);
  isMoving = true;
  place(best.placement, index);
  isMoving = false;
  turnTo(nextIndex());
}

function render() {
  setText(byId('autoplay'), index < 0 ? said().autoplay : words.stop);
  byId('autoplay').classList.toggle('primary', index >= 0);
}

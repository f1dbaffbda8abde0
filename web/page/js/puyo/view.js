// The puyo game: starts its parts, and handles what changes the whole document.

import { fitsJudge, judgeField } from '../board-text.js';
import { byId, check, enable, onChoice, onClick } from '../dom.js';
import { words } from '../language.js';
import { toast } from '../messages.js';
import { revealBoard } from '../reveal.js';
import { fieldFor, garbage, hardGarbage } from '../rows.js';
import { changePuyo, onChange, state } from '../store.js';
import { startCredits } from './credits.js';
import { puyoDocument, unplaced } from './document.js';
import { fallsAt } from './frame.js';
import { startGoal } from './goal.js';
import { startHand } from './hand.js';
import { startHint } from './hint.js';
import { startHud } from './hud.js';
import { startMoves } from './moves.js';
import { startNewPuzzle } from './new-puzzle.js';
import { startOrders } from './orders.js';
import { player } from './player.js';
import { startSolver } from './solver.js';
import { startStage } from './stage.js';
import { startSteps } from './steps.js';
import { beatAt } from './timeline.js';
import { palette } from './tools.js';
import { startPlayback } from './playback.js';

export function startPuyo() {
  onChange(render);
  render();
  for (const start of [startStage, startHand, startPlayback, startHud, startSteps]) start();
  for (const start of [startMoves, startGoal, startCredits, startSolver, startHint, startOrders, startNewPuzzle]) start();
  onChoice(byId('puyo-rules'), switchRules);
  onClick('puyo-clear', () => changePuyo(puyoDocument({ rules: state.puyo.rules, field: [] }), 'jump'));
  onClick('edit-here', editHere);
  player.onMove(() => enable(byId('edit-here'), player.position > 0));
  resumePlay();
}

/** A game under way opens where it stopped, with its next pair in hand. So does a practice game that Undo, Back or a link returns to. */
function resumePlay() {
  let { sequence } = state.puyo;
  const pairs = state.puyo.moves.filter(({ pair }) => pair);
  const isHalfPlayed = pairs.some(({ placement }) => placement) && pairs.some(({ placement }) => !placement);
  const takePair = () => palette.offers('place') && palette.choose('place');
  if (sequence || isHalfPlayed) takePair();
  onChange(() => {
    const before = sequence;
    ({ sequence } = state.puyo);
    if (sequence && sequence !== before) takePair();
  });
}

function render() {
  const { game, puyo } = state;
  const tsu = puyo.rules === 'tsu';
  // In practice, the list would give away the pairs to come.
  byId('puzzle').hidden = game !== 'puyo' || !tsu || puyo.sequence > 0;
  if (game !== 'puyo') player.pause();
  byId('puyo-stage').dataset.rules = puyo.rules;
  check(byId('puyo-rules'), puyo.rules);
  for (const part of document.querySelectorAll('[data-tsu]')) part.toggleAttribute('hidden', !tsu);
  for (const tool of [garbage, hardGarbage]) palette.offer(tool, tsu);
  palette.offer('place', puyo.moves.some((move) => move.pair));
}

/** @param {string} rules */
function switchRules(rules) {
  const doc = state.puyo;
  if (rules === doc.rules) return;
  if (rules === 'tsu') return changePuyo({ rules, field: fieldFor(doc.field, rules) }, 'look');
  const losesWork = !fitsJudge(doc) || doc.moves.length > 0 || doc.goal || doc.title || doc.author;
  changePuyo(puyoDocument({ rules: 'judge', field: judgeField(doc.field) }), losesWork ? 'edit' : 'look');
  if (losesWork) toast(words.droppedForJudge);
}

/** Makes the field on show the first one, with the moves that are still to come. */
function editHere() {
  const beat = beatAt(player.beats, player.position);
  if (!beat) return;
  const part = player.position % 1;
  const isPopping = beat.step && part > 0 && part < fallsAt;
  const hasPopped = player.beats.slice(0, player.beats.indexOf(beat) + (isPopping ? 0 : 1)).some(({ step }) => step);
  changePuyo({ field: isPopping ? beat.from : beat.to, moves: unplaced(state.puyo.moves.slice(beat.move)), sequence: 0 }, 'jump');
  player.seek(0);
  if (hasPopped && state.puyo.goal) toast(words.progressLost);
  revealBoard();
}

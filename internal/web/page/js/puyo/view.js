// The puyo game: starts its parts, and handles what changes the whole document.

import { fitsJudge, forJudge } from '../board-text.js';
import { byId, check, enable, onChoice, onClick } from '../dom.js';
import { words } from '../language.js';
import { toast } from '../messages.js';
import { fieldFor, garbage } from '../rows.js';
import { changePuyo, onChange, state } from '../store.js';
import { analyze } from './analysis.js';
import { fallsAt } from './frame.js';
import { startGoal } from './goal.js';
import { startHud } from './hud.js';
import { startMoves, unplaced } from './moves.js';
import { player } from './player.js';
import { startSolver } from './solver.js';
import { startStage } from './stage.js';
import { startSteps } from './steps.js';
import { beatAt } from './timeline.js';
import { palette } from './tools.js';
import { startPlayback } from './playback.js';

/** @import { PuyoDocument } from '../types.js' */

/** @type {PuyoDocument | null} */
let shown = null;

export function startPuyo() {
  onChange(render);
  render();
  for (const start of [startStage, startPlayback, startHud, startSteps, startMoves, startGoal, startSolver]) start();
  onChoice(byId('puyo-rules'), switchRules);
  onClick('puyo-clear', () => changePuyo({ field: fieldFor([], state.puyo.rules), moves: [], goal: null }, 'jump'));
  onClick('edit-here', editHere);
  player.onMove(() => enable(byId('edit-here'), player.position > 0));
}

function render() {
  const { game, puyo } = state;
  const tsu = puyo.rules === 'tsu';
  byId('puzzle').hidden = game !== 'puyo' || !tsu;
  if (game !== 'puyo') return player.pause();
  if (shown === puyo) return;
  shown = puyo;
  byId('puyo-stage').dataset.rules = puyo.rules;
  check(byId('puyo-rules'), puyo.rules);
  for (const part of document.querySelectorAll('[data-tsu]')) part.toggleAttribute('hidden', !tsu);
  palette.offer(garbage, tsu);
  palette.offer('place', puyo.moves.some((move) => move.pair));
  analyze();
}

/** @param {string} rules */
function switchRules(rules) {
  const doc = state.puyo;
  if (rules === 'tsu') return changePuyo({ rules, field: fieldFor(doc.field, rules) });
  if (!fitsJudge(doc) || doc.moves.length > 0 || doc.goal) toast(words.droppedForJudge);
  changePuyo(forJudge(doc));
}

/** Makes the field on show the first one, with the moves that are still to come. */
function editHere() {
  const beat = beatAt(player.beats, player.position);
  if (!beat) return;
  const part = player.position % 1;
  const isPopping = beat.step && part > 0 && part < fallsAt;
  changePuyo({ field: isPopping ? beat.from : beat.to, moves: unplaced(state.puyo.moves.slice(beat.move)) }, 'jump');
}

// A route's report, laid out as beats to play one after another.

import { garbage, hardGarbage } from '../core/rows.js';

/** @import { Chain, Move, PuyoReport, Step, Turn } from '../core/types.js' */

/**
 * @typedef {object} Beat
 * @property {string[]} from The field before it.
 * @property {string[]} to The field after it.
 * @property {number} move From 1, or 0 before any move.
 * @property {Turn} [turn] The move that lands in this beat.
 * @property {Step} [step] The step that pops in it. With neither, floating puyos fall.
 * @property {number} chain The step's number in its chain.
 * @property {number} score So far.
 * @property {number} sent So far.
 * @property {'goalMet' | 'goalMissed' | 'gameOver' | 'allClear'} [ending]
 */

/** @param {string[]} drawn The field as the user drew it. @param {PuyoReport} report */
export function beatsOf(drawn, report) {
  /** @type {Beat[]} */
  const beats = [];

  /** @param {Pick<Beat, 'to' | 'move'> & Partial<Beat>} beat */
  const add = (beat) => {
    const { to: from = drawn, score = 0, sent = 0 } = beats.at(-1) ?? {};
    beats.push({ from, chain: 0, score: score + (beat.step?.score ?? 0), sent: sent + (beat.step?.sent ?? 0), ...beat });
  };

  /** @param {Chain & Partial<Turn>} outcome @param {number} move */
  const addChain = (outcome, move) => {
    outcome.steps.forEach((step, i) => add({ to: step.field, move, step, chain: i + 1 }));
    if (beats.length > 0) beats[beats.length - 1].ending = endingOf(outcome, move === report.solvedAt);
  };

  if (report.start && report.start.join() !== drawn.join()) add({ to: report.start, move: 0 });
  if (!report.moves?.length) addChain(report, 0);
  report.moves?.forEach((turn, i) => {
    add({ to: turn.start, move: i + 1, turn });
    addChain(turn, i + 1);
  });
  const last = beats.at(-1);
  if (last && report.verdict === 'missed' && !report.gameOver) last.ending = 'goalMissed';
  return beats;
}

/** @param {Partial<Turn>} outcome @param {boolean} meetsGoal */
function endingOf({ dead, allClear }, meetsGoal) {
  if (meetsGoal) return 'goalMet';
  if (dead) return 'gameOver';
  return allClear ? 'allClear' : undefined;
}

/** The beats that hold whatever follows the first moves. @param {Beat[]} beats @param {number} moves @returns {Beat[]} */
export function beatsUpTo(beats, moves) {
  return beats.filter((beat) => beat.move <= moves && (beat.move > 0 || !beat.step))
    .map((beat) => (beat.ending === 'goalMissed' ? { ...beat, ending: undefined } : beat));
}

/** The letter of the puyos that a garbage drop brings. @param {Move} move */
export const droppedLetter = ({ hard }) => (hard ? hardGarbage : garbage);

/** In milliseconds, at normal speed. @param {Beat} beat */
export const durationOf = (beat) => (beat.step ? 950 : 380);

/** The beat that is playing at a position, or has just ended there.
 * @param {Beat[]} beats @param {number} position @returns {Beat | undefined} */
export const beatAt = (beats, position) => beats[Math.ceil(position) - 1];

/** The colored puyos that a step pops. @param {Step} step */
export const groupCells = (step) => step.groups.flatMap((group) => group.cells);

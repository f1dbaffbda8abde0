// The goal in each of its forms. The state has it as text or in parts, and the routes give the rest.

import { Answer } from '../answer.js';
import { ask } from '../api.js';
import { state } from '../store.js';
import { puyoBody } from './document.js';

/** @import { PuyoDocument } from '../types.js' */

export const goalAnswer = new Answer({
  about: () => state.puyo.goal,
  ask: (goal, signal) => ask('parse/puyo', { rules: 'tsu' }, puyoBody({ goal }), signal),
  places: ['puzzle'],
});

/** The document in use, with its goal as text if that is known. @param {PuyoDocument} doc @returns {PuyoDocument} */
export const withGoalText = (doc) => (typeof doc.goal === 'string' ? doc : { ...doc, goal: goalAnswer.value?.goal ?? null });

// The bot's choice for the next pair, held ready to drop.

import { words } from '../language.js';
import { aim, describePlacement, nextIndex } from '../puyo/hand.js';
import { repaint } from '../puyo/stage.js';
import { revealBoard } from '../reveal.js';
import { Search } from '../search.js';
import { said } from '../text/practice.js';
import { addMarks } from './marks.js';
import { askCoach, isAtRest, onPosition, positionAt, visiblePairs } from './position.js';

/** @import { Advice } from '../types.js' */

export function startAdvice() {
  const { answer } = new Search('advise', {
    about: () => positionAt(nextIndex(), visiblePairs),
    ask: askCoach,
    label: () => said().advise,
    verdict,
    show: repaint,
    found: ({ placements: [best] }) => {
      if (best) aim(nextIndex(), best.placement);
      revealBoard();
    },
  });
  onPosition(() => answer.refresh());
  addMarks(() => {
    const { pairs: [pair] = [], placements: [best] = [] } = (isAtRest() && answer.value) || {};
    return best?.cells.map((cell, i) => ({ ...cell, letter: pair[i], kind: 'move' })) ?? [];
  });
}

/** @param {Advice} advice */
function verdict({ gameOver, placements: [best], plan }) {
  if (!best) return gameOver ? words.gameOver : words.noPairLeft;
  return `${describePlacement(best.placement)}\n${plan?.chains ? said().plan(plan.chains, plan.score) : ''}`;
}

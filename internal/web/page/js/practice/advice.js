// The bot's choice for the next pair, held ready to drop.

import { words } from '../language.js';
import { aim, describePlacement, nextIndex } from '../puyo/hand.js';
import { addOverlay, repaint } from '../puyo/stage.js';
import { revealBoard } from '../reveal.js';
import { Search } from '../search.js';
import { said } from '../text/practice.js';
import { askCoach, isAtRest, onPosition, paintGhost, positionAt, visiblePairs } from './position.js';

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
  addOverlay((context) => {
    const { pairs: [pair] = [], placements: [best] = [] } = (isAtRest() && answer.value) || {};
    best?.cells.forEach((cell, i) => paintGhost(context, pair[i], cell));
  });
}

/** @param {Advice} advice */
function verdict({ gameOver, placements: [best], plan }) {
  if (!best) return gameOver ? words.gameOver : words.noPairLeft;
  return `${describePlacement(best.placement)}\n${plan?.chains ? said().plan(plan.chains, plan.score) : ''}`;
}

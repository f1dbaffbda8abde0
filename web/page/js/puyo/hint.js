// A puzzle's hint: one move of the solution that the user's own moves follow furthest.

import { ask } from '../api.js';
import { byId } from '../dom.js';
import { words } from '../language.js';
import { revealBoard } from '../reveal.js';
import { Search } from '../search.js';
import { onChange, state } from '../store.js';
import { said } from '../text/making.js';
import { puyoBody, puzzleOf } from './document.js';
import { aim, describePlacement } from './hand.js';
import { played } from './solver.js';

/** @import { Solutions } from '../types.js' */
/** @typedef {{ index: number, placement: string | undefined } | { search: Solutions }} Hint */

export function startHint() {
  const offer = () => byId('hint').toggleAttribute('hidden', !state.puyo.goal || !state.puyo.moves.some((move) => move.pair));
  onChange(offer);
  offer();
  new Search('hint', {
    about: () => ({ puzzle: puzzleOf(state.puyo), own: played() }),
    ask: async ({ puzzle, own }, signal, onProgress) => hintOf(await ask('solve', {}, puyoBody(puzzle), signal, onProgress), own),
    label: () => said().hint,
    verdict,
    found: (hint) => {
      if ('search' in hint || !hint.placement) return;
      aim(hint.index, hint.placement);
      revealBoard();
    },
  });
}

/** @param {Solutions} search @param {string[]} own @returns {Hint} */
function hintOf(search, own) {
  const hints = search.solutions.map(({ moves }) => {
    const index = [...moves, null].findIndex((placement, i) => !placement || !isSameMove(placement, own[i], i));
    return { index, placement: moves[index] };
  });
  return hints.find((hint) => !hint.placement) ?? hints.sort((a, b) => b.index - a.index)[0] ?? { search };
}

/** A pair of one color looks the same turned around, and a solution names only one of the two ways.
 * @param {string} wanted @param {string} own @param {number} index */
function isSameMove(wanted, own, index) {
  const pair = state.puyo.moves[index].pair;
  const turnedAround = wanted.endsWith('N') ? `${wanted[0]}S` : wanted[1] + wanted[0];
  return own === wanted || (pair !== null && pair[0] === pair[1] && own === turnedAround);
}

/** @param {Hint} hint */
function verdict(hint) {
  if ('search' in hint) return hint.search.complete ? words.allSolutions(0) : words.unfinished(0);
  return hint.placement ? said().hintAt(hint.index + 1, describePlacement(hint.placement)) : said().alreadySolved;
}

// Making a new puzzle to play.

import { ask, randomSeed } from '../api.js';
import { byId, fillSelect, onClick, setLabel } from '../dom.js';
import { inEachLanguage } from '../language.js';
import { announce } from '../messages.js';
import { revealBoard } from '../reveal.js';
import { Search } from '../search.js';
import { changePuyo, loading, state } from '../store.js';
import { said } from '../text/making.js';
import { puyoDocument } from './document.js';
import { palette } from './tools.js';

const size = byId('puzzle-size', HTMLSelectElement);
const level = byId('puzzle-level', HTMLSelectElement);
const sizes = [1, 2, 3, 4, 5, 6];

export function startNewPuzzle() {
  inEachLanguage(() => {
    fillSelect(size, Object.fromEntries(sizes.map((n) => [n, said().moves(n)])));
    fillSelect(level, said().levels);
    setLabel(size, said().size);
    setLabel(level, said().difficulty);
  });
  size.value = '2';
  const { answer } = new Search('new-puzzle', {
    // It replaces the board, so it is dropped if the user goes on with that.
    about: () => ({ moves: size.value, difficulty: level.value, replaces: [state.game, state.puyo] }),
    ask: ({ moves, difficulty }, signal, onProgress) => ask('gen/puzzle', { moves, difficulty, seed: randomSeed() }, '', signal, onProgress),
    label: () => said().newPuzzle,
    verdict: () => '',
    found: (puzzle) => {
      if (loading.running || !puzzle.field) return;
      changePuyo(puyoDocument(puzzle), 'jump');
      palette.choose('place');
      announce(said().made(puzzle.goalParts?.description ?? ''));
      revealBoard();
    },
  });
  // Of two boards that are on their way, the user wants the one asked for last.
  onClick('new-puzzle', () => loading.cancel());
  for (const select of [size, level]) select.addEventListener('change', () => answer.refresh());
}

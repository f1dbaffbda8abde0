// For a puzzle's author: the ways to deal its puyos into pairs that leave exactly one solution.

import { ask } from '../api.js';
import { byId, check, element, onChoice, radio, setLabel } from '../dom.js';
import { inEachLanguage } from '../language.js';
import { Search } from '../search.js';
import { tile } from '../sprites.js';
import { changePuyo, onChange, state } from '../store.js';
import { said } from '../text/making.js';
import { move, puyoBody, puzzleOf } from './document.js';
import { whatIsMissing } from './solver.js';

/** @import { Deals, Move, Progress } from '../types.js' */

const list = byId('orders');
const noDoubles = byId('no-doubles', HTMLInputElement);
const mostOrders = 30;

/** @param {Move[]} moves */
const pairsOf = (moves) => moves.flatMap(({ pair }) => pair ?? []);

export function startOrders() {
  const { answer } = new Search('find-order', {
    about: question,
    ask: permute,
    label: () => said().findOrder,
    missing: whatIsMissing,
    verdict: ({ count, complete }) => (complete ? said().allOrders(count) : said().someOrders(count)),
    show: (found) => {
      list.replaceChildren(...(found?.deals ?? []).map(({ moves }) => choice(pairsOf(moves))));
      markChosen();
    },
  });
  noDoubles.addEventListener('change', () => answer.refresh());
  onChoice(list, (order) => {
    const deal = answer.value?.deals.find(({ moves }) => pairsOf(moves).join(' ') === order);
    if (deal) changePuyo({ moves: deal.moves.map(move) });
  });
  onChange(markChosen);
  inEachLanguage(() => {
    setLabel(list, said().orders);
    byId('order-note').textContent = said().orderNote;
    byId('no-doubles-name').textContent = said().noDoubles;
  });
}

/** The puyos are sorted, so that the list stays while the author tries its orders. */
function question() {
  const puzzle = puzzleOf(state.puyo);
  const puyos = [...pairsOf(puzzle.moves).join('')].sort();
  const moves = puzzle.moves.map((each) => (each.pair ? move({ pair: puyos.splice(0, 2).join('') }) : each));
  return { puzzle: { ...puzzle, moves }, withoutDoubles: Number(noDoubles.checked) };
}

/** @param {ReturnType<typeof question>} asked @param {AbortSignal} signal @param {(progress: Progress, soFar?: Deals) => void} onProgress */
function permute({ puzzle, withoutDoubles }, signal, onProgress) {
  /** @type {Deals['deals']} */
  const deals = [];
  return ask('permute', { 'no-doubles': withoutDoubles, limit: mostOrders }, puyoBody(puzzle), signal, (progress) => {
    const count = deals.push(...progress.deals ?? []);
    onProgress(progress, count > 0 ? { deals, count, complete: false } : undefined);
  });
}

/** @param {string[]} pairs */
function choice(pairs) {
  const label = radio('order', pairs.join(' '), ...pairs.map((pair) => element('span', { class: 'pair' }, tile('puyo', pair[0]), tile('puyo', pair[1]))));
  label.control?.setAttribute('aria-label', pairs.join(' '));
  return label;
}

const markChosen = () => check(list, pairsOf(state.puyo.moves).join(' '));

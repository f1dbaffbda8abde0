// The ladder: made puzzles that grow harder as they are solved without help.

import { html, useState } from '../../../vendor/preact.js';
import { readAddress, writeAddress } from '../../core/address.js';
import { useAnswer } from '../../core/answer.js';
import { phrases } from '../../core/phrases.js';
import { list, newId, save, shelf } from '../../core/shelf.js';
import { useWatched } from '../../core/watched.js';
import { say as words } from '../../puyo/words.js';
import { Icon } from '../../ui/controls.js';
import { Waiting } from '../../ui/screen.js';
import { levels, makePuzzle, sizes } from './puzzle.js';
import { Solving, useAttempt } from './solving.js';

/** @import { PuyoDocument } from '../../core/types.js' */

/**
 * @typedef {object} Climb
 * @property {number} stars One for each puzzle solved without help.
 * @property {string} puzzle The one in hand, as a page link's query, or empty.
 * @property {string} key Tells that puzzle from one that another tab has.
 * @property {'open' | 'helped' | 'won'} state
 */

const say = phrases({
  level: ['Level {0}', '{0}단계', 'レベル{0}'],
  stars: ['{0} of {1} stars', '별 {1}개 중 {0}개', '星{1}個中{0}個'],
  levelUp: ['Up to level {0}!', '{0}단계로 올랐습니다!', 'レベル{0}にアップ！'],
  helped: ['Solve one without help to earn a star.', '도움 없이 풀면 별을 받습니다.', 'ヒントなしで解くと星がもらえます。'],
});

const starsARung = 3;

/** One move is too little to have three difficulties, so the first rung has a short chain instead. @returns {import('./puzzle.js').Order[]} */
const rungs = () => [
  { moves: 1, difficulty: 'easy', goal: 'chain=2' },
  ...sizes.flatMap((moves) => (moves === 1 ? ['normal'] : Object.keys(levels)).map((difficulty) => ({ moves, difficulty }))),
];

/** The top rung keeps its stars. @param {number} stars */
export function standing(stars) {
  const rung = Math.min(Math.floor(stars / starsARung), rungs().length - 1);
  const order = rungs()[rung];
  return { rung, rungs: rungs().length, order, name: say.level(rung + 1), kind: `${words.moveCount(order.moves)} · ${levels[order.difficulty]()}`, earned: Math.min(stars - rung * starsARung, starsARung) };
}

/** @param {Climb} data */
export function summarizeLadder({ stars }) {
  if (!Number.isInteger(stars) || stars < 0) throw new Error('no ladder');
  return { title: standing(stars).name, icon: 'ladder' };
}

/** Read afresh each time, since another tab may climb too. An import may have brought a second ladder, and the higher one counts.
 * @returns {{ id: string, data: Climb }} */
export const climb = () => list('ladder').filter(({ data }) => Number.isInteger(data?.stars) && data.stars >= 0).sort((a, b) => b.data.stars - a.data.stars)[0]
  ?? { id: newId(), data: { stars: 0, puzzle: '', key: '', state: 'open' } };

/** @param {(now: Climb) => Partial<Climb> | false} change */
function update(change) {
  const { id, data } = climb();
  const changes = change(data);
  if (changes) save(id, 'ladder', { ...data, ...changes });
}

/** @param {{ stars: number }} props */
export function Stars({ stars }) {
  return html`<span class="stars" role="img" aria-label=${say.stars(stars, starsARung)}>
    ${Array.from({ length: starsARung }, (_, i) => html`<span class=${i < stars ? 'earned' : ''}><${Icon} name="star" /></span>`)}
  </span>`;
}

/** @param {Climb} data */
function inHand(data) {
  try {
    return { ...data, doc: /** @type {PuyoDocument} */ (readAddress(data.puzzle)) };
  } catch {
    return null;
  }
}

export function Ladder() {
  const [current, setCurrent] = useState(() => inHand(climb().data));
  const making = useAnswer(current ? null : standing(climb().data.stars).order, makePuzzle, { background: true, found: (doc) => {
    update(() => ({ puzzle: writeAddress(doc), key: newId(), state: 'open' }));
    setCurrent(inHand(climb().data));
  } });
  if (!current) return html`<${Waiting} name="puzzles" up="#/puzzles" answer=${making} />`;
  return html`<${Rung} key=${current.key} first=${current} onNext=${() => setCurrent(null)} />`;
}

/** @param {{ first: Climb & { doc: PuyoDocument }, onNext: () => void }} props */
function Rung({ first, onNext }) {
  useWatched(shelf);
  const [state, setState] = useState(first.state);
  /** @param {Partial<Climb>} changes */
  const keep = (changes) => update(({ key }) => key === first.key && changes);
  const attempt = useAttempt(first.doc, (doc) => keep({ puzzle: writeAddress(doc) }));
  const onHelp = () => {
    if (state !== 'open') return;
    setState('helped');
    keep({ state: 'helped' });
  };
  const onSolved = () => {
    if (state !== 'open') return;
    setState('won');
    update((now) => (now.key === first.key ? now.state !== 'won' && { stars: now.stars + 1, state: 'won' } : { stars: now.stars + 1 }));
  };
  const { stars } = climb().data;
  const [now, { name, kind, rung }] = [standing(stars), standing(Math.max(0, stars - Number(state === 'won')))];
  const earned = html`<${Stars} stars=${now.rung > rung ? starsARung : now.earned} />`;
  const reward = state === 'helped' ? html`<p>${say.helped()}</p>` : html`${earned}${now.rung > rung && html`<p>${say.levelUp(now.rung + 1)}</p>`}`;
  return html`<${Solving} source=${attempt} title=${name} status=${html`${earned}<span>${kind}</span>`} ...${{ reward, onHelp, onSolved, onNext }} />`;
}

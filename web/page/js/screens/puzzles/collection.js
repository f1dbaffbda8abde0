// A collection's list, and one of its puzzles in play.

import { html, useMemo } from '../../../vendor/preact.js';
import { readAddress, writeAddress } from '../../core/address.js';
import { useAnswer } from '../../core/answer.js';
import { hasPairs, unplaced } from '../../core/document.js';
import { toast } from '../../core/notices.js';
import { number, phrases } from '../../core/phrases.js';
import { addressOf, amend, go, here, useNote } from '../../core/router.js';
import { shelf } from '../../core/shelf.js';
import { useWatched } from '../../core/watched.js';
import { say as words } from '../../puyo/words.js';
import { Button, Checkbox, Icon, Pager, ProblemNote } from '../../ui/controls.js';
import { readBoard } from '../../ui/open.js';
import { Screen, Waiting } from '../../ui/screen.js';
import { Thumbnail } from '../../ui/thumbnail.js';
import { collectionOf, markSolved, say as listWords } from './list.js';
import { Solving, useAttempt } from './solving.js';

/** @import { PuyoDocument } from '../../core/types.js' */
/** @typedef {NonNullable<ReturnType<typeof collectionOf>>} Opened */

const say = phrases({
  missing: [
    'That collection is not in this browser. Paste its list, or import it in My work.',
    '이 브라우저에는 그 문제집이 없습니다. 목록을 붙여 넣거나 내 작업에서 가져오세요.',
    'その問題集はこのブラウザにありません。一覧を貼り付けるか、マイデータで読み込んでください。',
  ],
  resume: ['Play the next unsolved', '안 푼 문제 풀기', '次の未クリアを解く'],
  search: ['Title or number', '제목 또는 번호', 'タイトルか番号'],
  unsolved: ['Unsolved only', '안 푼 것만', '未クリアのみ'],
  easiest: ['Easiest first', '쉬운 순', '易しい順'],
  nothing: ['Nothing matches.', '해당하는 문제가 없습니다.', '該当する問題はありません。'],
  solved: ['Solved', '해결', 'クリア済み'],
  done: ['Every other puzzle here is solved.', '다른 문제는 모두 풀었습니다.', 'ほかの問題はすべてクリアしています。'],
  noPuzzle: ['This link has no pairs or no goal, so it is no puzzle.', '이 링크에는 넥스트나 목표가 없어 퍼즐이 아닙니다.', 'このURLにはツモかクリア条件がないので、問題として解けません。'],
  look: ['Open it anyway', '그대로 열기', 'そのまま開く'],
  skip: ['Next puzzle', '다음 퍼즐', '次の問題'],
});

const pageSize = 24;

/** @param {Opened} collection @param {number} index */
const entryAddress = ({ id }, index, byDifficulty = false) => `#/collection?id=${id}&n=${index + 1}${byDifficulty ? '&order=difficulty' : ''}`;

/** Indices, in the order of play. @param {Opened} collection @param {boolean} byDifficulty */
function inOrder({ entries }, byDifficulty) {
  const indices = [...entries.keys()];
  const unrated = 99;
  return byDifficulty ? indices.sort((a, b) => (entries[a][2] ?? unrated) - (entries[b][2] ?? unrated)) : indices;
}

/** The first unsolved puzzle after one, going round. @param {Opened} collection @param {number} index @param {boolean} byDifficulty */
function nextAfter(collection, index, byDifficulty) {
  const [order, solved] = [inOrder(collection, byDifficulty), new Set(collection.solved)];
  const at = order.indexOf(index);
  return [...order.slice(at + 1), ...order.slice(0, Math.max(at, 0))].find((i) => !solved.has(i));
}

export function Collection() {
  const { changes } = useWatched(shelf);
  const { parameters } = here();
  const collection = useMemo(() => collectionOf(parameters.get('id')), [changes]);
  const index = Number(parameters.get('n')) - 1;
  if (!collection) return html`<${Screen} name="puzzles" up="#/puzzles"><p class="problem">${say.missing()}</p><//>`;
  if (!collection.entries[index]) return html`<${Contents} collection=${collection} />`;
  return html`<${Entry} collection=${collection} index=${index} byDifficulty=${parameters.has('order')} />`;
}

/** @param {{ collection: Opened }} props */
function Contents({ collection }) {
  const [view, setView] = useNote('view', { text: '', unsolved: false, byDifficulty: false, page: 0 });
  const { entries, title } = collection;
  const [solved, wanted] = [new Set(collection.solved), view.text.normalize('NFKC').trim().toLowerCase()];
  const matches = inOrder(collection, view.byDifficulty)
    .filter((i) => !(view.unsolved && solved.has(i)) && (!wanted || wanted === String(i + 1) || entries[i][1].normalize('NFKC').toLowerCase().includes(wanted)));
  const pages = Math.ceil(matches.length / pageSize);
  const page = Math.max(0, Math.min(view.page, pages - 1));
  const next = nextAfter(collection, collection.solved.at(-1) ?? -1, view.byDifficulty);
  /** @param {Partial<typeof view>} changes */
  const change = (changes) => setView({ ...view, page: 0, ...changes });
  return html`<${Screen} name="puzzles" title=${title} up="#/puzzles">
    <section class="card">
      <div class="heading">
        <h2 class="count">${listWords.progress(solved.size, entries.length)}</h2>
        ${next !== undefined && html`<a class="button primary resume" href=${entryAddress(collection, next, view.byDifficulty)}><${Icon} name="play" />${say.resume()}</a>`}
      </div>
      <progress value=${solved.size} max=${entries.length} aria-hidden="true" />
    </section>
    <div class="row">
      <input type="search" name="search" aria-label=${say.search()} placeholder=${say.search()} value=${view.text} onInput=${(/** @type {any} */ event) => change({ text: event.target.value })} />
      <${Checkbox} name="unsolved" checked=${view.unsolved} onChange=${() => change({ unsolved: !view.unsolved })}>${say.unsolved()}<//>
      ${entries.some((entry) => entry.length > 2) && html`<${Checkbox} name="easiest" checked=${view.byDifficulty} onChange=${() => change({ byDifficulty: !view.byDifficulty })}>${say.easiest()}<//>`}
    </div>
    ${matches.length === 0 && html`<p class="hint">${say.nothing()}</p>`}
    <ul class="gallery entries">${matches.slice(page * pageSize, (page + 1) * pageSize).map((i) => html`<li key=${i}>
      <${Card} entry=${entries[i]} index=${i} isSolved=${solved.has(i)} href=${entryAddress(collection, i, view.byDifficulty)} />
    </li>`)}</ul>
    <${Pager} page=${page} pages=${pages} onPage=${(/** @type {number} */ to) => change({ page: to })} />
  <//>`;
}

/** @param {string} link */
const useLink = (link) => useAnswer(link, async (text, signal) => (await readBoard(text, signal)).doc);

/** @param {{ entry: import('./list.js').Entry, index: number, isSolved: boolean, href: string }} props */
function Card({ entry: [link, title, difficulty], index, isSolved, href }) {
  const { value: doc } = useLink(link);
  const facts = [doc?.game === 'puyo' && words.moveCount(doc.moves.length), difficulty !== undefined && `★${difficulty}`];
  return html`<a href=${href} class=${isSolved ? 'solved' : ''}>
    ${doc ? html`<${Thumbnail} doc=${doc} />` : html`<span class="thumbnail" />`}
    <span class="number">${isSolved && html`<span role="img" aria-label=${say.solved()}><${Icon} name="check" /></span>`}${number(index + 1)}</span>
    <b>${title || (doc?.game === 'puyo' && doc.title)}</b><span class="hint">${facts.filter(Boolean).join(' · ')}</span>
  </a>`;
}

/** @param {{ collection: Opened, index: number, byDifficulty: boolean }} props */
function Entry({ collection, index, byDifficulty }) {
  const [link, title] = collection.entries[index];
  const reading = useAnswer(link, async (text, signal) => (await readBoard(text, signal)).doc, { background: true });
  const { value: doc, problem } = reading;
  const up = `#/collection?id=${collection.id}`;
  const onNext = () => {
    const next = nextAfter(collection, index, byDifficulty);
    go(next === undefined ? up : entryAddress(collection, next, byDifficulty));
    if (next === undefined) toast(say.done());
  };
  const place = `${number(index + 1)} / ${number(collection.entries.length)}`;
  if (doc?.game === 'puyo' && doc.goal && hasPairs(doc)) {
    return html`<${Try} doc=${{ ...doc, title: title || doc.title, moves: unplaced(doc.moves) }} title=${place} up=${up} onNext=${onNext}
      status=${collection.solved.includes(index) && html`<span class="done"><${Icon} name="check" />${say.solved()}</span>`}
      reward=${html`<p>${listWords.progress(collection.solved.length, collection.entries.length)}</p>`} onSolved=${() => markSolved(collection.id, index)} />`;
  }
  if (reading.waiting) return html`<${Waiting} name="puzzles" up=${up} />`;
  return html`<${Screen} name="puzzles" title=${place} up=${up}>
    <section class="card">
      <h2>${title}</h2><p class="hint address">${link}</p>
      ${doc ? html`<p class="problem">${say.noPuzzle()}</p>` : html`<${ProblemNote} problem=${problem} />`}
      <div class="row"><${Button} name="next" kind="primary" onClick=${onNext}>${say.skip()}<//>${doc && html`<a class="button" href=${addressOf(doc)}>${say.look()}</a>`}</div>
    </section>
  <//>`;
}

/** The moves are kept with the history entry. @param {Omit<import('./solving.js').SolvingProps, 'source'> & { doc: PuyoDocument }} props */
function Try({ doc, ...rest }) {
  const { tried } = here().notes;
  const attempt = useAttempt(typeof tried === 'string' ? /** @type {PuyoDocument} */ (readAddress(tried)) : doc, (now) => amend({ tried: writeAddress(now) }));
  return html`<${Solving} source=${attempt} ...${rest} />`;
}

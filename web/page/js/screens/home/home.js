// The home screen: what this is, and each job in one press. It needs no engine.

import { html } from '../../../vendor/preact.js';
import { phrases } from '../../core/phrases.js';
import { list, shelf } from '../../core/shelf.js';
import { useWatched } from '../../core/watched.js';
import { Icon } from '../../ui/controls.js';
import { ItemLink } from '../../ui/item.js';
import { LanguageChoice, Screen } from '../../ui/screen.js';
import { Thumbnail } from '../../ui/thumbnail.js';
import { jobs, screens } from '../index.js';

const say = phrases({
  what: ['See every chain, and why it happens.', '연쇄가 왜 터지는지, 눈으로 확인하세요.', '連鎖のしくみが、見てわかる。'],
  more: [
    'Play Puyo and its puzzles, or find where your program for Baekjoon 3085 or 11559 goes wrong.',
    '뿌요와 퍼즐을 즐기고, 백준 3085·11559 코드가 어디서 틀리는지 찾아보세요.',
    'とこぷよ、なぞぷよ、連鎖シミュレーター。Baekjoon 3085・11559のコードの反例も見つけます。',
  ],
  recent: ['Pick up where you left off', '이어서 하기', 'つづきから'],
});

const mostRecent = 4;

/** @param {{ problem?: string }} props Why the address could not be opened. */
export function Home({ problem }) {
  useWatched(shelf);
  const recent = list().slice(0, mostRecent);
  return html`<${Screen} name="home">
    ${problem && html`<p class="problem" role="alert">${problem}</p>`}
    <div class="welcome"><h1>${say.what()}</h1><p>${say.more()}</p></div>
    <ul class="jobs">${jobs().map(([name, { title, card }]) => html`<li><a href="#/${name}">
      ${card?.doc ? html`<${Thumbnail} doc=${card.doc} />` : html`<span class="thumbnail sketch" aria-hidden="true">${card?.picture}</span>`}
      <b>${title()}</b><span class="hint">${card?.blurb()}</span><${Icon} name="forward" />
    </a></li>`)}</ul>
    ${recent.length > 0 && html`<section class="card recent">
      <div class="heading"><h2>${say.recent()}</h2><a class="button small" href="#/work">${screens.work.title()}</a></div>
      <ul class="items">${recent.map((item) => html`<li key=${item.id}><${ItemLink} item=${item} /></li>`)}</ul>
    </section>`}
    <footer><${LanguageChoice} /></footer>
  <//>`;
}

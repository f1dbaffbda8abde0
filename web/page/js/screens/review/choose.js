// The Review screen before it has a game.

import { html, useState } from '../../../vendor/preact.js';
import { hasPlacements } from '../../core/document.js';
import { phrases } from '../../core/phrases.js';
import { addressOf } from '../../core/router.js';
import { list, shelf } from '../../core/shelf.js';
import { useWatched } from '../../core/watched.js';
import { Button } from '../../ui/controls.js';
import { ItemLink, summaryOf } from '../../ui/item.js';
import { OpenDialog } from '../../ui/open.js';
import { Screen } from '../../ui/screen.js';

const say = phrases({
  what: [
    'See the chain that you had after every move, where it was cut or buried, and what would have kept it. Or step through a game, and guess each move first.',
    '수마다 어떤 연쇄가 있었는지, 어디서 끊기거나 덮였는지, 어떻게 두면 지킬 수 있었는지 봅니다. 기보를 따라가며 다음 수를 먼저 맞혀 볼 수도 있습니다.',
    '一手ごとの連鎖と、それが切れた所・埋まった所、守れたはずの手がわかります。棋譜をたどって、次の一手を先に当てることもできます。',
  ],
  open: ['Open a game’s link', '기보 링크 열기', 'ぷよ譜のURLを開く'],
  example: ['See an example', '예시 보기', '例を見る'],
  yours: ['Your games', '내 게임', 'あなたのゲーム'],
  none: ['Games that you play here will be listed.', '여기서 둔 게임이 이곳에 나옵니다.', 'ここで遊んだゲームが並びます。'],
});

/** One of the bot's games, with a few moves changed for the worse. */
const example = '#/review?v=1&game=puyo&moves=BG1N-RB12-YG6N-YY6N-RY1N-BY34-YG12-BY6S-BG3S-YR32-RG12-GR21-YG45-BY43-YB23-YG2S-BG5N-BR45-RR45-BY1S-RR56-YY23-RY4S-RG43-GB5N-YB65-RG43-YB4S-RG3N-BY56-BY6S-YR5N-BY-BB-RB-BR-RR-BR&sequence=7';

/** @param {import('../../core/shelf.js').Item} item */
function reviewOf(item) {
  const summary = summaryOf(item);
  if (summary && item.kind === 'match') return `#/review?m=${item.data.code}`;
  return item.kind === 'practice' && summary?.doc?.game === 'puyo' && hasPlacements(summary.doc) && addressOf(summary.doc, 'review');
}

export function Choose() {
  const mostListed = 20;
  const [isOpening, setOpening] = useState(false);
  useWatched(shelf);
  const games = list().filter(reviewOf).slice(0, mostListed);
  return html`<${Screen} name="review">
    <section class="card">
      <p>${say.what()}</p>
      <div class="row">
        <${Button} icon="paste" name="open-game" kind="primary" onClick=${() => setOpening(true)}>${say.open()}<//>
        <a class="button example" href=${example}>${say.example()}</a>
      </div>
    </section>
    <section class="card">
      <h2>${say.yours()}</h2>
      ${games.length === 0 && html`<p class="hint">${say.none()}</p>`}
      <ul class="items">${games.map((item) => html`<li key=${item.id}><${ItemLink} item=${item} href=${reviewOf(item)} /></li>`)}</ul>
    </section>
    ${isOpening && html`<${OpenDialog} title=${say.open()} onClose=${() => setOpening(false)} />`}
  <//>`;
}

// Choosing an opponent, with the record against each.

import { html, useLayoutEffect } from '../../../vendor/preact.js';
import { useKeys } from '../../core/keys.js';
import { phrases } from '../../core/phrases.js';
import { setSetting, setting } from '../../core/settings.js';
import { list, shelf } from '../../core/shelf.js';
import { useWatched } from '../../core/watched.js';
import { Button, Choice, Icon } from '../../ui/controls.js';
import { ItemLink } from '../../ui/item.js';
import { Screen } from '../../ui/screen.js';
import { Controls } from './controls.js';
import { isStanding, levels, newMatch, startMatch, tallyOf } from './saved.js';
import { SoundButton, useSound } from './sound.js';
import { say as words } from './words.js';

const say = phrases({
  opponent: ['Opponent', '상대', '相手'],
  start: ['Play level {0}', '레벨 {0} 대전 시작', 'レベル{0}と対戦'],
  time: ['Time', '시간', '時間'],
  real: ['Real time', '실시간', 'リアルタイム'],
  waits: ['Waits for me', '기다려 주기', '待ってもらう'],
  colors: ['Colors', '색 수', '色数'],
  starred: ['Beaten in real time, at full speed', '실시간 정상 속도로 승리', 'リアルタイム・等速で勝利'],
  matches: ['Your matches', '내 대전', 'これまでの対戦'],
  how: [
    'Join four puyos of a color to pop them. Chains bury the other field in garbage, and cancel what waits above yours. Whoever fills the crossed cell loses.',
    '같은 색 뿌요 4개를 이으면 터집니다. 연쇄로 상대에게 방해뿌요를 보내고, 내 위의 방해뿌요를 상쇄하세요. × 칸이 차면 집니다.',
    '同じ色を4つつなげると消えます。連鎖で相手におじゃまぷよを送り、自分の予告ぷよを相殺しましょう。×のマスが埋まると負けです。',
  ],
  fingers: [
    'Use the buttons, or drag on the field to move, tap to turn, and swipe down to drop. A keyboard or a gamepad works too.',
    '버튼을 쓰거나, 필드에서 끌어 옮기고 탭해 돌리고 아래로 밀어 놓으세요. 키보드와 게임패드도 됩니다.',
    'ボタンのほか、フィールドを左右になぞると移動、タップで回転、下にはらうと落下。キーボードやゲームパッドも使えます。',
  ],
  move: ['Move', '이동', '移動'],
  turn: ['Turn left, right', '왼쪽, 오른쪽 회전', '左回転・右回転'],
  down: ['Fall faster', '빨리 내리기', '速く落とす'],
  drop: ['Drop', '놓기', '置く'],
});

/** @type {import('../../core/phrases.js').Names} */
const manners = phrases({
  1: ['Takes its time, and pops what it can.', '느긋하게 두고, 터뜨릴 수 있으면 터뜨립니다.', 'のんびり置いて、消せたら消します。'],
  2: ['Slow. Fires 2-chains.', '느리고, 2연쇄를 쏩니다.', 'ゆっくり。2連鎖を撃ちます。'],
  3: ['A little quicker. Fires 3-chains.', '조금 더 빠르고, 3연쇄를 쏩니다.', '少し速め。3連鎖を撃ちます。'],
  4: ['Builds up to 5-chains.', '5연쇄까지 쌓습니다.', '5連鎖まで組みます。'],
  5: ['Builds up to 8-chains, and watches your field.', '8연쇄까지 쌓고, 상대 필드를 살핍니다.', '8連鎖まで組み、こちらを凝視します。'],
  6: ['Quick. Harasses, and answers attacks.', '빠르고, 견제와 대응을 합니다.', '速く、催促や対応もします。'],
  7: ['Nearly the best speed, and plans further.', '거의 최고 속도로, 더 멀리 내다봅니다.', 'ほぼ最速で、先まで読みます。'],
  8: ['The best speed, and all that it knows.', '최고 속도로 전력을 다합니다.', '最速で、手加減なし。'],
});

const speeds = [0.5, 0.75, 1];
const mostListed = 5;

export const chosenSpeed = () => speeds.find((speed) => String(speed) === setting('versus.speed')) ?? 1;
export const timeWaits = () => setting('versus.time') === 'waits';

export const help = () => ({
  text: `${say.how()} ${say.fingers()}`,
  keys: [['← → A D', say.move()], ['Z X J K', say.turn()], ['↓ S', say.down()], ['Space', say.drop()], ['P Esc', words.pause()]],
});

/** How time passes. It can be changed during a match. */
export function Pace() {
  return html`<span>${say.time()}</span>
    <${Choice} label=${say.time()} options=${[['real', say.real()], ['waits', say.waits()]]} value=${timeWaits() ? 'waits' : 'real'} onChoose=${setSetting.bind(null, 'versus.time')} />
    <span>${words.speed()}</span>
    <${Choice} label=${words.speed()} options=${speeds.map((speed) => [String(speed), `${speed}×`])} value=${String(chosenSpeed())} onChoose=${setSetting.bind(null, 'versus.speed')} />`;
}

const chosenLevel = () => levels.find((level) => String(level) === setting('versus.level')) ?? 1;
const start = () => startMatch(newMatch(chosenLevel()));

/** @param {number} step */
const chooseNext = (step) => levels.includes(chosenLevel() + step) && setSetting('versus.level', String(chosenLevel() + step));

export function Lobby() {
  useWatched(shelf);
  useSound();
  useKeys({ Enter: start, ArrowLeft: () => chooseNext(-1), ArrowRight: () => chooseNext(1) });
  useLayoutEffect(() => {
    const gamepads = new Controls((action) => (action === 'start' ? start() : chooseNext(Number(action === 'right') - Number(action === 'left'))));
    const timer = setInterval(() => gamepads.advance(0), 40);
    return () => clearInterval(timer);
  }, []);
  const [level, own] = [chosenLevel(), list('versus')];
  const matches = [...own.filter(({ data }) => isStanding(data)), ...list('match')].slice(0, mostListed);
  const options = levels.map((each) => {
    const { won, lost, stars } = tallyOf(each, own);
    const label = [words.level(each), words.tally(won, lost), stars > 0 && say.starred()].filter(Boolean).join('. ');
    return [String(each), html`<b>${each}</b><small>${won + lost > 0 ? `${won}–${lost}` : '–'}</small>${stars > 0 && html`<${Icon} name="star" />`}`, label];
  });
  const { won, lost } = tallyOf(level, own);
  return html`<${Screen} name="versus" help=${help()} actions=${html`<${SoundButton} />`}>
    <div class="columns lobby">
      <section class="card">
        <h2>${say.opponent()}</h2>
        <${Choice} kind="levels" label=${say.opponent()} options=${options} value=${String(level)} onChoose=${setSetting.bind(null, 'versus.level')} />
        <p class="manner"><span>${manners[level]()}</span> <span class="hint">${words.tally(won, lost)}</span></p>
        <div class="fields">
          <${Pace} />
          <span>${say.colors()}</span>
          <${Choice} label=${say.colors()} options=${['3', '4', '5'].map((n) => [n, n])} value=${setting('versus.colors') || '4'} onChoose=${setSetting.bind(null, 'versus.colors')} />
        </div>
        <${Button} name="start" icon="play" kind="primary" onClick=${start}>${say.start(level)}<//>
      </section>
      <div class="stack">
        ${matches.length > 0 && html`<section class="card"><h2>${say.matches()}</h2>
          <ul class="items">${matches.map((item) => html`<li key=${item.id}><${ItemLink} item=${item} /></li>`)}</ul>
        </section>`}
        <section class="card">
          <p>${say.how()}</p><p class="hint">${say.fingers()}</p>
          <dl class="keys">${help().keys.map(([keys, action]) => html`<dt>${keys.split(' ').map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${action}</dd>`)}</dl>
        </section>
      </div>
    </div>
  <//>`;
}

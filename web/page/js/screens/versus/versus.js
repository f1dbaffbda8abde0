// Versus: a match against the bot, in real time.

import { html, useLayoutEffect, useMemo, useRef, useState } from '../../../vendor/preact.js';
import { useEvent, useKeys } from '../../core/keys.js';
import { announce } from '../../core/notices.js';
import { phrases } from '../../core/phrases.js';
import { amend, go, here } from '../../core/router.js';
import { setSetting } from '../../core/settings.js';
import { find, newId, save } from '../../core/shelf.js';
import { useWatched } from '../../core/watched.js';
import { Button, ProblemNote } from '../../ui/controls.js';
import { Screen } from '../../ui/screen.js';
import { say as shared } from '../../ui/words.js';
import { Arena } from './arena.js';
import { Controls, Pad, useGestures, useKeyboard } from './controls.js';
import { Live } from './live.js';
import { chosenSpeed, help, Lobby, Pace, timeWaits } from './lobby.js';
import { lookAt } from './looks.js';
import { countResult, isStanding, keepMatch, levels, newMatch, tallyOf } from './saved.js';
import { SoundButton, sounds } from './sound.js';
import { clockOf, say as words } from './words.js';

/** @import { Action } from './controls.js' */
/** @import { Standing } from './live.js' */
/** @import { SavedMatch } from './looks.js' */
/** @typedef {{ id: string, standing: Standing, isFresh: boolean }} Bout */

const say = phrases({
  paused: ['Paused', '일시 정지', '一時停止中'],
  resign: ['Give up', '기권', '降参する'],
  won: ['You win!', '이겼습니다!', 'あなたの勝ち！'],
  lost: ['You lose', '졌습니다', 'あなたの負け'],
  summary: ['Longest chains {0} and {1}', '최대 연쇄 {0} 대 {1}', '最大連鎖 {0} 対 {1}'],
  rematch: ['Rematch, same pairs', '같은 넥스트로 재대결', '同じツモで再戦'],
  again: ['New pairs', '새 넥스트', '新しいツモ'],
  next: ['On to level {0}', '레벨 {0} 도전', 'レベル{0}に挑戦'],
  replay: ['Replay and share', '다시 보기·공유', 'リプレイ・共有'],
  slow: ['Waiting…', '기다리는 중…', '待機中…'],
  turn: ['Pair {0}. {1} garbage waiting.', '뿌요 {0}. 방해뿌요 {1}개 대기.', 'ツモ{0}。予告ぷよ{1}個。'],
});

/** Frames from the end of a match until its result shows. A press that was meant for the pair must not choose there. */
const lastLook = 60;

export function Versus() {
  const [bout, setBout] = useState(/** @returns {Bout | null} */ () => {
    const { notes, parameters } = here();
    const id = String(parameters.get('id'));
    const standing = find(id)?.data ?? notes.fresh;
    return isStanding(standing) ? { id, standing, isFresh: !find(id) } : null;
  });
  /** @param {Standing} fresh */
  const start = (fresh) => {
    const id = newId();
    setSetting('versus.level', String(fresh.level));
    amend({ fresh }, `#/versus?id=${id}`);
    setBout({ id, standing: fresh, isFresh: true });
  };
  return bout ? html`<${Playing} key=${bout.id} bout=${bout} start=${start} />` : html`<${Lobby} />`;
}

/** Keeps a match on the shelf whenever it stops, and counts it when it is over. @param {Live} live @param {Bout} bout */
function useKeeping(live, { id: firstId }) {
  useLayoutEffect(() => {
    let [id, seen, isCounted] = [firstId, JSON.stringify(find(firstId)?.data), false];
    const keep = () => {
      if (isCounted || (live.frame === 0 && !live.result)) return;
      if (find(id) && JSON.stringify(find(id)?.data) !== seen) id = newId(); // another tab has played on
      if (live.result) {
        isCounted = true;
        countResult(live.standing, live.result.winner);
        keepMatch(id, live.result);
      } else {
        save(id, 'versus', live.standing);
      }
      seen = JSON.stringify(find(id)?.data);
    };
    const unwatch = live.watch(() => live.stage === 'playing' || live.stage === 'loading' || keep());
    return () => {
      unwatch();
      keep();
      live.close();
    };
  }, []);
}

/** @param {{ bout: Bout, start: (fresh: Standing) => void }} props */
function Playing({ bout, start }) {
  const live = useWatched(useMemo(() => new Live(bout.standing), []));
  const [showsResult, setShowsResult] = useState(false);
  const seen = useRef({ ended: 0, count: 0, hand: /** @type {unknown} */ (null) }).current;
  Object.assign(live, { speed: chosenSpeed(), waits: timeWaits() });
  useKeeping(live, bout);
  useLayoutEffect(() => void live.play(!bout.isFresh), []);

  const toggle = () => (live.stage === 'paused' ? live.play() : live.pause());
  /** @param {Action} action */
  const act = (action) => {
    if (action === 'start' && live.result && seen.ended >= lastLook) start(newMatch(live.level));
    else if (action === 'start') toggle();
    else if (action === 'drop' || (action === 'down' && live.waits)) live.drop();
    else if (action !== 'down' && live.isSteering && live.hand?.steer(action)) sounds[action.startsWith('turn') ? 'turn' : 'move']();
  };
  const controls = useMemo(() => new Controls(act), []);
  useKeyboard(controls, live.stage === 'playing' || (live.stage === 'over' && !showsResult));
  useKeys({ P: toggle, Escape: toggle });
  useEvent('blur', () => live.pause());
  useEvent('pagehide', () => live.pause());
  useEvent(/** @type {any} */ ('visibilitychange'), () => live.pause(), true);

  /** @param {number} passed */
  const advance = (passed) => {
    if (document.querySelector('dialog[open]')) live.pause();
    controls.advance(passed);
    live.advance(passed, controls.isDown);
    const { forecast, result, hand, stage } = live;
    if (!forecast) return null;
    const count = stage === 'playing' ? Math.max(Math.ceil(live.startsIn / 40), 0) : 0;
    if (count !== seen.count && stage === 'playing') sounds.count(count === 0);
    if (hand && hand !== seen.hand && live.waits) announce(say.turn(hand.look.pair, lookAt(forecast.sides[0], live.frame).ready));
    if (result && seen.ended === 0) sounds[result.winner === 0 ? 'won' : 'lost']();
    Object.assign(seen, { count, hand, ended: result ? Math.min(seen.ended + passed + 0.001, lastLook) : 0 });
    if (seen.ended === lastLook && !showsResult) setShowsResult(true);
    return {
      timeline: forecast, time: live.time, names: [words.you(), words.level(live.level)], isSteered: live.waits,
      hand: hand ? { drawn: hand.drawn(passed, live.waits).map((n) => Math.round(100 * n) / 100), pose: hand.pose } : undefined,
      loser: typeof result?.winner === 'number' ? 1 - result.winner : undefined, ended: seen.ended,
      call: count > 0 ? String(count) : stage === 'playing' && live.stalled > 45 ? say.slow() : '',
    };
  };

  const actions = html`<${SoundButton} />
    <${Button} icon=${live.stage === 'paused' ? 'play' : 'pause'} name="pause" kind="quiet" label=${live.stage === 'paused' ? words.resume() : words.pause()}
      disabled=${live.stage === 'over' || live.stage === 'loading'} onClick=${toggle} />`;
  return html`<${Screen} name="versus" title=${words.level(live.level)} up="#/versus" layout="fixed" help=${help()} actions=${actions}>
    <div class="bout" data-stage=${live.stage}>
      <${Arena} advance=${advance} handlers=${useGestures(controls)}>
        ${live.stage === 'loading' && html`<div class="ending"><p>${shared.loading()}</p><progress aria-label=${shared.loading()} /></div>`}
        ${(live.stage === 'paused' || live.problem) && html`<${Paused} live=${live} />`}
        ${showsResult && live.result && html`<${Result} level=${live.level} match=${live.result} start=${start} />`}
      <//>
      <${Pad} controls=${controls} />
    </div>
  <//>`;
}

/** @param {{ live: Live }} props */
function Paused({ live }) {
  useKeys({ Enter: () => live.play() });
  return html`<div class="ending paused" role="group" aria-label=${say.paused()}>
    <strong>${say.paused()}</strong>
    <${ProblemNote} problem=${live.problem} />
    <${Button} name="resume" kind="primary" onClick=${() => live.play()}>${live.problem ? shared.retry() : words.resume()}<//>
    ${!live.problem && html`<div class="fields"><${Pace} /></div><${Button} name="resign" onClick=${() => live.resign()}>${say.resign()}<//>`}
  </div>`;
}

/** @param {{ level: number, match: SavedMatch, start: (fresh: Standing) => void }} props */
function Result({ level, match: { record, winner, frames, code }, start }) {
  const title = winner === null ? words.draw() : [say.won, say.lost][winner]();
  const longest = [0, 1].map((player) => Math.max(0, ...record.moves.map((move) => (move.player === player ? move.chains ?? 0 : 0))));
  const { won, lost } = tallyOf(level);
  const goesUp = winner === 0 && levels.includes(level + 1);
  const [next, again, rematch] = [() => start(newMatch(level + 1)), () => start(newMatch(level)), () => start(newMatch(level, record))];
  useKeys({ Enter: goesUp ? next : again, R: rematch });
  useLayoutEffect(() => announce(title), []);
  return html`<div class="ending result ${winner === 0 ? 'won' : ''}" role="group" aria-label=${title}>
    <strong>${title}</strong>
    <p>${say.summary(longest[0], longest[1])} · ${clockOf(frames)}<br />${words.level(level)}: ${words.tally(won, lost)}</p>
    <div class="choices">
      ${goesUp && html`<${Button} name="next-level" kind="primary wide" onClick=${next}>${say.next(level + 1)}<//>`}
      <${Button} name="again" kind=${goesUp ? '' : 'primary'} onClick=${again}>${say.again()}<//>
      <${Button} name="rematch" onClick=${rematch}>${say.rematch()}<//>
      <${Button} name="replay" onClick=${() => go(`#/match?m=${code}`)}>${say.replay()}<//>
      <${Button} name="review" onClick=${() => go(`#/review?m=${code}`)}>${words.review()}<//>
    </div>
  </div>`;
}

// A finished match: its replay, and the ways to keep it and pass it on.

import { html, useLayoutEffect, useRef, useState } from '../../../vendor/preact.js';
import { useAnswer } from '../../core/answer.js';
import { ask } from '../../core/api.js';
import { saveFile } from '../../core/files.js';
import { useKeys } from '../../core/keys.js';
import { phrases } from '../../core/phrases.js';
import { amend, go, here } from '../../core/router.js';
import { clamp } from '../../core/rows.js';
import { setting } from '../../core/settings.js';
import { find, list, newId, shelf } from '../../core/shelf.js';
import { useWatched } from '../../core/watched.js';
import { say as playing } from '../../puyo/playback.js';
import { Button, CopyButton, Dialog, Pager, ProblemNote } from '../../ui/controls.js';
import { Screen } from '../../ui/screen.js';
import { say as shared } from '../../ui/words.js';
import { Arena } from './arena.js';
import { keepMatch, newMatch, opened, startMatch } from './saved.js';
import { SoundButton } from './sound.js';
import { clockOf, levelOf, nameOf, say as words } from './words.js';

/** @import { SavedMatch } from './looks.js' */

const say = phrases({
  challenge: ['Play these pairs', '이 넥스트로 대전', 'このツモで対戦'],
  keep: ['Keep', '저장', '保存'],
  kept: ['In My work', '저장됨', '保存済み'],
  link: ['Link to the match', '대전 링크', '対戦のURL'],
  download: ['Download the file', '파일 내려받기', 'ファイルをダウンロード'],
  note: ['The link holds the whole match. Nothing is uploaded.', '대전 전체가 링크에 들어 있습니다. 아무것도 업로드되지 않습니다.', '対戦の内容はすべてURLに入っています。アップロードはされません。'],
  move: ['A move back or forward', '한 수 뒤로, 앞으로', '1手戻る・進む'],
});

const speeds = [1, 2, 4, 0.5];

export function Match() {
  const { notes, parameters } = here();
  const [source] = useState(() => String(parameters.get('m') ?? notes.text ?? find(parameters.get('id'))?.data?.code ?? ''));
  const { value: match, problem } = useAnswer(source, (text, signal) => ask('versus/open', {}, text, signal), {
    found: ({ code }) => amend({ text: undefined }, `#/match?m=${code}`),
  });
  const [isSharing, setSharing] = useState(false);
  /** @param {number} game */
  const turnTo = (game) => go('#/match', { file: opened.file, game, text: opened.games[game] });
  const pager = notes.file === opened.file && html`<${Pager} page=${notes.game} pages=${opened.games.length} onPage=${turnTo} />`;
  const actions = html`<${SoundButton} />${match && html`<${Button} icon="share" kind="quiet compact" onClick=${() => setSharing(true)}>${shared.share()}<//>`}`;
  const help = { keys: [['Space K', playing.playKey()], ['← →', say.move()]] };
  return html`<${Screen} name="match" title=${match ? words.against(...match.record.players.map(nameOf)) : undefined} up="#/versus" layout="fixed" help=${help} actions=${actions}>
    ${match ? html`<${Replay} match=${match}>${pager}<//>` : html`<div class="stack unopened">
      <${ProblemNote} problem=${problem} />${!problem && html`<progress aria-label=${shared.loading()} />`}${pager}
    </div>`}
    ${isSharing && match && html`<${Share} match=${match} onClose=${() => setSharing(false)} />`}
  <//>`;
}

/** @param {{ match: SavedMatch, children: import('../../core/types.js').Children }} props */
function Replay({ match, children }) {
  const { record, frames, winner, code } = match;
  const clock = useRef({ time: 0, ended: 0 }).current;
  const [shown, setShown] = useState(0);
  const [isPlaying, setPlaying] = useState(true);
  const [speed, setSpeed] = useState(1);
  useWatched(shelf);
  const [isKept, setKept] = useState(false);
  useLayoutEffect(() => setKept(list('match').some(({ data }) => data?.code === code)), [shelf.changes]);

  /** @param {number} time */
  const seek = (time) => {
    clock.time = clamp(time, 0, frames);
    setShown(clock.time);
  };
  const toggle = () => {
    if (clock.time >= frames) seek(0);
    setPlaying(!isPlaying);
  };
  /** Goes to where one of the first player's pairs has just locked. @param {number} direction */
  const step = (direction) => {
    const stops = [0, ...record.moves.filter(({ player }) => player === 0).map(({ frame }) => frame), frames];
    seek((direction > 0 ? stops.find((frame) => frame > clock.time) : stops.findLast((frame) => frame < clock.time)) ?? clock.time);
    setPlaying(false);
  };
  useKeys({ ' ': toggle, K: toggle, ArrowLeft: () => step(-1), ArrowRight: () => step(1), '[': () => step(-1), ']': () => step(1) });

  /** @param {number} passed */
  const advance = (passed) => {
    if (isPlaying) clock.time = Math.min(clock.time + passed * speed, frames);
    const isOver = clock.time >= frames;
    clock.ended = isOver ? Math.min(clock.ended + passed + 0.001, 60) : 0;
    if (Math.abs(clock.time - shown) >= 15 || (isOver && isPlaying)) setShown(clock.time);
    if (isOver && isPlaying) setPlaying(false);
    return { timeline: match, ...clock, names: record.players.map(nameOf), loser: isOver && winner !== null ? 1 - winner : undefined, call: isOver && winner === null ? words.draw() : '' };
  };
  const level = levelOf(record.players[1]) || levelOf(record.players[0]) || levelOf(`level:${setting('versus.level')}`) || 1;
  return html`<div class="bout recorded">
    <${Arena} advance=${advance} />
    <div class="playback" role="group" aria-label=${playing.playback()}>
      <${Button} icon="back" kind="quiet" label=${playing.stepBack()} onClick=${() => step(-1)} />
      <${Button} icon=${isPlaying ? 'pause' : 'play'} name="play" label=${isPlaying ? playing.pause() : playing.play()} onClick=${toggle} />
      <${Button} icon="forward" kind="quiet" label=${playing.stepForward()} onClick=${() => step(1)} />
      <div class="slider"><output aria-hidden="true">${clockOf(shown)} / ${clockOf(frames)}</output>
        <input type="range" name="position" min="0" max=${frames} value=${shown} aria-label=${playing.playback()} aria-valuetext=${clockOf(shown)}
          style=${{ '--beats': 1, '--done': `${(100 * shown) / (frames || 1)}%` }} onInput=${(/** @type {any} */ { target }) => seek(target.valueAsNumber)} />
      </div>
      <${Button} name="speed" kind="quiet" label="${words.speed()}: ${speed}×" onClick=${() => setSpeed(speeds[(speeds.indexOf(speed) + 1) % speeds.length])}>${`${speed}×`}<//>
    </div>
    <div class="row afterward">
      ${children}
      <${Button} name="keep" icon=${isKept ? 'check' : 'folder'} kind="small" disabled=${isKept} onClick=${() => keepMatch(newId(), match)}>${isKept ? say.kept() : say.keep()}<//>
      <${Button} name="review" kind="small" onClick=${() => go(`#/review?m=${code}`)}>${words.review()}<//>
      <${Button} name="challenge" kind="small" onClick=${() => startMatch(newMatch(level, record))}>${say.challenge()}<//>
    </div>
  </div>`;
}

/** @param {{ match: SavedMatch, onClose: () => void }} props */
function Share({ match: { code, record }, onClose }) {
  const link = new URL(`#/match?m=${code}`, location.href).href;
  const download = () => saveFile(new Blob([`${JSON.stringify(record)}\n`], { type: 'application/json' }), `tilefall-match-${record.sequence}.json`);
  return html`<${Dialog} name="share" title=${shared.share()} onClose=${onClose}>
    <textarea readonly rows="4" aria-label=${say.link()} value=${link} />
    <p class="hint">${say.note()}</p>
    <div class="row"><${CopyButton} kind="primary" text=${link} /><${Button} icon="download" onClick=${download}>${say.download()}<//></div>
  <//>`;
}

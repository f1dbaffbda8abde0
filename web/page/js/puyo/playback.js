// Play, pause, step and scrub.

import { html, useLayoutEffect } from '../../vendor/preact.js';
import { useKeys } from '../core/keys.js';
import { toast } from '../core/notices.js';
import { phrases } from '../core/phrases.js';
import { setSetting, setting } from '../core/settings.js';
import { useWatched } from '../core/watched.js';
import { Button } from '../ui/controls.js';
import { beatAt } from './timeline.js';
import { describeBeat } from './words.js';

/** @import { Player } from './player.js' */

export const say = phrases({
  playback: ['Playback', '재생 조작', '再生の操作'],
  position: ['Position in the chain', '재생 위치', '再生位置'],
  play: ['Play', '재생', '再生'],
  pause: ['Pause', '일시 정지', '一時停止'],
  toStart: ['Go to the start', '처음으로', '最初へ'],
  stepBack: ['Step back', '이전 단계', '1つ戻る'],
  stepForward: ['Step forward', '다음 단계', '1つ進む'],
  toEnd: ['Go to the end', '끝으로', '最後へ'],
  speed: ['Speed', '속도', '速さ'],
  nothingToPlay: ['Nothing pops or falls yet.', '아직 터지거나 떨어질 뿌요가 없습니다.', '消えるぷよも落ちるぷよも、まだありません。'],
  playKey: ['Play or pause', '재생 또는 일시 정지', '再生・一時停止'],
  stepKeys: ['Step back or forward', '한 단계 뒤로, 앞으로', '1つ戻る・進む'],
  move: ['Move {0} / {1}', '{0} / {1}수', '{0} / {1}手'],
  step: ['Step {0} / {1}', '{0} / {1}연쇄', '{0} / {1}連鎖'],
});

const speeds = [1, 2, 4, 0.5];
const mostNotches = 24;

/** @type {Record<string, 1 | -1 | undefined>} */
const directions = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

/** @returns {[string, string][]} */
export const playbackKeys = () => [['K', say.playKey()], ['[ ]', say.stepKeys()]];

/** @param {{ player: Player }} props */
export function Playback({ player }) {
  const { beats, position, playing, loaded } = useWatched(player);
  const speed = speeds.find((each) => String(each) === setting('speed')) ?? 1;
  useLayoutEffect(() => {
    player.speed = speed;
  }, [speed]);
  const toggle = () => {
    if (playing) player.pause();
    else if (loaded && beats.length === 0) toast(say.nothingToPlay());
    else player.play();
  };
  useKeys({ K: toggle, '[': () => player.step(-1), ']': () => player.step(1) });
  const [atStart, atEnd] = [position === 0, loaded && position === beats.length];
  return html`<div class="playback" role="group" aria-label=${say.playback()}>
    <${Button} icon="first" kind="quiet" label=${say.toStart()} disabled=${atStart} onClick=${() => player.seek(0)} />
    <${Button} icon="back" kind="quiet" label=${say.stepBack()} disabled=${atStart} onClick=${() => player.step(-1)} />
    <${Button} icon=${playing ? 'pause' : 'play'} name="play" label=${playing ? say.pause() : say.play()} onClick=${toggle} />
    <${Button} icon="forward" kind="quiet" label=${say.stepForward()} disabled=${atEnd} onClick=${() => player.step(1)} />
    <${Button} icon="last" kind="quiet" label=${say.toEnd()} disabled=${atEnd} onClick=${() => player.seek(Infinity)} />
    <${Slider} player=${player} />
    <${Button} name="speed" kind="quiet" label="${say.speed()}: ${speed}×" onClick=${() => setSetting('speed', String(speeds[(speeds.indexOf(speed) + 1) % speeds.length]))}>${`${speed}×`}<//>
  </div>`;
}

/** It counts moves if there are any, and else steps. @param {{ player: Player }} props */
function Slider({ player }) {
  const { beats, position, loaded } = player;
  const [beat, last] = [beatAt(beats, position), beats.at(-1)];
  const counter = last?.move ? say.move(beat?.move ?? 0, loaded ? last.move : '–') : say.step(beat?.chain ?? 0, loaded ? last?.chain ?? 0 : '–');
  /** Its own keys would move it by a hundredth of a step. @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const direction = directions[event.key];
    if (!direction || event.altKey) return;
    event.preventDefault();
    player.step(direction);
  };
  // A pointer leaves no focus here, since the arrow keys are then meant for the pair.
  return html`<div class="slider"><output aria-hidden="true">${last ? counter : ''}</output>
    <input type="range" name="position" min="0" max=${beats.length} step="0.01" value=${position} aria-label=${say.position()} aria-valuetext=${describeBeat(beat)}
      style=${{ '--beats': beats.length > mostNotches ? 1 : beats.length || 1, '--done': `${(100 * position) / (beats.length || 1)}%` }}
      onInput=${(/** @type {any} */ { target }) => player.seek(target.valueAsNumber)} onChange=${() => player.seek(Math.round(player.position))}
      onClick=${(/** @type {any} */ { target }) => target.blur()} onKeyDown=${onKeyDown} />
  </div>`;
}

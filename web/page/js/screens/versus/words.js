// What the screens of a match say.

import { phrases } from '../../core/phrases.js';
import { framesPerSecond } from './looks.js';

export const say = phrases({
  level: ['Level {0}', '레벨 {0}', 'レベル{0}'],
  you: ['You', '나', 'あなた'],
  player: ['Player', '플레이어', 'プレイヤー'],
  against: ['{0} vs. {1}', '{0} 대 {1}', '{0} 対 {1}'],
  fields: ['The two fields of the match', '대전 중인 두 필드', '対戦中の2つのフィールド'],
  chain: ['{0}-chain', '{0}연쇄', '{0}連鎖'],
  allClear: ['All clear', '올 클리어', '全消し'],
  margin: ['Margin', '마진 타임', 'マージン'],
  winner: ['Wins!', '승리!', '勝ち！'],
  draw: ['A draw', '무승부', '引き分け'],
  wins: ['{0} wins', '{0} 승리', '{0}の勝ち'],
  sound: ['Sound', '소리', 'サウンド'],
  speed: ['Speed', '속도', '速さ'],
  pause: ['Pause', '일시 정지', '一時停止'],
  resume: ['Go on', '계속하기', 'つづける'],
  review: ['Review', '복기', '振り返り'],
  unfinished: ['Not finished', '진행 중', '対戦の途中'],
  tally: ['{0} won, {1} lost', '{0}승 {1}패', '{0}勝{1}敗'],
  record: ['Wins by level', '레벨별 전적', 'レベル別の戦績'],
});

/** @param {number} frames */
export function clockOf(frames) {
  const seconds = Math.floor(frames / framesPerSecond);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The name that a record has for a person. */
export const person = 'player';

/** The level of a record's player, or 0. @param {string} name */
export const levelOf = (name) => Number(/^level:([1-8])$/.exec(name)?.[1] ?? 0);

/** A name that fits under a field. @param {string} name */
export function nameOf(name) {
  if (name === person) return say.player();
  const letters = [...name.replace(/^run:/, '')];
  return levelOf(name) ? say.level(levelOf(name)) : `${letters.length > 10 ? '…' : ''}${letters.slice(-10).join('')}`;
}

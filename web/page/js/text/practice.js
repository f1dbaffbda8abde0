// What the page says of practice games and the bot's advice.

import { phrases, words } from '../language.js';

const en = {
  practice: 'Practice',
  sequence: 'Number of the pair sequence',
  anySequence: 'Any sequence',
  /** @param {string} most */
  badSequence: (most) => `Use a whole number from 1 to ${most}, or leave it empty.`,
  /** @param {number} n */
  playing: (n) => `You are playing sequence ${n}, as the real game deals it. Only the next two pairs are shown.`,
  morePairs: 'Deal more pairs',

  takeBack: 'Take back',
  keys: 'Key puyos',
  advise: 'Bot’s move',
  autoplay: 'Bot plays',

  /** @param {string} color @param {number} needs @param {number} column @param {number} chains @param {number} score */
  key: (color, needs, column, chains, score) => `${color} ×${needs} in column ${column}: ${chains}-chain, ${words.number(score)} points`,
  /** @param {string} color @param {number} needs @param {number} column @param {number} chains */
  otherKey: (color, needs, column, chains) => `${color} ×${needs} in column ${column}: ${chains}-chain`,
  noKey: 'No three puyos of one color would start a chain.',
  notAtRest: 'Step forward to where the field is at rest to see its key puyos.',
  /** @param {number} chains @param {number} score */
  plan: (chains, score) => `It aims at a chain of ${chains} for ${words.number(score)} points.`,
};

export const said = phrases({
  en,
  ko: {
    practice: '연습하기',
    sequence: '뿌요 배열 번호',
    anySequence: '아무 배열이나',
    badSequence: (most) => `1부터 ${most}까지의 정수를 입력하거나 비워 두세요.`,
    playing: (n) => `실제 게임의 ${n}번 배열로 연습 중입니다. 넥스트는 두 쌍까지만 보입니다.`,
    morePairs: '넥스트 더 받기',

    takeBack: '무르기',
    keys: '키 뿌요',
    advise: '봇의 수',
    autoplay: '봇이 두기',

    key: (color, needs, column, chains, score) => `${column}열에 ${color} ${needs}개: ${chains}연쇄, ${words.number(score)}점`,
    otherKey: (color, needs, column, chains) => `${column}열에 ${color} ${needs}개: ${chains}연쇄`,
    noKey: '같은 색을 3개 놓아도 터지는 곳이 없습니다.',
    notAtRest: '연쇄가 끝난 곳까지 넘기면 키 뿌요가 보입니다.',
    plan: (chains, score) => `${chains}연쇄, ${words.number(score)}점을 노립니다.`,
  },
  ja: {
    practice: 'とこぷよ',
    sequence: '配ぷよの番号',
    anySequence: '配ぷよの番号',
    badSequence: (most) => `1から${most}までの整数を入れるか、空欄（ランダム）にしてください。`,
    playing: (n) => `実機の配ぷよ${n}番で練習中です。見えるのはネクネクまでです。`,
    morePairs: 'ツモを足す',

    takeBack: '1手戻す',
    keys: 'キーぷよ',
    advise: 'ボットの手',
    autoplay: 'おまかせ',

    key: (color, needs, column, chains, score) => `${column}列目に${color}${needs}個で${chains}連鎖、${words.number(score)}点`,
    otherKey: (color, needs, column, chains) => `${column}列目に${color}${needs}個で${chains}連鎖`,
    noKey: '同じ色を3個置いても、消える所はありません。',
    notAtRest: '連鎖が終わる所まで進めると、キーぷよが出ます。',
    plan: (chains, score) => `${chains}連鎖、${words.number(score)}点を狙っています。`,
  },
});

// What the page says of new puzzles, hints and unique orders.

import { phrases } from '../language.js';

/** @typedef {Record<string, string>} Names */

const en = {
  newPuzzle: 'New puzzle',
  size: 'Size of the new puzzle',
  /** @param {number} n */
  moves: (n) => (n === 1 ? '1 move' : `${n} moves`),
  difficulty: 'Difficulty of the new puzzle',
  /** @type {Names} */
  levels: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
  /** @param {string} goal */
  made: (goal) => `New puzzle: ${goal}`,

  hint: 'Hint',
  /** @param {number} move @param {string} where */
  hintAt: (move, where) => `Move ${move}: ${where}`,
  alreadySolved: 'These moves solve it already.',

  findOrder: 'Find a unique order',
  orderNote: 'Deals the same puyos into other pairs, and lists the orders that have exactly one solution.',
  noDoubles: 'No one-color pairs',
  orders: 'Orders',
  /** @param {number} n */
  allOrders: (n) => ['No order has exactly one solution.', 'One order has exactly one solution.'][n] ?? `${n} orders have exactly one solution.`,
  /** @param {number} n */
  someOrders: (n) => `${n} found so far; there may be more.`,
};

export const said = phrases({
  en,
  ko: {
    newPuzzle: '새 퍼즐',
    size: '새 퍼즐의 길이',
    moves: (n) => `${n}수`,
    difficulty: '새 퍼즐의 난이도',
    levels: { easy: '쉬움', normal: '보통', hard: '어려움' },
    made: (goal) => `새 퍼즐: ${goal}`,

    hint: '힌트',
    hintAt: (move, where) => `${move}수째: ${where}`,
    alreadySolved: '이미 풀었습니다.',

    findOrder: '답이 하나인 순서 찾기',
    orderNote: '같은 뿌요로 넥스트를 다시 짜서, 풀이가 하나뿐인 순서를 보여 줍니다.',
    noDoubles: '같은 색 쌍 제외',
    orders: '넥스트 순서',
    allOrders: (n) => (n === 0 ? '풀이가 하나뿐인 순서가 없습니다.' : `풀이가 하나뿐인 순서는 ${n}가지입니다.`),
    someOrders: (n) => `지금까지 ${n}가지를 찾았고, 더 있을 수 있습니다.`,
  },
  ja: {
    newPuzzle: '新しい問題',
    size: '新しい問題の手数',
    moves: (n) => `${n}手`,
    difficulty: '新しい問題の難易度',
    levels: { easy: '初級', normal: '中級', hard: '上級' },
    made: (goal) => `新しい問題：${goal}`,

    hint: 'ヒント',
    hintAt: (move, where) => `${move}手目：${where}`,
    alreadySolved: 'もうクリアしています。',

    findOrder: '唯一解のツモ順を探す',
    orderNote: '同じぷよでツモを組み替えて、解が1通りになる並びを探します。',
    noDoubles: 'ゾロなし',
    orders: 'ツモ順',
    allOrders: (n) => (n === 0 ? '唯一解になるツモ順はありません。' : `唯一解になるツモ順は${n}通りです。`),
    someOrders: (n) => `ここまでに${n}通り見つかりました。ほかにもあるかもしれません。`,
  },
});

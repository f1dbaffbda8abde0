// Every screen, by the name in its address.

import { html } from '../../vendor/preact.js';
import { readAddress } from '../core/address.js';
import { hasPairs, hasPlacements } from '../core/document.js';
import { phrases } from '../core/phrases.js';
import { titleOf } from '../puyo/words.js';
import { examples } from '../ui/examples.js';
import { say as shared } from '../ui/words.js';
import { Candy } from './candy/candy.js';
import { Check } from './check/check.js';
import { summarizeProgram } from './check/source.js';
import { Home } from './home/home.js';
import { FormEditor, formName, say as formWords, summarizeForm } from './practice/forms.js';
import { Practice } from './practice/practice.js';
import { Collection } from './puzzles/collection.js';
import { Ladder, summarizeLadder } from './puzzles/ladder.js';
import { summarizeCollection } from './puzzles/list.js';
import { Puzzle } from './puzzles/puzzle.js';
import { Puzzles } from './puzzles/puzzles.js';
import { Guess, say as guessWords } from './review/guess.js';
import { Review } from './review/review.js';
import { Simulator } from './simulator/simulator.js';
import { Match } from './versus/match.js';
import { summarizeMatch, summarizeVersus } from './versus/saved.js';
import { Versus } from './versus/versus.js';
import { MyWork } from './work/work.js';

/** @import { Doc } from '../core/types.js' */
/** @typedef {{ title: string, note?: string, doc?: Doc, icon?: string }} Summary An item's line in a list, with its board, or an icon if that is absent or empty. */

/**
 * @typedef {object} Entry
 * @property {(props: any) => unknown} view
 * @property {() => string} title
 * @property {{ blurb: () => string, doc?: Doc, picture?: unknown }} [card] It is a job, on the home screen and in the header.
 * @property {(doc: Doc) => boolean} [takes] A link that names no screen goes to the first that takes its board.
 * @property {(doc: Doc) => boolean} [opens] The boards that it shows if a link names it, where those are more.
 * @property {(data: any) => Summary} [summarize] For a screen that saves work. It throws if the data is damaged.
 */

const titles = phrases({
  home: ['Home', '홈', 'ホーム'],
  check: ['Check my program', '내 코드 검사', 'コードをチェック'],
  candy: ['Candy', '사탕 게임', 'キャンディ'],
  simulator: ['Simulator', '시뮬레이터', 'シミュレーター'],
  practice: ['Practice', '연습', 'とこぷよ'],
  versus: ['Versus', '대전', '対戦'],
  match: ['Replay', '다시 보기', 'リプレイ'],
  puzzles: ['Puzzles', '퍼즐', 'なぞぷよ'],
  review: ['Review', '복기', '振り返り'],
  puzzle: ['Puzzle', '퍼즐', 'なぞぷよ'],
  ladder: ['Ladder', '단계별 퍼즐', 'ステップアップ'],
  collection: ['Collection', '문제집', '問題集'],
});

const blurbs = phrases({
  check: ['Find a small board that breaks your solution.', '내 풀이가 틀리는 작은 반례를 찾습니다.', '解答コードが間違える小さな反例を探します。'],
  candy: ['Try every swap of Baekjoon 3085.', '백준 3085의 모든 교환을 해 봅니다.', 'Baekjoon 3085の交換をすべて試せます。'],
  simulator: ['Paint a field and watch it pop, as in 11559.', '필드를 그리고 연쇄를 봅니다. 백준 11559.', '盤面を描いて連鎖を再生。作問もできます。'],
  practice: ['Build chains with real pairs and a coach.', '실제 넥스트로 봇과 함께 연쇄를 쌓습니다.', '実機のツモで、ボットと連鎖の練習。'],
  review: ['Find the moves that cost you a chain.', '연쇄를 놓친 수를 찾아봅니다.', '連鎖を逃した一手を見つけます。'],
  versus: ['Fight the bot in real time, at eight levels.', '여덟 레벨의 봇과 실시간으로 겨룹니다.', '8段階のボットと、リアルタイムで対戦。'],
  puzzles: ['Climb the ladder, or bring a collection.', '단계별 퍼즐과 나만의 문제집을 풉니다.', 'レベル別の問題や、手持ちの問題集を解く。'],
});

/** @param {string} data @returns {Summary} */
function summarize(data) {
  const doc = readAddress(data);
  if (doc.game === 'candy') return { doc, title: `${doc.board.length} × ${doc.board[0].length}` };
  return { doc, title: titleOf(doc), note: doc.form && formName(doc.form), icon: doc.form ? 'form' : 'place' };
}

const sketchOfCode = html`<code>for r in rows:<br />${' '}<i>swap</i>(r, c)<br /><del>WA</del> <ins>3 ≠ 4</ins></code>`;
const sketchOfGraph = html`<span class="graph">${[2, 3, 5, 6, 2, 4, 7, 9].map((steps, i) => html`<span class=${{ 4: 'found', 7: 'started' }[i]} style=${{ '--height': steps / 9 }} />`)}</span>`;

/** @type {Record<string, Entry>} */
export const screens = {
  home: { view: Home, title: titles.home },
  check: { view: Check, title: titles.check, card: { blurb: blurbs.check, picture: sketchOfCode }, summarize: summarizeProgram },
  candy: { view: Candy, title: titles.candy, card: { blurb: blurbs.candy, doc: examples.sample3 }, summarize, takes: (doc) => doc.game === 'candy' },
  simulator: { view: Simulator, title: titles.simulator, card: { blurb: blurbs.simulator, doc: examples.stairs }, summarize, takes: (doc) => doc.game === 'puyo' && !hasPairs(doc), opens: (doc) => doc.game === 'puyo' },
  practice: { view: Practice, title: titles.practice, card: { blurb: blurbs.practice, doc: examples.opening }, summarize, takes: (doc) => doc.game === 'puyo' && hasPairs(doc) && !doc.goal },
  versus: { view: Versus, title: titles.versus, card: { blurb: blurbs.versus, doc: examples.garbage }, summarize: summarizeVersus },
  match: { view: Match, title: titles.match, summarize: summarizeMatch },
  puzzles: { view: Puzzles, title: titles.puzzles, card: { blurb: blurbs.puzzles, doc: examples.easyPuzzle } },
  puzzle: { view: Puzzle, title: titles.puzzle, summarize, takes: (doc) => doc.game === 'puyo' && hasPairs(doc) && doc.goal !== null },
  ladder: { view: Ladder, title: titles.ladder, summarize: summarizeLadder },
  collection: { view: Collection, title: titles.collection, summarize: summarizeCollection },
  review: { view: Review, title: titles.review, card: { blurb: blurbs.review, picture: sketchOfGraph }, opens: (doc) => doc.game === 'puyo' && hasPairs(doc) },
  guess: { view: Guess, title: guessWords.title, opens: (doc) => doc.game === 'puyo' && hasPlacements(doc) },
  form: { view: FormEditor, title: formWords.form, summarize: summarizeForm },
  work: { view: MyWork, title: shared.myWork },
};

export const jobs = () => Object.entries(screens).filter(([, { card }]) => card);

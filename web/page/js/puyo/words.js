// What is said of fields, moves and chains on more than one screen.

import { hasPairs } from '../core/document.js';
import { phrases } from '../core/phrases.js';
import { poseOf } from './hand.js';
import { groupCells } from './timeline.js';

/** @import { Names } from '../core/phrases.js' */
/** @import { Beat } from './timeline.js' */

export const say = phrases({
  field: ['Puyo field', '뿌요 필드', 'ぷよの盤面'],
  hiddenRow: ['hidden row', '숨은 줄', '13段目'],
  chain: ['Chain', '연쇄', '連鎖'],
  score: ['Score', '점수', '得点'],
  sent: ['Sent', '방해뿌요', 'おじゃま'],
  next: ['Next', '넥스트', 'ネクスト'],
  start: ['Start', '시작', '開始'],
  steps: ['Steps', '진행 과정', '連鎖の流れ'],
  callout: ['{0}-chain', '{0}연쇄', '{0}れんさ'],
  moveNumber: ['Move {0}', '{0}수째', '{0}手目'],
  garbageDrop: ['garbage drop', '방해뿌요 낙하', 'おじゃまの落下'],
  floatersFall: ['Floating puyos fall', '떠 있는 뿌요 낙하', '浮いているぷよが落下'],
  allClear: ['All clear!', '올 클리어!', '全消し！'],
  goalMet: ['Goal met!', '목표 달성!', 'クリア！'],
  goalMissed: ['Goal not met', '목표 미달성', 'クリアならず'],
  gameOver: ['Game over', '게임 오버', 'ばたんきゅー'],
  metAt: ['Goal met at move {0}', '{0}수째에 목표 달성', '{0}手目でクリア'],
  by: ['by {0}', '작성자: {0}', '作：{0}'],
  stepCount: ['{0|step|steps}', '{0}연쇄', '{0}連鎖'],
  unplace: ['Take back moves', '놓은 수 무르기', '置いた手を戻す'],
  keyPuyos: ['Key puyos', '키 뿌요', 'キーぷよ'],
  editHere: ['Edit from here', '여기서부터 편집', 'ここから編集'],
  takeBack: ['Take back', '무르기', '1手戻す'],
  hint: ['Hint', '힌트', 'ヒント'],
  step: ['Step {0}: {1|puyo|puyos}, {2|point|points}', '{0}연쇄: 뿌요 {1}개, {2}점', '{0}連鎖目：ぷよ{1}個、{2}点'],
  stepSends: [', {0} garbage sent', ', 방해뿌요 {0}개 보냄', '、おじゃま{0}個'],
  held0: ['Column {0}, second puyo above', '{0}열, 회전 뿌요는 위', '{0}列目、子ぷよは上'],
  held1: ['Column {0}, second puyo on the right', '{0}열, 회전 뿌요는 오른쪽', '{0}列目、子ぷよは右'],
  held2: ['Column {0}, second puyo below', '{0}열, 회전 뿌요는 아래', '{0}列目、子ぷよは下'],
  held3: ['Column {0}, second puyo on the left', '{0}열, 회전 뿌요는 왼쪽', '{0}列目、子ぷよは左'],
  column: ['Column {0} from the floor: {1}.', '{0}열 아래부터: {1}.', '{0}列目、下から：{1}。'],
  moveCount: ['{0|move|moves}', '{0}수', '{0}手'],
  sequence: ['Sequence {0}', '{0}번 배열', '配ぷよ{0}番'],
  record: ['Recorded game', '기보', '棋譜'],
  puzzle: ['Puzzle of {0|move|moves}', '{0}수 퍼즐', '{0}手のなぞぷよ'],
});

/** @type {Names} */
export const puyoNames = phrases({
  R: ['Red', '빨강', '赤'],
  G: ['Green', '초록', '緑'],
  B: ['Blue', '파랑', '青'],
  Y: ['Yellow', '노랑', '黄'],
  P: ['Purple', '보라', '紫'],
  '#': ['Garbage', '방해뿌요', 'おじゃまぷよ'],
  H: ['Hard garbage', '딱딱뿌요', '固ぷよ'],
  '.': ['Empty', '빈칸', '空き'],
});

/** @param {string} pair */
export const describePair = (pair) => [...pair].map((letter) => puyoNames[letter]()).join(', ');

/** @param {string[]} field */
export function describeField(field) {
  const columns = [...field[0]].map((_, c) => field.map((row) => row[c]).reverse().join('').replace(/\.+$/, ''));
  return columns.flatMap((letters, c) => (letters ? say.column(c + 1, describePair(letters)) : [])).join(' ');
}

/** @param {{ column: number, turn: number }} pose */
export const describePose = ({ column, turn }) => [say.held0, say.held1, say.held2, say.held3][turn](column);

/** @param {string} placement */
export const describePlacement = (placement) => `${describePose(poseOf(placement))} (${placement})`;

/** @param {Beat} beat */
export function moveName({ move, turn }) {
  if (!turn) return say.floatersFall();
  return `${say.moveNumber(move)} · ${turn.pair ? `${turn.pair} → ${turn.placement}` : say.garbageDrop()}`;
}

/** @param {Beat | undefined} beat */
export function describeBeat(beat) {
  if (!beat) return say.start();
  const { step, chain, ending } = beat;
  const what = step ? say.step(chain, groupCells(step).length, step.score) + (step.sent === undefined ? '' : say.stepSends(step.sent)) : moveName(beat);
  return ending ? `${what}. ${say[ending]()}` : what;
}

/** What a field is called if its owner has not named it. @param {import('../core/types.js').PuyoDocument} doc */
export function titleOf(doc) {
  if (doc.title || !hasPairs(doc)) return doc.title || say.field();
  if (doc.goal) return say.puzzle(doc.moves.length);
  return `${doc.sequence ? say.sequence(String(doc.sequence)) : say.record()} · ${say.moveCount(doc.moves.filter(({ placement }) => placement).length)}`;
}

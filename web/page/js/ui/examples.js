// Boards to start from.

import { html } from '../../vendor/preact.js';
import { readAddress } from '../core/address.js';
import { phrases } from '../core/phrases.js';
import { addressOf } from '../core/router.js';
import { Thumbnail } from './thumbnail.js';

/** @import { CandyDocument, PuyoDocument } from '../core/types.js' */

/** @param {string} parts */
const puyo = (parts) => /** @type {PuyoDocument} */ (readAddress(`v=1&game=puyo&${parts}`));
/** @param {string} parts */
const candy = (parts) => /** @type {CandyDocument} */ (readAddress(`v=1&game=candy&${parts}`));

export const examples = {
  stairs: puyo('field=G00000-RBYP00-RGBYP0-RGBYP0-RGBYP0'),
  judgeField: puyo('rules=judge&field=0Y0000-0YG000-RRYG00-RRYGG0'),
  garbage: puyo('field=000Y00-000BGP-00XBPR-0PXXRP-0GYXRP-0RBYYY-0PXRPP-RPRBYY-PPBGPY-XYGGPG'),
  hiddenRow: puyo('field=R00000-R00000-R00000-R00000-Y00000-Y00000-PB0000-PY0000-BP0000-BP0000-YBP000-YBYB00-GGGGB0'),
  longest: puyo('field=BRGBRR-RYGYRP-RBBRPG-RBYPYG-YGBRYY-GRPRGR-RGGRYY-GRBPRY-PPGGBY-GPBBGR-GGBPRR-PRPBPY'),
  opening: puyo('field=B00000-BB000Y-RGY0BY-RRGYBB-GGYYRR'),
  easyPuzzle: puyo('field=000R00-00RBR0-0BBGG0&moves=GR-GB&goal=chain>=3%26clear:all'),
  dropPuzzle: puyo('field=00RB00-00BRR0-00GBB0&moves=GR-0.1.1.1.0.0-GG&goal=chain>=3'),
  rashomon: puyo('field=00RY00-0RRYY0-0GGBB0-RRGBYY-RBRYGY-YYBGRR-YBBGGR-RGRYBY-RRGBYY-GGXXBB&moves=RG-BG-BY-BY-RG-RY&goal=clear:all&title=Rashomon&author=π'),
  sample1: candy('board=CCP-CCP-PPC'),
  sample2: candy('board=PPPP-CYZY-CCPY-PPCC'),
  sample3: candy('board=YCPZY-CYZZP-CCPPP-YCYZC-CPPZZ'),
  compulsory: candy('board=CC-YY'),
  gap: candy('board=ZYPZYPZ-PZYCZYP-CCCPCCC-YPZYPZY-ZYPZYPZ'),
  lineOrRegion: candy('rules=region&board=PCCZY-YCZCP-ZCYCZ-PCCCY-YZPYP'),
};

const titles = phrases({
  stairs: ['Stairs', '계단 쌓기', '階段積み'],
  judgeField: ['Baekjoon 11559', '백준 11559', 'Baekjoon 11559'],
  garbage: ['Through garbage', '방해뿌요 뚫기', 'おじゃまを掘る'],
  hiddenRow: ['The hidden row', '숨은 줄', '13段目'],
  longest: ['18 steps', '18연쇄', '18連鎖'],
  easyPuzzle: ['A first puzzle', '첫 퍼즐', 'はじめてのなぞぷよ'],
  dropPuzzle: ['Under fire', '공격을 받으며', '攻撃を受けながら'],
  rashomon: ['Rashomon', '라쇼몽', '羅生門'],
  sample1: ['Sample 1', '예제 1', '入力例1'],
  sample2: ['Sample 2', '예제 2', '入力例2'],
  sample3: ['Sample 3', '예제 3', '入力例3'],
  compulsory: ['You must swap', '교환은 필수', '交換は必須'],
  gap: ['Fill the gap', '빈틈 메우기', 'すき間を埋める'],
  lineOrRegion: ['Line or region?', '줄일까, 영역일까?', '直線か領域か'],
});

const notes = phrases({
  stairs: ['Five steps to an all clear', '5연쇄로 올 클리어', '5連鎖で全消し'],
  judgeField: ['The official sample', '문제의 예제 입력', '問題の入力例'],
  garbage: ['Neighbors sweep it away', '옆에서 터지면 함께 사라집니다', '隣で消すと一緒に消えます'],
  hiddenRow: ['Row 13 joins only once it falls', '내려온 뒤에야 이어집니다', '落ちてきて初めてつながります'],
  longest: ['Every cell takes part', '모든 칸이 터집니다', 'すべてのマスが消えます'],
  easyPuzzle: ['Two pairs, one answer', '두 수, 답은 하나', '2手、答えは1通り'],
  dropPuzzle: ['A puzzle with a garbage drop', '방해뿌요가 떨어지는 퍼즐', 'おじゃまが降るなぞぷよ'],
  rashomon: ['A six-pair puzzle by π', 'π가 만든 6수 퍼즐', 'π作の6手問題'],
  sample1: ['Baekjoon 3085', '백준 3085', 'Baekjoon 3085'],
  sample2: ['The line is already there', '이미 이어진 줄', '最初から並んでいます'],
  sample3: ['Baekjoon 3085', '백준 3085', 'Baekjoon 3085'],
  compulsory: ['Every swap breaks the line', '어떻게 바꿔도 줄이 끊깁니다', 'どう交換しても列が崩れます'],
  gap: ['One candy joins two runs', '사탕 하나로 두 줄 잇기', '1個で2つの並びをつなぎます'],
  lineOrRegion: ['The two rules disagree', '규칙에 따라 답이 다릅니다', 'ルールで答えが変わります'],
});

/** @param {{ names: (keyof typeof titles)[], screen: string }} props */
export function Gallery({ names, screen }) {
  return html`<ul class="gallery">${names.map((name) => html`<li>
    <a href=${addressOf(examples[name], screen)} data-example=${name}><${Thumbnail} doc=${examples[name]} /><b>${titles[name]()}</b><span class="hint">${notes[name]()}</span></a>
  </li>`)}</ul>`;
}

// The phrases that many screens share.

import { phrases } from '../core/phrases.js';

export const say = phrases({
  undo: ['Undo', '실행 취소', '元に戻す'],
  redo: ['Redo', '다시 실행', 'やり直す'],
  close: ['Close', '닫기', '閉じる'],
  retry: ['Try again', '다시 시도', '再試行'],
  tools: ['Tools', '도구', 'ツール'],
  rules: ['Rules', '규칙', 'ルール'],
  stop: ['Stop', '중지', '中止'],
  share: ['Share', '공유', '共有'],
  examples: ['Examples', '예제', 'サンプル'],
  copy: ['Copy', '복사', 'コピー'],
  copied: ['Copied', '복사했습니다', 'コピーしました'],
  copyByHand: ['The text is selected; copy it with Ctrl+C.', '내용을 선택해 두었습니다. Ctrl+C로 복사하세요.', 'テキストを選択しました。Ctrl+Cでコピーしてください。'],
  loading: ['Loading…', '불러오는 중…', '読み込み中…'],
  language: ['Language', '언어', '言語'],
  myWork: ['My work', '내 작업', 'マイデータ'],
  open: ['Open', '열기', '開く'],
  openFile: ['Open a file', '파일 열기', 'ファイルを開く'],
  noText: ['That file is not text, or is too large.', '텍스트 파일이 아니거나 너무 큽니다.', 'テキストではないか、大きすぎるファイルです。'],
  previousPage: ['Previous page', '이전 쪽', '前のページ'],
  nextPage: ['Next page', '다음 쪽', '次のページ'],
  badNumber: ['Use a whole number from {0} to {1}.', '{0}부터 {1}까지의 정수를 입력하세요.', '{0}から{1}までの整数を入力してください。'],
  badMove: ['Move {0} can’t be played:', '{0}수째를 둘 수 없습니다.', '{0}手目は置けません：'],
  badLine: ['Line {0}:', '{0}번째 줄을 확인해 주세요.', '{0}行目：'],
  badPlace: ['Line {0}, column {1}:', '{0}번째 줄 {1}번째 글자를 확인해 주세요.', '{0}行目の{1}文字目：'],
  newerLink: [
    'This page link is not in a format that this release knows. It may need a newer Tilefall.',
    '이 버전에서 읽을 수 없는 형식의 페이지 링크입니다. 더 새로운 Tilefall이 필요할 수 있습니다.',
    'このバージョンでは読めない形式のページリンクです。新しいTilefallが必要かもしれません。',
  ],
  damagedLink: ['This page link is damaged: its “{0}” can’t be read.', '페이지 링크가 손상되어 “{0}” 부분을 읽을 수 없습니다.', 'ページリンクが壊れていて、「{0}」の部分を読めません。'],
});

/** @param {import('../core/address.js').AddressError} error */
export const addressProblem = ({ part }) => (part === 'v' ? say.newerLink() : say.damagedLink(part));

/** @type {import('../core/phrases.js').Names} */
export const ruleNames = phrases({
  tsu: ['Tsu', '통 규칙', '通'],
  judge: ['Judge', '백준', 'ジャッジ'],
  line: ['Line', '줄', '直線'],
  region: ['Region', '영역', '領域'],
});

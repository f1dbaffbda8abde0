// My work as a file. docs/web.md has the format.

import { saveFile } from '../../core/files.js';
import { toast } from '../../core/notices.js';
import { phrases } from '../../core/phrases.js';
import { go } from '../../core/router.js';
import { adopt, isItem, list, workVersion } from '../../core/shelf.js';

const say = phrases({
  imported: ['Imported: {0} new, {1} here already.', '가져왔습니다: 새 항목 {0}개, 이미 있는 항목 {1}개.', '読み込みました：新規{0}件、既存{1}件。'],
  skipped: ['{0} damaged.', '손상된 항목 {0}개.', '破損{0}件。'],
  damaged: ['That is not a whole file of exported work.', '내보낸 작업 파일이 아니거나 손상되었습니다.', '書き出したデータのファイルではないか、壊れています。'],
  newer: ['That file is from a newer Tilefall.', '더 새로운 Tilefall에서 내보낸 파일입니다.', '新しいTilefallで書き出されたファイルです。'],
});

/** @param {import('../../core/shelf.js').Item[]} items */
export function exportWork(items, name = 'work') {
  const text = JSON.stringify({ tilefall: 'work', version: workVersion, items });
  saveFile(new Blob([text], { type: 'application/json' }), `tilefall-${name.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60)}.json`);
}

/** @param {string} text */
export const isExport = (text) => /^\s*\{[^]*"tilefall"\s*:\s*"work"/.test(text);

/** It only ever adds. @param {string} text */
export function importWork(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    // It is told below.
  }
  if (file?.version > workVersion) return toast(say.newer());
  if (file?.tilefall !== 'work' || !Array.isArray(file.items)) return toast(say.damaged());
  const [present, items] = [list(), /** @type {unknown[]} */ (file.items).filter(isItem)];
  const known = items.filter((item) => adopt(item, present) === 'known').length;
  if (!location.hash.startsWith('#/work')) go('#/work');
  toast(`${say.imported(items.length - known, known)} ${items.length < file.items.length ? say.skipped(file.items.length - items.length) : ''}`.trim());
}

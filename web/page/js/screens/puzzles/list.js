// A collection: a list of puzzle links with their titles, and which of them are solved.

import { findAddress } from '../../core/address.js';
import { phrases } from '../../core/phrases.js';
import { go } from '../../core/router.js';
import { find, list, newId, save } from '../../core/shelf.js';

/** @typedef {[link: string, title: string, difficulty?: number]} Entry */
/** @typedef {{ title: string, entries: Entry[], solved: number[] }} Collection Solved has indices. */

export const say = phrases({
  untitled: ['{0|puzzle|puzzles}', '퍼즐 {0}개', '問題{0}問'],
  progress: ['{0} of {1} solved', '{1}개 중 {0}개 해결', '{1}問中{0}問クリア'],
});

// A link's own commas stand in parentheses, and its own parentheses hold no space.
const linkPattern = /(?:https?:\/\/|\b(?=(?:www\.)?(?:ishikawapuyo\.net|ips\.karou\.jp|puyop\.com|puyonexus\.com|24ik\.github\.io)\/))(?:\([\w,%]*\)|(?![,"<>|()[\]])[!-~])+/gi;
/** No link is longer, and a file that is no list must not keep the patterns here busy. */
const longestLine = 12_000;
const titleColumns = [/^(title|name|タイトル|題名|問題名|제목|이름)$/i, /^(credit|note|author|作者|작성자)$/i];

/** The first address in a line that could hold a board. @param {string} line */
const linkIn = (line) => line.match(linkPattern)?.find((link) => /\?.|\/s\/./.test(link) || findAddress(link))?.replace(/[;:!]+$/, '');

/** The cells of a spreadsheet's line, which may be quoted. @param {string} line */
const cellsOf = (line) => (line.includes('\t') ? line.split('\t') : line.split(/[,|](?=(?:[^"]*"[^"]*")*[^"]*$)(?![^(]*\))/))
  .map((cell) => cell.trim().replace(/^"((?:[^"]|"")*)"$/, '$1').replaceAll('""', '"'));

/** Some spreadsheets put semicolons between cells. @param {string} line */
const withTabs = (line) => line.replace(/"[^"]*"|&\w+;|;/g, (found) => (found === ';' ? '\t' : found));

/** Without bullets, numbering, and the marks that stood around a link. @param {string} text */
const tidy = (text) => text.replace(/\[([^\]]*)\]\(\s*\)|<\s*>|""|\(\s*\)/g, '$1').replace(/^(?:[\s,|:：#*•・-]|\/\/|\d+[.)]\s)+|[\s,|:：-]+$/g, '').replace(/^"([^"]*)"$/, '$1').replace(/\s+/g, ' ').slice(0, 120);

/** A line that "solve --json" or "gen puzzle --json" printed. @param {string} line @returns {Entry | null} */
function fromJSON(line) {
  try {
    const { puzzle, link = puzzle, title, difficulty } = JSON.parse(line);
    if (typeof link !== 'string') return null;
    const entry = /** @type {Entry} */ ([link, typeof title === 'string' ? tidy(title) : '']);
    return Number.isFinite(difficulty) ? [entry[0], entry[1], difficulty] : entry;
  } catch {
    return null;
  }
}

/** A title is in the column that a heading names, or else is the words around a link, or else the line above it. @param {string} text */
export function readList(text) {
  /** @type {Entry[]} */
  const entries = [];
  let [above, column] = ['', -1];
  const lines = text.normalize('NFC').split(/\r\n?|\n/).filter((each) => each.trim());
  const hasSemicolons = /^[^,\t;]*;[^,\t]*$/.test(lines[0] ?? '');
  for (const line of hasSemicolons ? lines.map(withTabs) : lines) {
    const printed = line.trimStart().startsWith('{') ? fromJSON(line) : null;
    if (line.length > longestLine && !printed) continue;
    const link = printed?.[0] ?? linkIn(line);
    if (printed) entries.push(printed);
    else if (link) entries.push([link, column >= 0 ? tidy(cellsOf(line)[column] ?? '') : tidy(line.replace(linkPattern, '')) || above]);
    else if (entries.length === 0 && cellsOf(line).length > 1) column = titleColumns.map((name) => cellsOf(line).findIndex((cell) => name.test(cell))).find((i) => i >= 0) ?? column;
    above = link ? '' : tidy(line);
  }
  return entries;
}

/** @param {any} data @returns {data is Collection} */
const isCollection = (data) => typeof data?.title === 'string' && Array.isArray(data.solved) && Array.isArray(data.entries)
  && data.entries.every((/** @type {unknown} */ entry) => Array.isArray(entry) && typeof entry[0] === 'string' && typeof entry[1] === 'string');

/** @param {unknown} data */
export function summarizeCollection(data) {
  if (!isCollection(data)) throw new Error('no collection');
  return { title: data.title || say.untitled(data.entries.length), note: say.progress(data.solved.length, data.entries.length), icon: 'folder' };
}

/** @param {unknown} id */
export function collectionOf(id) {
  const item = find(id);
  return item?.kind === 'collection' && isCollection(item.data) ? { ...item.data, id: item.id, title: item.name || summarizeCollection(item.data).title } : null;
}

/** A list that is here already keeps its marks, and one that has grown or was reordered takes them over. @param {string} text */
export function openCollection(text, fileName = '') {
  const entries = readList(text);
  const others = list('collection').filter(({ data }) => isCollection(data));
  const same = others.find(({ data }) => JSON.stringify(data.entries) === JSON.stringify(entries));
  const marked = new Set(others.flatMap(({ data }) => data.solved.map((/** @type {number} */ i) => data.entries[i]?.[0])));
  const id = same?.id ?? newId();
  if (!same) save(id, 'collection', { title: fileName.replace(/\.\w+$/, ''), entries, solved: entries.flatMap(([link], i) => (marked.has(link) ? [i] : [])) });
  go(`#/collection?id=${id}`);
}

/** It reads the marks afresh, and so keeps those of another tab. @param {string} id @param {number} index */
export function markSolved(id, index) {
  const data = find(id)?.data;
  if (isCollection(data) && !data.solved.includes(index)) save(id, 'collection', { ...data, solved: [...data.solved, index] });
}

// A solution's source: telling its language, keeping it, and the command that checks it.

import { go } from '../../core/router.js';
import { list, newId, save } from '../../core/shelf.js';

/** @import { CheckReport } from '../../core/types.js' */

/** Languages by extension. The first whose sign is in a pasted text is taken to be its language. */
export const languages = {
  cpp: { name: 'C++', sign: /^\s*(#\s*include\s*<(bits\/.*|\w+)>|using namespace\b)/m },
  c: { name: 'C', sign: /^\s*#\s*include\s*[<"]/m },
  cs: { name: 'C#', sign: /^\s*using System\b|\bstatic\s+void\s+Main\s*\(/m },
  kt: { name: 'Kotlin', sign: /^\s*fun\s+main\s*\(/m },
  java: { name: 'Java', sign: /^\s*import java\.|\bstatic\s+void\s+main\s*\(/m },
  go: { name: 'Go', sign: /^func main\(\)/m },
  rs: { name: 'Rust', sign: /^fn main\(\)/m },
  swift: { name: 'Swift', sign: /\breadLine\(\)[!?]|^import Foundation\b/m },
  js: { name: 'JavaScript', sign: /\brequire\s*\(\s*['"`]|\bconsole\.log\b|\bprocess\.std(in|out)\b/ },
  rb: { name: 'Ruby', sign: /^\s*puts\b|\bgets\.\w/m },
  py: { name: 'Python', sign: /^/ },
};

/** @typedef {keyof typeof languages} Extension */

/** @type {Record<string, Extension>} */
const aliases = { cc: 'cpp', cxx: 'cpp', 'c++': 'cpp', cjs: 'js', mjs: 'js' };

/** @param {string} fileName @returns {Extension | undefined} */
export function extensionOf(fileName) {
  const extension = /\.([^.]+)$/.exec(fileName.toLowerCase())?.[1] ?? '';
  if (Object.hasOwn(aliases, extension)) return aliases[extension];
  return Object.hasOwn(languages, extension) ? /** @type {Extension} */ (extension) : undefined;
}

/** @param {string} text */
const guessLanguage = (text) => /** @type {Extension} */ (Object.entries(languages).find(([, { sign }]) => sign.test(text))?.[0]);

/** A route takes no more than this many bytes. */
export const longestSource = 128 << 10;

/** Whether a text both reads and prints, as only a program does. @param {string} text */
export const isWholeProgram = (text) => /\binput\(|stdin|open\(0|readFileSync|scanf|\bcin\b|System\.in|readLine/i.test(text) && /print|console\.log|\bcout\b|stdout|write/i.test(text);

/**
 * A visitor's program, as My work keeps it.
 * @typedef {object} Program
 * @property {string} source
 * @property {string} fileName Of the file that it came from, if it did.
 * @property {string} game The problem, if the visitor chose one.
 * @property {Extension | ''} language Likewise.
 */

/** @type {import('../../core/work.js').Format<Program>} */
export const programFormat = {
  read({ source, fileName = '', game = '', language = '' }) {
    if ([source, fileName, game].some((part) => typeof part !== 'string')) throw new Error('no program');
    return { source, fileName, game, language: Object.hasOwn(languages, language) ? language : '' };
  },
  write: (program) => program,
};

/** @param {Program} program */
export const languageOf = ({ source, fileName, language }) => language || (extensionOf(fileName) ?? guessLanguage(source));

/** @param {Program} program */
export const nameOf = (program) => (extensionOf(program.fileName) === languageOf(program) ? program.fileName : `solution.${languageOf(program)}`);

/** What a check of a program depends on. @param {Program} program */
export const questionOf = (program) => ({ source: program.source, options: { name: nameOf(program), game: program.game } });

/** @param {unknown} data */
export function summarizeProgram(data) {
  const program = programFormat.read(data);
  return { title: nameOf(program), note: program.source.trim().split('\n', 1)[0].slice(0, 80), icon: 'code' };
}

/** Another program never takes the place of the one that is open. @param {string} text @param {CheckReport} [report] */
export function openProgram(text, fileName = '', game = '', report = undefined) {
  const source = text.replace(/\r\n?/g, '\n');
  const same = list('check').find(({ data }) => data?.source === source && data.fileName === fileName);
  const id = same?.id ?? newId();
  const program = programFormat.read(same?.data ?? { source, fileName, game });
  if (!same) save(id, 'check', program);
  go('#/check', report ? { id, report: { of: JSON.stringify(questionOf(program)), report } } : { id });
}

/** Opens a report of "tilefall check --html", and returns whether the text was one. Only its data is read. @param {string} text */
export function openReport(text) {
  try {
    const report = JSON.parse(/^<!doctype html>.*?<script type="application\/json" id="tilefall-check">(.*?)<\/script>/s.exec(text)?.[1] ?? '');
    const isWorded = ['en', 'ko', 'ja'].every((language) => {
      const { blocks, warnings, replay } = report.words[language];
      return [...blocks.map((/** @type {any} */ block) => block.text), blocks[0].text, replay.step].every((part) => typeof part === 'string') && warnings.every(Boolean);
    });
    if (report.version !== 1 || !isWorded || typeof (report.input ?? '') !== 'string') return false;
    openProgram(report.source, report.file, report.game ?? '', report);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} game Empty if the command is to find it. @param {string} fileName */
export function commandFor(game, fileName) {
  const path = fileName.replace(/^-/, './-');
  // Double quotes suit every shell, Windows's too, unless they would expand something.
  const quoted = /["$`\\!%]/.test(path) ? `'${path.replaceAll("'", "'\\''")}'` : `"${path}"`;
  return ['tilefall check', game, /^[\p{L}\p{N}_./+-]+$/u.test(path) ? path : quoted].filter(Boolean).join(' ');
}

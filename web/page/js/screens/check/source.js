// A solution's source: reading it from a file, telling its language, and the command that checks it.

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
export const guessLanguage = (text) => /** @type {Extension} */ (Object.entries(languages).find(([, { sign }]) => sign.test(text))?.[0]);

/** A route takes no more than this many bytes. */
export const longestSource = 128 << 10;

/** Reads UTF-8, or UTF-16 by its mark. Null if it is no text. @param {File} file */
export async function readSource(file) {
  const reader = new FileReader();
  await new Promise((onloadend) => Object.assign(reader, { onloadend }).readAsText(file));
  return typeof reader.result === 'string' && !reader.result.includes('\0') ? reader.result : null;
}

/** @param {string} game Empty if the command is to find it. @param {string} fileName */
export function commandFor(game, fileName) {
  const path = fileName.replace(/^-/, './-');
  // Double quotes suit every shell, Windows's too, unless they would expand something.
  const quoted = /["$`\\!%]/.test(path) ? `'${path.replaceAll("'", "'\\''")}'` : `"${path}"`;
  return ['tilefall check', game, /^[\p{L}\p{N}_./+-]+$/u.test(path) ? path : quoted].filter(Boolean).join(' ');
}

// The ways in which Node prints: console, process.stdout and fs.

/** @import { Terminal } from '../protocol.js' */

/** Shows a value much as Node does. A number, which is all that an answer can be, is exact.
 * @param {unknown} value @returns {string} */
function inspect(value, depth = 0) {
  if (typeof value === 'string') return depth > 0 ? `'${value}'` : value;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return `[Function: ${value.name}]`;
  if (typeof value !== 'object' || value === null || value instanceof Error) return Object.is(value, -0) ? '-0' : String(value);
  const list = Symbol.iterator in value;
  if (depth > 2) return list ? '[Array]' : '[Object]';
  const members = list
    ? Array.from(/** @type {unknown[]} */ (value), (member) => inspect(member, depth + 1))
    : Object.entries(value).map(([key, member]) => `${key}: ${inspect(member, depth + 1)}`);
  const inside = members.length > 0 ? ` ${members.join(', ')} ` : '';
  return list ? `[${inside}]` : `{${inside}}`;
}

/** @param {unknown[]} values */
function format(...values) {
  const [first, ...rest] = values;
  if (typeof first !== 'string' || rest.length === 0) return values.map((value) => inspect(value)).join(' ');
  const filled = first.replace(/%[sdifoO%]/g, (mark) => {
    if (mark === '%%' || rest.length === 0) return mark === '%%' ? '%' : mark;
    const value = rest.shift();
    return inspect(mark === '%i' ? Math.trunc(Number(value)) : value);
  });
  return [filled, ...rest.map((value) => inspect(value))].join(' ');
}

/** @param {Terminal} terminal */
export function outputs(terminal) {
  /** @param {1 | 2} fd */
  const stream = (fd) => ({
    fd,
    write(/** @type {unknown} */ text) {
      if (typeof text !== 'string' && !(text instanceof Uint8Array)) {
        throw new TypeError(`The "chunk" argument must be of type string or an instance of Buffer or Uint8Array. Received type ${typeof text}`);
      }
      terminal.write(fd, typeof text === 'string' ? text : new TextDecoder().decode(text));
      return true;
    },
  });
  const [stdout, stderr] = [stream(1), stream(2)];
  const log = (/** @type {unknown[]} */ ...values) => terminal.write(1, `${format(...values)}\n`);
  const error = (/** @type {unknown[]} */ ...values) => terminal.write(2, `${format(...values)}\n`);
  const console = { log, info: log, debug: log, dir: log, table: log, error, warn: error, trace: error, assert() {}, time() {}, timeEnd: log };
  /** What is written to any other file is dropped. @param {unknown} to @param {unknown} text */
  const writeSync = (to, text) => {
    if (to === 1 || to === '/dev/stdout') stdout.write(text);
    else if (to === 2 || to === '/dev/stderr') stderr.write(text);
    return String(text).length;
  };
  return { console, stdout, stderr, writing: { writeSync, writeFileSync: writeSync, appendFileSync: writeSync }, util: { format, inspect } };
}

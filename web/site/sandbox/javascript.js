// JavaScript, with as much of Node as solutions use. Each run gets a new
// "process", and the globals that it leaves are removed.

/** @import { Prepare, Run, Terminal } from '../protocol.js' */
/** @typedef {(task: () => void, milliseconds?: number) => number} Later */

const { setTimeout: realTimeout, clearTimeout: realClear, importScripts: load } = self;

/** Thrown to unwind a solution that has ended. */
const ended = Symbol('ended');

/** Modules that the judge's Node has, and that are not imitated here. */
const nodeOnly = /^(buffer|child_process|cluster|constants|crypto|dns|http|https|module|net|querystring|stream|string_decoder|timers|tty|url|v8|vm|worker_threads|zlib)\b/;

/** @type {Prepare} */
export async function prepare(modules) {
  let compiled = { source: /** @type {string | null} */ (null), address: '' };
  /** @type {Function} */
  let program = () => {};
  /** @type {(error: unknown, line?: number) => void} */
  let uncaught = () => {};
  addEventListener('error', (event) => {
    event.preventDefault();
    uncaught(event.error ?? event.message, event.filename === compiled.address ? event.lineno : undefined);
  });
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    uncaught(event.reason);
  });
  const pristine = new Set(Reflect.ownKeys(self));

  return (run, terminal) => {
    for (const name of Reflect.ownKeys(self)) if (!pristine.has(name)) Reflect.deleteProperty(self, name);
    let syntax = run.source !== compiled.source;
    if (syntax) compiled = { source: run.source, address: URL.createObjectURL(new Blob([wrap(run.source)], { type: 'text/javascript' })) };
    const loop = eventLoop(terminal);
    /** @param {unknown} error @param {number} [line] */
    const fail = (error, line) => {
      if (error === ended) return;
      terminal.write(2, describe(syntax ? unwrapped(error, line, run.source) : error, line, run, compiled.address));
      loop.end(syntax ? 'syntax' : 'exit', 1);
    };
    uncaught = fail;
    const { require, globals } = node(modules, run, terminal, loop);
    // Only an error that nobody catches tells the line of a syntax error.
    loop.later(() => {
      if (syntax) {
        Object.assign(self, { define: (/** @type {typeof program} */ made) => { program = made; } });
        load(compiled.address);
        Reflect.deleteProperty(self, 'define');
        syntax = false;
      }
      Object.assign(self, globals);
      const module = { exports: {} };
      Promise.resolve(program.call(module.exports, module.exports, Object.assign(require, { main: module }), module, run.name, '.')).catch(fail);
    });
  };
}

/** Makes a function of a source, as Node does, with every line in its place. @param {string} source */
function wrap(source) {
  const imports = /^[ \t]*import\s+(?:\*\s*as\s+)?([\w$]+)?\s*,?\s*(\{[^}]*\})?\s*from\s*(['"][^'"]+['"]);?/gm;
  const body = source.replace(/^#!/, '//').replace(imports, (whole, name, members, from) => {
    const names = [name, members?.replace(/\s+as\s+/g, ': ').replaceAll('\n', ' ')].filter(Boolean);
    return `var ${names.map((bound) => `${bound} = $require(${from})`).join(', ')};${whole.replace(/[^\n]/g, '')}`;
  });
  if (!imports.test(source)) return `define(function (exports, require, module, __filename, __dirname) {${body}\n})`;
  return `define(async function ($exports, $require) {'use strict';${body}\n})`;
}

/** A bracket too few or too many is paired with one of wrap's own, and the browser then blames that.
 * @param {unknown} error @param {number | undefined} line @param {string} source */
function unwrapped(error, line = 0, source) {
  try {
    Function(`{${source}`);
    return "SyntaxError: Unexpected token '}', which closes nothing";
  } catch {
    return line > source.split('\n').length ? 'SyntaxError: Unexpected end of input: a bracket is never closed' : error;
  }
}

/** Words an error as Node does, with only the solution's own lines.
 * @param {unknown} error @param {number | undefined} line @param {Run} run @param {string} address */
function describe(error, line, { name, source }, address) {
  const lines = source.trimEnd().split('\n');
  const stack = error instanceof Error ? String(error.stack).split('\n') : [];
  const places = stack.filter((frame) => frame.includes(address)).map((frame) => Number.parseInt(frame.split(`${address}:`)[1], 10));
  const at = Math.min(line ?? places[0] ?? 0, lines.length);
  const heading = at ? [`${name}:${at}`, lines[at - 1], ''] : [];
  const message = String(error).replace(/Failed to execute 'importScripts' on '\w+': /, '');
  return [...heading, message, ...places.slice(0, 10).map((number) => `    at ${name}:${number}`), ''].join('\n');
}

/** Ends the run once nothing is left to happen, as Node's loop does. @param {Terminal} terminal */
function eventLoop(terminal) {
  /** Timers by their positive ids, and tasks for the next turn by negative ones. @type {Map<number, () => void>} */
  const pending = new Map();
  /** @type {(() => void)[]} */
  const atExit = [];
  const { port1: turns, port2: nextTurn } = new MessageChannel(); // unlike a timer, it has no least delay
  let [tasks, quiet] = [0, 0];
  const loop = {
    exitCode: 0,
    atExit,
    /** @type {Later} */
    later(task, milliseconds = 0) {
      const id = milliseconds > 1 ? realTimeout(() => perform(id), milliseconds) : --tasks;
      pending.set(id, task);
      if (id < 0) nextTurn.postMessage(id);
      return id;
    },
    /** @param {number} id */
    cancel(id) {
      pending.delete(id);
      realClear(id);
      quiet = 0;
      nextTurn.postMessage(0); // to see whether that was the last
    },
    /** @type {Terminal['end']} */
    end(ending, exitCode) {
      terminal.end(ending, exitCode);
      [...pending.keys()].forEach(loop.cancel);
      turns.close();
    },
    /** @param {number} [code] */
    exit(code) {
      for (const listener of atExit.splice(0)) listener();
      loop.end('exit', Number(code ?? loop.exitCode) & 255);
    },
  };
  /** @param {number} id */
  function perform(id) {
    const task = pending.get(id);
    loop.cancel(id);
    task?.();
  }
  turns.onmessage = ({ data: id }) => {
    if (id) perform(id);
    // The browser reports a promise that nobody caught in a task of its own, so let that pass first.
    else if (pending.size === 0 && quiet++ === 0) realTimeout(() => pending.size === 0 && loop.exit());
  };
  return loop;
}

/** @param {Record<string, any>} modules @param {Run} run @param {Terminal} terminal @param {ReturnType<typeof eventLoop>} loop */
function node({ input, output }, run, terminal, loop) {
  const { console, stdout, stderr, writing, util } = /** @type {typeof import('./node-output.js')} */ (output).outputs(terminal);
  const { stdin, reading, readline, events, Buffer } = /** @type {typeof import('./node-input.js')} */ (input).inputs(run, loop.later, stdout.write);
  const nanoseconds = () => Math.round(performance.now() * 1e6);
  const process = {
    stdin, stdout, stderr, platform: 'linux', argv: ['node', run.name], execArgv: [], env: {}, cwd: () => '.',
    nextTick: (/** @type {Function} */ task, /** @type {unknown[]} */ ...rest) => queueMicrotask(() => task(...rest)),
    hrtime: Object.assign(() => [Math.floor(nanoseconds() / 1e9), nanoseconds() % 1e9], { bigint: () => BigInt(nanoseconds()) }),
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
    on: (/** @type {string} */ name, /** @type {() => void} */ listener) => (name === 'exit' && loop.atExit.push(listener), process),
    exit(/** @type {number} */ code) {
      loop.exit(code);
      throw ended;
    },
    set exitCode(/** @type {number} */ code) { loop.exitCode = code; },
  };
  const join = (/** @type {string[]} */ ...parts) => parts.join('/');
  const assert = (/** @type {unknown} */ holds, message = 'The expression evaluated to a falsy value') => {
    if (!holds) throw Object.assign(new Error(message), { name: 'AssertionError' });
  };
  /** @type {Record<string, unknown>} */
  const known = {
    fs: { ...reading, ...writing }, 'fs/promises': reading.promises, readline, 'readline/promises': readline, events,
    process, console, util, path: { join, resolve: join, sep: '/' }, os: { EOL: '\n' }, perf_hooks: { performance }, assert: Object.assign(assert, { ok: assert }),
  };
  /** @param {string} wanted */
  const require = (wanted) => {
    const name = wanted.replace(/^node:/, '');
    if (Object.hasOwn(known, name)) return known[name];
    if (!nodeOnly.test(name)) throw new Error(`Cannot find module '${wanted}'`);
    // Editors add such lines by themselves, so only a use counts.
    const refuse = () => {
      terminal.write(2, name);
      loop.end('unsupported');
      throw ended;
    };
    /** @type {object} */
    const absent = new Proxy(function unusable() {}, { get: (_, key) => (typeof key === 'symbol' ? refuse() : absent), apply: refuse, construct: refuse });
    return absent;
  };
  /** @param {Function} task @param {number} [milliseconds] @param {unknown[]} rest */
  const setTimeout = (task, milliseconds, ...rest) => loop.later(() => task(...rest), milliseconds);
  const setImmediate = (/** @type {Function} */ task, /** @type {unknown[]} */ ...rest) => setTimeout(task, 0, ...rest);
  return { require, globals: { process, console, Buffer, global: self, setTimeout, setImmediate, clearTimeout: loop.cancel, clearImmediate: loop.cancel } };
}

// Where a visitor's solution runs: in a worker, inside a hidden frame.
//
// The frame is sandboxed without "allow-same-origin", so it has an origin of its
// own that owns no storage. Its policy forbids every request, and the worker
// inherits both. The worker can't navigate or open windows, as a frame could.

import { reach } from '../screens/check/runtime.js';
import { pythonFolder } from './built.js';
import { fetchFile, fetchText, once, pageFolder } from './files.js';

/** @import { Ending, Outcome, Run, Supplies } from '../../protocol.js' */

const policy = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

/** How long a runtime may take to start once its files are here, in milliseconds. */
const startTime = 120_000;
const tick = 100;

/** @type {Ending[]} */
const endings = ['exit', 'output', 'syntax', 'unsupported', 'broken'];

const scripts = once(() => fetchAll(fetchText, { frame: 'sandbox/frame.js', worker: 'sandbox/worker.js' }));

/** @type {Record<string, () => Promise<Supplies>>} */
const supplies = {
  javascript: once(async () => ({
    modules: await fetchAll(fetchText, { runtime: 'sandbox/javascript.js', input: 'sandbox/node-input.js', output: 'sandbox/node-output.js' }),
    files: {},
  })),
  python: once(async () => {
    const pyodide = `../${pythonFolder}`;
    const isKept = await globalThis.caches?.match(new URL(`${pyodide}/pyodide.asm.wasm.gz`, pageFolder)).catch(() => null);
    if (!isKept) reach('downloading');
    const [modules, files] = await Promise.all([
      fetchAll(fetchText, { runtime: 'sandbox/python.js', loader: `${pyodide}/pyodide.mjs.gz`, glue: `${pyodide}/pyodide.asm.mjs.gz` }),
      fetchAll(fetchFile, {
        'run.py': 'sandbox/run.py',
        ...Object.fromEntries(['pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'].map((name) => [name, `${pyodide}/${name}.gz`])),
      }),
    ]);
    return { modules, files };
  }),
};

/** @template T @param {(path: string) => Promise<T>} get @param {Record<string, string>} paths @returns {Promise<Record<string, T>>} */
async function fetchAll(get, paths) {
  return Object.fromEntries(await Promise.all(Object.entries(paths).map(async ([key, path]) => [key, await get(path)])));
}

/** @param {Ending} ending @returns {Outcome} */
export const bare = (ending, stderr = '') => ({ ending, stdout: '', stderr, exitCode: 0 });

/** Counts ticks, which leaves out any time for which the device slept.
 * @param {number} milliseconds @param {Ending} late @param {(resolve: (outcome: Outcome) => void) => void} listen @returns {Promise<Outcome>} */
export function within(milliseconds, late, listen) {
  let [left, timer] = [milliseconds, 0];
  return new Promise((resolve) => {
    timer = setInterval(() => (left -= tick) <= 0 && resolve(bare(late)), tick);
    listen(resolve);
  }).finally(() => clearInterval(timer));
}

export class Sandbox {
  alive = true;
  #frame = Object.assign(document.createElement('iframe'), { sandbox: 'allow-scripts', hidden: true });
  #channel = new MessageChannel();
  #started;

  /** @param {Run['language']} language */
  constructor(language) {
    this.#started = this.#start(language).catch((error) => bare('broken', String(error)));
  }

  /** @param {Run['language']} language */
  async #start(language) {
    const [{ frame, worker }, given] = await Promise.all([scripts(), supplies[language]()]);
    if (!this.alive) return bare('broken');
    reach('starting');
    this.#frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}"><script>${frame}</script>`;
    this.#frame.addEventListener('load', () => this.#frame.contentWindow?.postMessage({ worker, given }, '*', [this.#channel.port2]), { once: true });
    document.body.append(this.#frame);
    return this.#outcome(startTime, 'broken');
  }

  /** @param {Run} run @returns {Promise<Outcome>} */
  async run(run) {
    let outcome = await this.#started;
    if (outcome.ending === 'exit') {
      reach('running');
      this.#channel.port1.postMessage(run);
      outcome = await this.#outcome(run.milliseconds, 'time');
    }
    // After a crash, the runtime may be in no state for another run.
    if (outcome.ending !== 'exit' || outcome.exitCode < 0) this.kill();
    return { ...outcome, exitCode: Math.abs(outcome.exitCode) };
  }

  /** The solution can tamper with whatever its worker says, so only plain values pass.
   * @param {number} milliseconds @param {Ending} late @returns {Promise<Outcome>} */
  #outcome(milliseconds, late) {
    return within(milliseconds, late, (resolve) => {
      this.#channel.port1.onmessage = ({ data }) => {
        const { ending, stdout, stderr, exitCode } = Object(data);
        const plain = endings.includes(ending) && typeof stdout === 'string' && typeof stderr === 'string' && Number.isInteger(exitCode);
        resolve(plain ? { ending, stdout, stderr, exitCode } : bare('broken'));
      };
    });
  }

  /** A worker ends with the frame that made it. */
  kill() {
    this.alive = false;
    this.#channel.port1.close();
    this.#frame.remove();
  }
}

// The worker that runs what the compiler built. Such a module can reach nothing but the few files that it is given here.

// @ts-expect-error The site's build puts this package here.
import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from './wasi/index.js';

/** @import { Outcome, Run } from '../protocol.js' */

const tooMuchOutput = new Error('output');

onmessage = (/** @type {MessageEvent<{ run: Run, module: WebAssembly.Module }>} */ { data: { run, module } }) => {
  /** @type {Outcome} */
  const outcome = { ending: 'exit', stdout: '', stderr: '', exitCode: 0 };
  /** @param {'stdout' | 'stderr'} stream */
  const output = (stream, decoder = new TextDecoder()) => new ConsoleStdout((/** @type {Uint8Array} */ bytes) => {
    if (outcome[stream].length <= run.outputBytes) outcome[stream] += decoder.decode(bytes, { stream: true });
    if (outcome.stdout.length > run.outputBytes) throw tooMuchOutput;
  });
  const input = () => new File(new TextEncoder().encode(run.input));
  const root = new Map();
  for (const path of ['dev/stdin', ...run.files]) {
    const parts = path.split('/');
    const parent = parts.slice(0, -1).reduce((folder, part) => (folder.get(part) ?? folder.set(part, new Directory(new Map())).get(part)).contents, root);
    parent.set(parts.at(-1), input());
  }
  const wasi = new WASI([run.name], [], [new OpenFile(input()), output('stdout'), output('stderr'), new PreopenDirectory('/', root)], { debug: false });
  const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport });
  try {
    outcome.exitCode = wasi.start(instance);
  } catch (error) {
    const isFull = /** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer.byteLength > run.memoryBytes / 2;
    if (error === tooMuchOutput) outcome.ending = 'output';
    else if (isFull) outcome.ending = 'memory';
    else outcome.ending = error instanceof WebAssembly.RuntimeError ? 'trap' : 'stack';
  }
  postMessage(outcome);
};

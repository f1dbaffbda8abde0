// Python, by Pyodide. It starts once, and run.py makes each run look like a new process.

/** @import { Prepare, Terminal } from '../protocol.js' */

/** @type {Prepare} */
export async function prepare({ loader, glue }, files) {
  const text = (/** @type {string} */ name) => new TextDecoder().decode(files[name]);
  // Pyodide asks for its files by address, and nothing here can be fetched.
  self.fetch = async (address) => {
    const file = files[String(address).replace('file:///', '')];
    if (!file) throw new TypeError('Failed to fetch');
    return new Response(file, { headers: { 'Content-Type': 'application/wasm' } });
  };
  const pyodide = await loader.loadPyodide({ indexURL: 'file:///', createPyodideModule: glue.default, lockFileContents: text('pyodide-lock.json') });

  /** @type {Terminal | null} */
  let terminal = null;
  for (const [descriptor, set] of /** @type {const} */ ([[1, 'setStdout'], [2, 'setStderr']])) {
    const decoder = new TextDecoder();
    pyodide[set]({
      write(/** @type {Uint8Array} */ bytes) {
        terminal?.write(descriptor, decoder.decode(bytes, { stream: true }));
        return bytes.length;
      },
    });
  }
  const execute = pyodide.runPython(`${text('run.py')}\nexecute`, { globals: pyodide.toPy({}), filename: '<tilefall>' });
  const memory = limitMemory();

  return (run, given) => {
    terminal = given;
    memory.limit = run.memoryBytes;
    try {
      const [ending, exitCode] = JSON.parse(execute(JSON.stringify(run)));
      terminal.end(ending, exitCode);
    } catch (error) {
      // Python itself has crashed, as when its calls fill the browser's stack.
      terminal.write(2, String(error));
      terminal.end('exit', -1);
    }
  };
}

/** Python raises MemoryError when its memory can't grow, which spares a phone. */
function limitMemory() {
  const memory = { limit: Infinity };
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function growWithinLimit(/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 65536 > memory.limit) throw new RangeError('out of memory');
    return grow.call(this, pages);
  };
  return memory;
}

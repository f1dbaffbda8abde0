// The sandbox's worker. It starts a language's runtime from the supplies in its
// first message, and then answers each Run on the port with an Outcome.

/** @import { Prepare, Run, Supplies, Terminal } from '../protocol.js' */

addEventListener('message', async ({ data, ports: [port] }) => {
  const mostErrors = 1 << 16;

  /** @param {number} outputBytes @returns {Terminal} */
  function openTerminal(outputBytes) {
    let [stdout, stderr, open] = ['', '', true];
    /** @type {Terminal['end']} */
    const end = (ending, exitCode = 0) => {
      if (open) port.postMessage({ ending, stdout: stdout.slice(0, outputBytes), stderr: stderr.slice(-mostErrors), exitCode });
      open = false;
    };
    /** @type {Terminal['write']} */
    const write = (descriptor, text) => {
      if (!open) return;
      if (descriptor === 1) stdout += text;
      else stderr = (stderr.length > 2 * mostErrors ? stderr.slice(-mostErrors) : stderr) + text;
      if (stdout.length > outputBytes) end('output');
    };
    return { write, end };
  }

  const start = openTerminal(0);
  try {
    const { modules: texts, files } = /** @type {Supplies} */ (data);
    /** @type {Record<string, any>} */
    const modules = {};
    // Pyodide refuses a worker in which importScripts works, and needs nothing else that this one lacks.
    if (texts.loader) Object.assign(self, { importScripts: undefined });
    for (const [name, text] of Object.entries(texts)) modules[name] = await import(URL.createObjectURL(new Blob([text], { type: 'text/javascript' })));
    const execute = await /** @type {Prepare} */ (modules.runtime.prepare)(modules, files);
    port.onmessage = (/** @type {MessageEvent<Run>} */ { data: run }) => execute(run, openTerminal(run.outputBytes));
    start.end('exit');
  } catch (error) {
    start.write(2, String(error));
    start.end('broken');
  }
}, { once: true });

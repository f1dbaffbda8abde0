// A worker that runs one of the programs of internal/front/worker. Its first message is
// the compiled program, and every later one is a request.

/** @import { EngineReply, EngineRequest } from '../protocol.js' */

importScripts('go.js');

/** @param {EngineReply} reply */
const tell = (reply) => postMessage(reply);

/** @param {unknown} error */
const crash = (error) => tell({ kind: 'crash', message: String(error) });

/** @param {WebAssembly.Module} module */
async function start(module) {
  const go = new Go();
  go.exit = (code) => crash(`the program ended with code ${code}`);
  const instance = await WebAssembly.instantiate(module, go.importObject);
  go.run(instance).catch(crash); // it defines "answer" before it first waits
  return /** @type {WebAssembly.Memory} */ (instance.exports.mem);
}

/** @param {EngineRequest} request @param {WebAssembly.Memory} memory */
function serve(request, memory) {
  tell({ kind: 'begun' });
  answer(request, {
    head: (status, type) => tell({ kind: 'head', status, type }),
    data: (bytes) => tell({ kind: 'data', bytes }),
    end: () => tell({ kind: 'end', memory: memory.buffer.byteLength }),
  });
}

onmessage = ({ data: module }) => {
  const started = start(module);
  onmessage = ({ data }) => started.then((memory) => serve(data, memory)).catch(crash);
};

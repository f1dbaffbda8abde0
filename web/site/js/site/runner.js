// Runs a visitor's solution for the checker, and kills it at the time limit.

import { reach } from '../screens/check/runtime.js';
import { Native } from './native.js';
import { Sandbox } from './sandbox.js';

/** @import { EngineRequest, Run } from '../../protocol.js' */
/** @import { Engine } from './engine.js' */

/** Sends a check to its engine, and does the runs that it asks for until its answer ends.
 * @param {Engine} engine @param {EngineRequest} request @param {AbortSignal} signal */
export async function withRunner(engine, request, signal) {
  reach('starting');
  const { port1: port, port2: runner } = new MessageChannel();
  /** @type {Sandbox | Native | null} */
  let sandbox = null;
  /** @param {MessageEvent<Run>} event */
  port.onmessage = async ({ data: run }) => {
    if (!sandbox?.alive) sandbox = run.flags ? new Native() : new Sandbox(run.language);
    port.postMessage(await sandbox.run(run));
  };
  const close = () => {
    port.onmessage = null;
    port.close();
    sandbox?.kill();
  };
  try {
    const response = await engine.send({ ...request, runner }, signal);
    response.clone().arrayBuffer().then(close, close);
    return response;
  } catch (error) {
    close();
    throw error;
  }
}

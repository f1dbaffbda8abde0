// Builds and runs C and C++, each in a worker of its own, so that ending a run does not unload the compiler.

import { reach } from '../screens/check/runtime.js';
import { pageFolder } from './files.js';
import { bare, within } from './sandbox.js';

/** @import { Outcome, Run } from '../../protocol.js' */

/** @param {string} name */
const start = (name) => new Worker(new URL(`native/${name}.js`, pageFolder), { type: 'module' });

export class Native {
  alive = true;
  #compiler = start('compiler');
  /** @type {Worker | null} */
  #program = null;
  /** By flags and source. @type {Map<string, WebAssembly.Module>} */
  #built = new Map();

  /** @param {Run} run @returns {Promise<Outcome>} */
  async run(run) {
    const module = this.#built.get(run.flags + run.source) ?? await this.#build(run);
    if (!(module instanceof WebAssembly.Module)) return module;
    this.#built.set(run.flags + run.source, module);
    if (run.milliseconds === 0 || !this.alive) return bare('exit');
    reach('running');
    // The worker's own start must not count as the run's time.
    const allowed = run.milliseconds * (this.#program ? 1 : 3);
    const program = this.#program ??= start('program');
    program.postMessage({ run, module });
    const outcome = await within(allowed, 'time', (resolve) => {
      program.onmessage = ({ data }) => resolve(data);
      program.onerror = () => resolve(bare('broken'));
    });
    if (outcome.ending === 'time') {
      program.terminate();
      this.#program = null;
    }
    return outcome;
  }

  /** @param {Run} run @returns {Promise<WebAssembly.Module | Outcome>} */
  #build(run) {
    this.#compiler.postMessage(run);
    return new Promise((resolve) => {
      this.#compiler.onerror = () => resolve(bare('broken'));
      this.#compiler.onmessage = ({ data }) => {
        if (data.total) reach('downloading', data);
        else if (data.building) reach('building');
        else resolve(data.module ?? bare(data.ending, data.stderr));
      };
    });
  }

  kill() {
    this.alive = false;
    this.#compiler.terminate();
    this.#program?.terminate();
  }
}

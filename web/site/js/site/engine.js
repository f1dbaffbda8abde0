// One WebAssembly program, and the workers that run it. A worker takes one
// request at a time and can't be interrupted, so a request that would wait long
// gets another worker, and stopping a request kills its worker.

import { fetchFile, once, pageFolder } from './files.js';

/** @import { EngineReply, EngineRequest } from '../../protocol.js' */
/** @typedef {{ request: EngineRequest, signal: AbortSignal, hear: (reply: EngineReply) => void }} Job */

/** How long a request may hold up the next, or go on after it was stopped, in milliseconds. Most take far less. */
const patience = 150;

/** A worker never gives memory back, so one that has grown past this many bytes is replaced. */
const mostMemory = 96 << 20;
const mostWorkers = 8;
const mostIdle = 2;

export class Engine {
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Worker[]} */
  #idle = [];
  #workers = 0;
  /** Workers that should be free in a moment. */
  #quick = 0;

  /** @param {string} name A program of internal/front/worker. */
  constructor(name) {
    this.load = once(async () => WebAssembly.compile(await fetchFile(`worker/${name}.wasm.gz`)));
  }

  /** Behaves as fetch does. @param {EngineRequest} request @param {AbortSignal} signal @returns {Promise<Response>} */
  send(request, signal) {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      /** @type {ReadableStreamDefaultController<Uint8Array> | null} */
      let body = null;
      const stream = new ReadableStream({ start: (controller) => { body = controller; }, cancel: () => { body = null; } });
      /** @param {unknown} error */
      const fail = (error) => {
        reject(error);
        body?.error(error);
        body = null;
      };
      /** @param {EngineReply} reply */
      const hear = (reply) => {
        if (reply.kind === 'head') resolve(new Response(stream, { status: reply.status, headers: { 'Content-Type': reply.type } }));
        else if (reply.kind === 'data') body?.enqueue(reply.bytes);
        else if (reply.kind === 'end') body?.close();
        else if (reply.kind === 'crash') fail(new Error(reply.message));
      };
      signal.addEventListener('abort', () => fail(signal.reason), { once: true });
      this.load().then((module) => {
        this.#waiting.push({ request, signal, hear });
        this.#dispatch(module);
      }, fail);
    });
  }

  /** @param {WebAssembly.Module} module */
  #dispatch(module) {
    this.#waiting = this.#waiting.filter(({ signal }) => !signal.aborted);
    while (this.#idle.length > 0 || (this.#quick === 0 && this.#workers < mostWorkers)) {
      const job = this.#waiting.shift();
      if (!job) return;
      this.#run(this.#idle.pop() ?? this.#spawn(module), job, () => this.#dispatch(module));
    }
  }

  /** @param {WebAssembly.Module} module */
  #spawn(module) {
    const worker = new Worker(new URL('worker/engine.js', pageFolder));
    worker.postMessage(module);
    this.#workers++;
    return worker;
  }

  /** @param {Worker} worker @param {Job} job @param {() => void} next */
  #run(worker, { request, signal, hear }, next) {
    const running = new AbortController();
    let slow = false;
    let timer = 0;
    /** @param {boolean} reusable */
    const finish = (reusable) => {
      running.abort();
      clearTimeout(timer);
      if (!slow) this.#quick--;
      if (reusable && this.#idle.length < mostIdle) {
        this.#idle.push(worker);
      } else {
        worker.terminate();
        this.#workers--;
      }
      next();
    };
    const turnSlow = () => {
      slow = true;
      this.#quick--;
      if (signal.aborted) finish(false);
      else next();
    };
    /** @param {EngineReply} reply */
    const heard = (reply) => {
      hear(reply);
      if (reply.kind === 'begun') timer = setTimeout(turnSlow, patience); // starting a worker is slow, and not the request's doing
      else if (reply.kind === 'end' || reply.kind === 'crash') finish(reply.kind === 'end' && reply.memory < mostMemory);
    };
    this.#quick++;
    worker.addEventListener('message', ({ data }) => heard(data), running);
    worker.addEventListener('error', ({ message }) => heard({ kind: 'crash', message: message ?? 'the worker did not start' }), running);
    signal.addEventListener('abort', () => slow && finish(false), running);
    worker.postMessage(request, request.runner ? [request.runner] : []);
  }
}

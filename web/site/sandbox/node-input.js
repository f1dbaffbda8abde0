// The ways in which Node reads standard input: fs, process.stdin and readline.

/** @import { Run } from '../protocol.js' */
/** @import { Later } from './javascript.js' */

class Buffer extends Uint8Array {
  /** @param {number} size */
  static alloc = (size) => new Buffer(size);
  static allocUnsafe = Buffer.alloc;
  /** @param {any} value */
  static from = (value) => new Buffer(typeof value === 'string' ? new TextEncoder().encode(value) : value);
  /** @param {Uint8Array[]} parts */
  static concat = (parts) => new Buffer(parts.flatMap((part) => [...part]));

  toString(encoding = 'utf8', start = 0, end = this.length) {
    return new TextDecoder(encoding === 'binary' ? 'latin1' : encoding).decode(this.subarray(start, end));
  }
}

class Emitter {
  /** @type {{ name: string, listener: Function, once?: boolean }[]} */
  #listeners = [];

  /** @param {string} name @param {Function} listener */
  on(name, listener, once = false) {
    this.#listeners.push({ name, listener, once });
    return this;
  }

  addListener = this.on;
  /** @param {string} name @param {Function} listener */
  once = (name, listener) => this.on(name, listener, true);

  /** @param {string} name @param {Function} [listener] */
  off(name, listener) {
    this.#listeners = this.#listeners.filter((held) => held.name !== name || (listener && held.listener !== listener));
    return this;
  }

  removeListener = this.off;
  removeAllListeners = this.off;

  /** @param {string} name @param {unknown[]} values */
  emit(name, ...values) {
    const called = this.#listeners.filter((held) => held.name === name);
    this.#listeners = this.#listeners.filter((held) => !(held.once && held.name === name));
    for (const { listener } of called) listener.apply(this, values);
    return called.length > 0;
  }
}

/** All of a text comes as one piece, in the turn after something first listens. */
class Stream extends Emitter {
  fd = 0;
  #take;
  #later;
  #encoded = false;
  #flowing = false;

  /** @param {() => string} take @param {Later} later */
  constructor(take, later) {
    super();
    this.#take = take;
    this.#later = later;
  }

  /** @param {string} name @param {Function} listener */
  on(name, listener, once = false) {
    if (name === 'data' || name === 'readable') this.resume();
    return super.on(name, listener, once);
  }

  resume() {
    if (!this.#flowing) {
      this.#later(() => {
        const piece = this.emit('readable') ? null : this.read();
        if (piece) this.emit('data', piece);
        this.#later(() => ['end', 'close'].forEach((name) => this.emit(name)));
      });
    }
    this.#flowing = true;
    return this;
  }

  pause = () => this;
  setEncoding = () => ((this.#encoded = true), this);

  read() {
    const text = this.#take();
    if (text === '') return null;
    return this.#encoded ? text : Buffer.from(text);
  }

  async* [Symbol.asyncIterator]() {
    const piece = this.read();
    if (piece) yield piece;
  }
}

class Lines extends Emitter {
  /** @type {((line: string) => void) | null} */
  #asking = null;
  #prompt = '> ';
  #closed = false;
  #write;

  /** @param {Stream} input @param {(text: string) => void} write */
  constructor(input, write) {
    super();
    this.#write = write;
    input.on('end', () => this.close()).on('data', (/** @type {unknown} */ piece) => {
      for (const line of String(piece).replace(/\n$/, '').split('\n')) {
        const hear = this.#asking ?? (() => this.emit('line', line));
        this.#asking = null;
        hear(line);
      }
    });
  }

  /** @param {string} text @param {(line: string) => void} [hear] */
  question(text, hear) {
    this.#write(text);
    return new Promise((resolve) => { this.#asking = hear ?? resolve; });
  }

  /** @param {string} text */
  setPrompt = (text) => { this.#prompt = text; };
  prompt = () => this.#write(this.#prompt);
  pause = () => this;
  resume = () => this;

  close() {
    if (this.#closed) return;
    this.#closed = true;
    this.emit('close');
  }

  [Symbol.asyncIterator]() {
    /** @type {string[]} */
    const lines = [];
    const closed = new Promise((resolve) => { this.on('line', (/** @type {string} */ line) => lines.push(line)).once('close', resolve); });
    return (async function* each() {
      await closed;
      yield* lines;
    })();
  }
}

/** @param {Run} run @param {Later} later @param {(text: string) => void} write */
export function inputs({ input, files }, later, write) {
  let unread = input;
  const take = (count = unread.length) => {
    const taken = unread.slice(0, count);
    unread = unread.slice(count);
    return taken;
  };
  const plain = (/** @type {unknown} */ path) => String(path).replace(/^(\.\/+)+/, '');
  const existsSync = (/** @type {unknown} */ path) => ['/dev/stdin', ...files].map(plain).includes(plain(path));
  /** @param {unknown} path */
  const open = (path) => {
    if (!existsSync(path)) throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: 'ENOENT' });
    return 0;
  };
  /** @param {unknown} path @param {string | { encoding?: string }} [how] */
  const readFileSync = (path, how) => {
    const text = path === 0 ? take() : (open(path), input);
    return (typeof how === 'string' ? how : how?.encoding) ? text : Buffer.from(text);
  };
  const reading = {
    existsSync, readFileSync, openSync: open, closeSync() {}, fstatSync: () => ({ size: input.length }),
    /** @param {number} _descriptor @param {Uint8Array} into */
    readSync: (_descriptor, into, offset = 0, length = into.length - offset) => new TextEncoder().encodeInto(take(length), into.subarray(offset)).written,
    /** @param {unknown} path @param {any[]} rest */
    readFile: (path, ...rest) => later(() => rest.pop()(null, readFileSync(path, rest[0]))),
    createReadStream: (/** @type {unknown} */ path) => (open(path), new Stream(take, later)),
    promises: { readFile: async (/** @type {unknown} */ path, /** @type {string} */ how) => readFileSync(path, how) },
  };
  /** @param {any} from @param {unknown} [output] */
  const createInterface = (from, output) => new Lines(from.input ?? from, (from.output ?? output) ? write : () => {});
  const once = (/** @type {Emitter} */ emitter, /** @type {string} */ name) => new Promise((resolve) => { emitter.once(name, (/** @type {unknown[]} */ ...values) => resolve(values)); });
  const events = Object.assign(Emitter, { EventEmitter: Emitter, once });
  return { stdin: new Stream(take, later), reading, readline: { createInterface, promises: { createInterface } }, events, Buffer };
}

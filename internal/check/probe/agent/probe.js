// What the calls that script.go inserts do. The records are described in probe.go.
const $probe = (() => {
  /** The variables of each call that has not returned. @type {Map<string, () => unknown>[]} */
  const frames = [new Map()];
  /** Of each name, the innermost. @type {Map<string, () => unknown>} */
  let visible = new Map();
  /** @type {Map<string, unknown>} */
  const last = new Map();
  const { stdout, exit } = process;
  const { log } = console;
  let [lines, records] = [0, ''];

  const flush = () => {
    stdout.write(records);
    records = '';
  };
  process.on('exit', flush);
  console.log = (...values) => {
    flush();
    log(...values);
  };

  /** @param {unknown} value @param {number} depth @returns {unknown} */
  function plain(value, depth) {
    if (typeof value === 'string') return value.slice(0, 200);
    if (typeof value === 'boolean' || Number.isInteger(value)) return Number(value);
    if (depth > 1 || !(Array.isArray(value) || ArrayBuffer.isView(value))) return null;
    return Array.from(/** @type {unknown[]} */ (value).slice(0, depth ? 16 : 200), (cell) => plain(cell, depth + 1));
  }

  /** Whether `plain` would return the same again, found without a copy. @param {any} value @param {unknown} was @param {number} depth @returns {boolean} */
  function isStill(value, was, depth) {
    if (!Array.isArray(was)) return value === was || plain(value, depth) === was;
    if (typeof value !== 'object' || Math.min(value?.length, depth ? 16 : 200) !== was.length) return false;
    for (let i = 0; i < was.length; i++) if (value[i] !== was[i] && !isStill(value[i], was[i], depth + 1)) return false;
    return true;
  }

  /** @param {string} record */
  function tell(record) {
    visible.forEach((get, name) => {
      if (isStill(get(), last.get(name) ?? null, 0)) return;
      last.set(name, plain(get(), 0));
      records += `\x1eV ${name} ${JSON.stringify(last.get(name))}\n`;
    });
    records += `\x1e${record}\n`;
    if (lines > 30_000 || frames.length > 300) {
      records += '\x1eE\n';
      exit(0);
    }
  }

  return {
    /** @type {unknown} */
    result: undefined,
    /** @param {number} line */
    at(line) {
      lines++;
      tell(`L ${line}`);
    },
    /** @param {string} name @param {() => unknown} get */
    watch(name, get) {
      frames[frames.length - 1].set(name, get);
      visible.set(name, get);
    },
    /** @param {number} line @param {string} name */
    enter(line, name) {
      tell(`C ${line} ${name}`);
      frames.push(new Map());
    },
    leave() {
      tell(typeof plain(this.result, 2) === 'number' ? `R ${Number(this.result)}` : 'R');
      this.result = undefined;
      frames.pop();
      visible = new Map();
      for (const frame of frames) frame.forEach((get, name) => visible.set(name, get));
    },
  };
})();
// A pipe that is full would otherwise lose what is written just before the exit.
process.stdout._handle?.setBlocking?.(true);

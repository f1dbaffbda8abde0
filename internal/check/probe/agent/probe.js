// What the calls that script.go inserts do. The records are described in probe.go.
const $probe = (() => {
  /** The variables of each call that has not returned. @type {Map<string, () => unknown>[]} */
  const frames = [new Map()];
  /** @type {Map<string, string>} */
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

  /** @param {string} record */
  function tell(record) {
    for (const [name, get] of new Map(frames.flatMap((frame) => [...frame]))) {
      const value = JSON.stringify(plain(get(), 0));
      if (value !== (last.get(name) ?? 'null')) records += `\x1eV ${name} ${value}\n`;
      last.set(name, value);
    }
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
    watch: (name, get) => frames[frames.length - 1].set(name, get),
    /** @param {number} line @param {string} name */
    enter(line, name) {
      tell(`C ${line} ${name}`);
      frames.push(new Map());
    },
    leave() {
      tell(typeof plain(this.result, 2) === 'number' ? `R ${Number(this.result)}` : 'R');
      this.result = undefined;
      frames.pop();
    },
  };
})();
// A pipe that is full would otherwise lose what is written just before the exit.
process.stdout._handle?.setBlocking?.(true);

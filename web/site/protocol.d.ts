// What the page, the engines' workers and the sandbox say to each other.

/** To an engine. A check also gets a port, on which it sends a Run and hears its Outcome. */
export type EngineRequest = { route: string, query: string, body: string, runner?: MessagePort };

export type EngineReply =
  | { kind: 'begun' }
  | { kind: 'head', status: number, type: string }
  | { kind: 'data', bytes: Uint8Array }
  | { kind: 'end', memory: number }
  | { kind: 'crash', message: string };

/** One run of a solution on one input, which is also in the named files. C and C++ have flags and headers, and with no time are only built. */
export type Run = {
  language: 'python' | 'javascript' | 'c' | 'c++', flags: string, headers: Record<string, string>, name: string, source: string, input: string, files: string[],
  milliseconds: number, memoryBytes: number, outputBytes: number,
};

/**
 * How a run ended: by itself, at a limit, by a trap of WebAssembly or a full stack, or not at all because the source has a
 * syntax error, needs a module that browsers lack, or the sandbox did not start.
 */
export type Ending = 'exit' | 'time' | 'memory' | 'output' | 'trap' | 'stack' | 'syntax' | 'unsupported' | 'broken';
export type Outcome = { ending: Ending, stdout: string, stderr: string, exitCode: number };

/** What a language's runtime gets for a run. After end, the rest do nothing. */
export type Terminal = {
  write: (descriptor: 1 | 2, text: string) => void,
  end: (ending: Ending, exitCode?: number) => void,
};

/** The files that a sandbox needs, since it can fetch none. Modules are source texts. */
export type Supplies = { modules: Record<string, string>, files: Record<string, ArrayBuffer> };

/** What the module "runtime" of the supplies exports. */
export type Prepare = (modules: Record<string, any>, files: Supplies['files']) => Promise<(run: Run, terminal: Terminal) => void | Promise<void>>;

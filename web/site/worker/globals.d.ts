/** From Go's own script, which the build copies to go.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  exit: (code: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Defined by internal/front/worker. */
declare function answer(
  request: import('../protocol.js').EngineRequest,
  reply: { head: (status: number, type: string) => void, data: (bytes: Uint8Array) => void, end: () => void },
): void;

/** Put before service-worker.js by tools/release/site. */
declare const build: { folder: string, languages: string[], files: string[] };

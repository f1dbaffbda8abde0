// The worker that builds C and C++. It answers each Run with a module or the compiler's errors, and first tells how far the download is.

import { clangFiles, clangFolder } from '../js/site/built.js';
import { fetchFile, once, pageFolder } from '../js/site/files.js';

/** @import { Run } from '../protocol.js' */

const folder = new URL(`../${clangFolder}/`, pageFolder);

const load = once(async () => {
  const total = Object.values(clangFiles).reduce((sum, size) => sum + size);
  const isKept = await globalThis.caches?.match(new URL('llvm.core.wasm.gz', folder)).catch(() => null);
  let done = 0;
  /** @param {number} bytes */
  const count = (bytes) => isKept || postMessage({ downloaded: Math.min(done += bytes, total), total });
  count(0);
  const names = Object.keys(clangFiles).filter((name) => name.endsWith('.gz'));
  const files = await Promise.all(names.map((name) => fetchFile(`../${clangFolder}/${name}`, count)));
  // Clang asks for its files as they were before they were packed.
  self.fetch = async (address) => new Response(files.splice(names.indexOf(`${String(address).slice(folder.href.length)}.gz`), 1, new ArrayBuffer(0))[0], { headers: { 'Content-Type': 'application/wasm' } });
  return (await import(new URL('bundle.js', folder).href)).runClang;
});

onmessage = async (/** @type {MessageEvent<Run>} */ { data: { name, source, flags, headers } }) => {
  let stderr = '';
  const decoder = new TextDecoder();
  try {
    const runClang = await load();
    postMessage({ building: true });
    const { 'bits/stdc++.h': everyHeader, ...others } = headers;
    const files = { source, fallback: { ...others, bits: { 'stdc++.h': everyHeader } } };
    const write = (/** @type {Uint8Array | null} */ bytes) => bytes && (stderr += decoder.decode(bytes, { stream: true }));
    const built = await runClang(['clang++', ...flags.trim().split(/\s+/), 'source', '-o', 'program'], files, { stdout: write, stderr: write, decodeASCII: false, fetchProgress() {} });
    postMessage({ module: await WebAssembly.compile(built.program) });
  } catch (error) {
    postMessage(stderr.includes('error:') ? { ending: 'syntax', stderr: stderr.replace(/\bsource:(?=\d)/g, () => `${name}:`) } : { ending: 'broken', stderr: String(error) });
  }
};

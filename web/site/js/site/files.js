// The site's own files, which a host need not know anything about.

/** This version's folder. */
export const pageFolder = new URL('../../', import.meta.url);

/** Fetches a file, and unpacks it if it is gzipped and the host has not had the browser do so.
 * @param {string} path From this version's folder. @param {(bytes: number) => void} [onBytes] Hears of each part that arrives. */
export async function fetchFile(path, onBytes) {
  const response = await fetch(new URL(path, pageFolder));
  if (!response.ok || response.headers.get('Content-Type')?.startsWith('text/html')) throw new Error(`${path} is missing`);
  const counted = onBytes && response.body?.pipeThrough(new TransformStream({ transform: (part, rest) => (onBytes(part.length), rest.enqueue(part)) }));
  const bytes = await (counted ? new Response(counted) : response).arrayBuffer();
  const [first, second] = new Uint8Array(bytes);
  if (first !== 0x1f || second !== 0x8b) return bytes;
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

/** @param {string} path */
export const fetchText = async (path) => new TextDecoder().decode(await fetchFile(path));

/**
 * Returns a function that loads on its first call, and again only after a failure.
 * @template T @param {() => Promise<T>} load
 */
export function once(load) {
  /** @type {Promise<T> | null} */
  let loading = null;
  return () => loading ??= load().catch((error) => {
    loading = null;
    throw error;
  });
}

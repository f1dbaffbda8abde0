// Keeps one whole version of the site for use offline. The build puts
// "const build = ..." above this line, so every new version changes this file,
// and that is how browsers learn of it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Caches and locks belong to a whole host, which may hold other copies of the site.
const { scope } = worker.registration;

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim().then(forgetUnused)));
worker.addEventListener('fetch', (event) => {
  const { method, mode, url } = event.request;
  const [path] = url.slice(scope.length).split(/[?#]/);
  if (method !== 'GET' || !url.startsWith(scope)) return;
  if (mode === 'navigate' && (path === '' || path === 'index.html')) {
    event.respondWith(fromCache(build.folder, 'index.html', event.request));
    event.waitUntil(forgetUnused());
  } else if (/^(pyodide|clang)-/.test(path)) {
    event.respondWith(keepOnFirstUse(path, event));
  } else {
    // A page that was opened before an update goes on with its own version's files.
    event.respondWith(fromCache(path.startsWith('page-') ? path.split('/')[0] : build.folder, path, event.request));
  }
});

/** Fails, and leaves the old version in charge, unless every file arrives. */
async function install() {
  const index = await download('index.html', 'reload');
  if (!(await index.clone().text()).includes(build.folder)) throw new Error('index.html is of another version');
  const files = await Promise.all(build.files.map((path) => download(path, path.startsWith(build.folder) ? 'force-cache' : 'reload').then(whole)));
  const cache = await caches.open(scope + build.folder);
  await Promise.all([cache.put('index.html', index), ...files.map((file, i) => cache.put(build.files[i], file))]);
  await worker.skipWaiting();
}

/** @param {Response} file */
const whole = async (file) => new Response(await file.blob(), file);

/** @param {string} path @param {RequestCache} cache @returns {Promise<Response>} */
async function download(path, cache) {
  const response = await fetch(path, { cache });
  const type = response.headers.get('Content-Type') ?? 'application/octet-stream';
  // Some hosts answer with their front page when a file is missing.
  if (!response.ok || (type.startsWith('text/html') && !path.endsWith('.html'))) {
    if (cache !== 'reload') return download(path, 'reload');
    throw new Error(`${path} is missing`);
  }
  // A copy, since a browser won't show a page whose response came by a redirect.
  return new Response(response.body, { headers: { 'Content-Type': type } });
}

/** @param {string} folder @param {string} path @param {Request} request */
async function fromCache(folder, path, request) {
  return await caches.match(path, { cacheName: scope + folder }) ?? fetch(request);
}

/** The page reads a file while it is being stored, and so can tell how far it is. @param {string} path @param {FetchEvent} event */
async function keepOnFirstUse(path, event) {
  const cache = await caches.open(scope + path.split('/')[0]);
  const kept = await cache.match(path);
  if (kept) return kept;
  const file = await download(path, 'default');
  event.waitUntil(cache.put(path, file.clone()).catch(() => {})); // with a full disk, it still works online
  return file;
}

/** Every open page holds a lock with the name of its version's cache. */
async function forgetUnused() {
  const { held = [] } = await navigator.locks.query();
  const used = [...[build.folder, ...build.languages].map((folder) => scope + folder), ...held.map(({ name }) => name)];
  const unused = (await caches.keys()).filter((name) => name.startsWith(scope) && !name.includes('/', scope.length) && !used.includes(name));
  // The cache of a version that is on its way in is not in use yet.
  if (!worker.registration.installing && !worker.registration.waiting) await Promise.all(unused.map((name) => caches.delete(name)));
}

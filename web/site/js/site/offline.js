// Starts the service worker, and tells when it has fetched a newer version.

import { offer } from '../core/notices.js';
import { phrases } from '../core/phrases.js';
import { ready } from '../transport.js';
import { pageFolder } from './files.js';

const say = phrases({
  newer: ['A new version is ready.', '새 버전이 준비되었습니다.', '新しいバージョンがあります。'],
  reload: ['Reload', '새로 고침', '再読み込み'],
});

const siteFolder = new URL('../', pageFolder);

async function keepOffline() {
  // The service worker keeps this version's files for as long as a page holds this lock.
  navigator.locks.request(pageFolder.href.slice(0, -1), { mode: 'shared' }, () => new Promise(() => {})).catch(() => {});
  navigator.serviceWorker.addEventListener('controllerchange', () => offerIfNewer().catch(() => {}));
  await ready; // the first answer gets the whole connection
  const registration = await navigator.serviceWorker.register(new URL('service-worker.js', siteFolder), { updateViaCache: 'none' });
  const look = () => registration.update().catch(() => {});
  // On a home screen, the page may stay open for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || look());
  addEventListener('online', look);
  await Promise.all([look(), navigator.serviceWorker.controller && offerIfNewer()]);
}

async function offerIfNewer() {
  const manifest = await (await fetch(new URL('manifest.json', siteFolder))).text();
  if (!manifest.includes(pageFolder.href.slice(siteFolder.href.length))) offer({ text: say.newer, label: say.reload, run: () => location.reload() });
}

// Without HTTPS, or with storage turned off, the page works only online.
keepOffline().catch(() => {});

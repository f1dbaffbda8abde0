// Starts the service worker, and tells when it has fetched a newer version.

import { element, icon, setLabel } from '../dom.js';
import { inEachLanguage, phrases } from '../language.js';
import { ready } from '../transport.js';
import { pageFolder } from './files.js';

const said = phrases({
  en: { newer: 'A new version is ready.', reload: 'Reload', later: 'Later' },
  ko: { newer: '새 버전이 준비되었습니다.', reload: '새로 고침', later: '나중에' },
  ja: { newer: '新しいバージョンがあります。', reload: '再読み込み', later: 'あとで' },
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
  if (manifest.includes(pageFolder.href.slice(siteFolder.href.length)) || document.getElementById('update')) return;
  const [text, reload, later] = [element('span'), element('button', { class: 'primary' }), element('button', { class: 'icon quiet' }, icon('close'))];
  const offer = document.body.appendChild(element('p', { id: 'update', role: 'status' }, text, reload, later));
  reload.addEventListener('click', () => location.reload());
  later.addEventListener('click', () => offer.remove());
  inEachLanguage(() => {
    text.textContent = said().newer;
    reload.textContent = said().reload;
    setLabel(later, said().later);
  });
}

// Without HTTPS, or with storage turned off, the page works only online.
keepOffline().catch(() => {});

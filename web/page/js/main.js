// Shows the screen that the address names.

import { html, render, useLayoutEffect, useMemo } from '../vendor/preact.js';
import { AddressError, readAddress } from './core/address.js';
import { migrate } from './core/migrate.js';
import { language } from './core/phrases.js';
import { here, router } from './core/router.js';
import { setting, settings } from './core/settings.js';
import { useWatched } from './core/watched.js';
import { screens } from './screens/index.js';
import { Notes } from './ui/notes.js';
import { Opener } from './ui/open.js';
import { addressProblem } from './ui/words.js';

/** A board goes to the screen that is named if that takes it, and else to the first that does. */
function route() {
  const { screen, query, parameters } = here();
  const named = Object.hasOwn(screens, screen) ? screens[screen] : screens.home;
  if (!parameters.has('v') && (screen || !query.includes('='))) return { view: named.view };
  try {
    const doc = readAddress(query);
    return { view: ((named.opens ?? named.takes)?.(doc) ? named : Object.values(screens).find(({ takes }) => takes?.(doc)))?.view };
  } catch (error) {
    if (!(error instanceof AddressError)) throw error;
    return { view: screens.home.view, error };
  }
}

function App() {
  const { visit } = useWatched(router);
  useWatched(settings);
  const { view, error } = useMemo(route, [visit]);
  document.documentElement.lang = language();
  document.documentElement.dataset.theme = setting('theme');
  useLayoutEffect(() => {
    if (visit === 0) return;
    scrollTo(0, 0);
    if (document.activeElement === document.body) document.querySelector('main')?.focus({ preventScroll: true });
  }, [visit]);
  return html`<${view} key=${visit} problem=${error && addressProblem(error)} /><${Opener} /><${Notes} />`;
}

migrate();
render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById('app')));

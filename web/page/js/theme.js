// Light and dark follow the system, until the switch says otherwise.

import { onClick } from './dom.js';
import { saveSetting, savedSetting } from './settings.js';

export function startTheme() {
  const { dataset } = document.documentElement;
  dataset.theme = savedSetting('theme') ?? '';
  onClick('theme', () => {
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    const chosen = (dataset.theme || system) === 'dark' ? 'light' : 'dark';
    dataset.theme = chosen === system ? '' : chosen;
    saveSetting('theme', dataset.theme || null);
  });
}

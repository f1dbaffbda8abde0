// What this browser remembers. Storage may be switched off or full.

/** @typedef {'localStorage' | 'sessionStorage'} Shelf The first is shared by all tabs, and the second is this tab's. */

/** @param {string} name @param {Shelf} [shelf] */
export function savedSetting(name, shelf = 'localStorage') {
  try {
    return window[shelf].getItem(`tilefall.${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string | null} value Null forgets it. @param {Shelf} [shelf] */
export function saveSetting(name, value, shelf = 'localStorage') {
  try {
    if (value === null) window[shelf].removeItem(`tilefall.${name}`);
    else window[shelf].setItem(`tilefall.${name}`, value);
  } catch {
    // It then lasts until the page is closed.
  }
}

// Choices that belong to this browser rather than to a board. Storage may be switched off.

/** @param {string} name */
export function savedSetting(name) {
  try {
    return localStorage.getItem(`tilefall.${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string | null} value Null goes back to following the browser. */
export function saveSetting(name, value) {
  try {
    if (value === null) localStorage.removeItem(`tilefall.${name}`);
    else localStorage.setItem(`tilefall.${name}`, value);
  } catch {
    // The choice then lasts until the page is closed.
  }
}

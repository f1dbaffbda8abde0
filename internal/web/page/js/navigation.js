// Keeps the address and the state in step, so that reload, Back and sharing work.

import { AddressError, readAddress, writeAddress } from './address.js';
import { hideBanner, showBanner } from './messages.js';
import { begin, change, onChange, state } from './store.js';

/** @import { Change } from './store.js' */

// Browsers refuse a page that rewrites its address more than about three times a second.
const pause = 350;

let timer = 0;

/** The newest address, while it waits for the pause to end. */
let unwritten = '';

// A board that was opened keeps its history entry; the edits after it share the next one.
let keepEntry = true;

export function startNavigation() {
  const opened = visited();
  if (opened) begin(opened);
  if (!location.hash) write(false);
  onChange(record);
  addEventListener('popstate', () => {
    unwritten = '';
    keepEntry = true;
    hideBanner();
    const game = visited();
    if (game) change(game, 'visit');
    if (!location.hash) write(false);
  });
  addEventListener('beforeunload', catchUp);
  addEventListener('blur', catchUp);
}

function visited() {
  try {
    return location.hash ? readAddress(location.hash) : null;
  } catch (error) {
    if (!(error instanceof AddressError)) throw error;
    showBanner((words) => words.badAddress(error.part));
    return null;
  }
}

/** @param {Change} how */
function record(how) {
  if (how === 'visit') return;
  if (how === 'jump' || keepEntry) {
    catchUp();
    write(true);
    keepEntry = how === 'jump';
  } else if (timer) {
    unwritten = writeAddress(state);
  } else {
    write(false);
  }
}

function catchUp() {
  if (unwritten) history.replaceState(null, '', unwritten);
  unwritten = '';
}

/** @param {boolean} newEntry */
function write(newEntry) {
  history[newEntry ? 'pushState' : 'replaceState'](null, '', writeAddress(state));
  unwritten = '';
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = 0;
    if (unwritten) write(false);
  }, pause);
}

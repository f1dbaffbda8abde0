// Keeps the address, the saved work and the state in step, so that reload, Back and sharing work.

import { AddressError, readAddress, writeAddress } from './address.js';
import { showBanner } from './messages.js';
import { goalAnswer, withGoalText } from './puyo/goal-answer.js';
import { savedWork, saveWork } from './saved-work.js';
import { begin, change, onChange, state } from './store.js';

/** @import { Change } from './store.js' */

// Browsers refuse a page that rewrites its address more than about three times a second.
const pause = 350;

let timer = 0;

/** The newest address, while it waits for the pause to end. */
let unwritten = '';

// A board that was opened keeps its history entry; the edits after it share the next one.
let keepEntry = true;

const address = () => writeAddress({ ...state, puyo: withGoalText(state.puyo) });

export function startNavigation() {
  open();
  onChange(record);
  goalAnswer.onChange(() => {
    if (goalAnswer.value && typeof state.puyo.goal !== 'string' && state.game === 'puyo') rewrite();
  });
  addEventListener('popstate', () => {
    unwritten = '';
    keepEntry = true;
    showBanner(null);
    const game = visited();
    if (game) change(game, 'visit');
    if (!location.hash) write(false);
  });
  addEventListener('beforeunload', catchUp);
  addEventListener('blur', catchUp);
}

/** The address wins over the saved work, except on a reload: then it may be a few edits behind. */
function open() {
  const own = savedWork('sessionStorage');
  const saved = own ?? savedWork('localStorage');
  const opened = visited();
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  const resumes = own !== null && arrival?.type === 'reload';
  begin(saved ?? opened ?? {});
  if (opened && !resumes) change(opened, 'visit');
  if (!location.hash || (opened && resumes)) write(false);
  saveWork(state);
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
  saveWork(state);
  showBanner(null);
  if (how === 'visit') return;
  if (how !== 'jump' && !keepEntry) return rewrite();
  catchUp();
  write(true);
  keepEntry = how === 'jump';
}

function rewrite() {
  if (timer) unwritten = address();
  else write(false);
}

function catchUp() {
  if (unwritten) history.replaceState(null, '', unwritten);
  unwritten = '';
}

/** @param {boolean} newEntry */
function write(newEntry) {
  history[newEntry ? 'pushState' : 'replaceState'](null, '', address());
  unwritten = '';
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = 0;
    if (unwritten) write(false);
  }, pause);
}

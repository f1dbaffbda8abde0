// A goal's notation, as the server writes it, taken apart for the goal form.

/** @typedef {{ kind: string, of: string, compare: string, n: string, clear: string }} GoalParts */

const selector = 'all|colored|garbage|[RGBYP]';
const selectingKinds = ['count-once', 'count-total', 'places', 'connected'];
const count = new RegExp(`^(?:(chain|colors-once|colors-total)|(${selectingKinds.join('|')}):(${selector}))(>?=)(\\d+)$`);
const clear = new RegExp(`(?:^|(?<=.)&)clear:(${selector})$`);

/** @param {string} kind */
export const takesSelector = (kind) => selectingKinds.includes(kind);

/** @param {string} text @returns {GoalParts | null} */
export function parseGoal(text) {
  const cleared = clear.exec(text);
  const rest = text.slice(0, cleared?.index);
  const counted = count.exec(rest);
  if (rest && !counted) return null;
  const [, plainKind, selectingKind, of = '', compare = '', n = ''] = counted ?? [];
  return { kind: plainKind ?? selectingKind ?? '', of, compare, n, clear: cleared?.[1] ?? '' };
}

/** @param {GoalParts} parts */
export function goalText({ kind, of, compare, n, clear: cleared }) {
  const parts = [];
  if (kind) parts.push(`${kind}${takesSelector(kind) ? `:${of}` : ''}${compare}${n}`);
  if (cleared) parts.push(`clear:${cleared}`);
  return parts.join('&') || null;
}

// What is kept of matches in My work: those that are not finished, those that are, and the wins by level.

import { randomSeed } from '../../core/api.js';
import { go } from '../../core/router.js';
import { setting } from '../../core/settings.js';
import { list, newId, save } from '../../core/shelf.js';
import { clockOf, nameOf, person, say } from './words.js';

/** @import { Standing } from './live.js' */
/** @import { SavedMatch } from './looks.js' */
/** @typedef {{ won: number, lost: number, stars: number }} Tally A star is a win at full speed, with time that did not wait. */

export const levels = [1, 2, 3, 4, 5, 6, 7, 8];
const sequences = 65_536;

/** @param {number} level @param {{ sequence: number, colors: number }} [pairs] Those of an earlier match. @returns {Standing} */
export function newMatch(level, pairs) {
  const { sequence, colors } = pairs ?? { sequence: 1 + Math.floor(Math.random() * sequences), colors: Number(setting('versus.colors')) || 4 };
  return { level, isEased: false, outline: { sequence, colors, seed: randomSeed(), players: [person, `level:${level}`], frames: 0, moves: [] } };
}

/** @param {Standing} fresh */
export const startMatch = (fresh) => go(`#/versus?id=${newId()}`, { fresh });

/** An import may have brought more records. They are added up, but copies of one count once, as far as it has got. @param {number} level @returns {Tally} */
export function tallyOf(level, items = list('versus')) {
  /** @param {keyof Tally} count */
  const sum = (count) => {
    /** @type {Map<string, number>} */
    const most = new Map();
    for (const { data } of items) most.set(data?.origin, Math.max(most.get(data?.origin) ?? 0, Number(data?.tallies?.[level]?.[count]) || 0));
    return [...most.values()].reduce((total, each) => total + each, 0);
  };
  return { won: sum('won'), lost: sum('lost'), stars: sum('stars') };
}

/** @param {Standing} standing @param {number | null} winner */
export function countResult({ level, isEased }, winner) {
  const items = list('versus').filter(({ data }) => data?.tallies).slice(0, 1);
  const { won, lost, stars } = tallyOf(level, items);
  const tally = { won: won + Number(winner === 0), lost: lost + Number(winner === 1), stars: stars + Number(winner === 0 && !isEased) };
  save(items[0]?.id ?? newId(), 'versus', { origin: items[0]?.data.origin ?? newId(), tallies: { ...items[0]?.data.tallies, [level]: tally } });
}

/** @param {string} id @param {SavedMatch} match */
export const keepMatch = (id, { code, winner, frames, record: { players } }) => save(id, 'match', { code, players, winner, frames });

/** @param {any} data @returns {data is Standing} */
export const isStanding = (data) => levels.includes(data?.level) && Array.isArray(data.outline?.moves);

/** @param {any} data */
export function summarizeVersus(data) {
  if (isStanding(data)) return { icon: 'pause', title: say.against(say.you(), say.level(data.level)), note: `${say.unfinished()} ${clockOf(data.outline.frames)}` };
  const tallies = Object.values(data.tallies);
  const [won, lost] = ['won', 'lost'].map((count) => tallies.reduce((sum, tally) => sum + tally[count], 0));
  return { icon: 'star', title: say.record(), note: say.tally(won, lost) };
}

/** @param {{ players: string[], winner: number | null, frames: number }} data */
export function summarizeMatch({ players, winner, frames }) {
  const names = players.map(nameOf);
  return { icon: 'play', title: say.against(names[0], names[1]), note: `${winner === null ? say.draw() : say.wins(names[winner])} ${clockOf(frames)}` };
}

/** The games of the file that was opened last. A history entry keeps only the one that is shown. */
export const opened = { file: '', games: /** @type {string[]} */ ([]) };

/** Opens a link to a match, or a file of them, and returns whether the text was one. @param {string} text */
export function openMatch(text) {
  const address = /#\/(match|review)\?m=[\w-]+(&player=1)?/.exec(text)?.[0];
  if (address && text.length < address.length + 1000) go(address);
  else if (/^\s*\{/.test(text) && /"sequence"\s*:/.test(text) && /"players"\s*:/.test(text)) {
    Object.assign(opened, { file: newId(), games: text.trim().split(/(?<=\})\s*(?=\{)/) });
    go('#/match', { file: opened.file, game: 0, text: opened.games[0] });
  } else return false;
  return true;
}

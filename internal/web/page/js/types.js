// The shapes of the page's state and of the routes' JSON. This file is never loaded.

/**
 * @typedef {'puyo' | 'candy'} Game
 * @typedef {{ row: number, column: number }} Cell Counts from 1 at the top left, as in the JSON.
 * @typedef {[Cell, Cell]} Swap
 * @typedef {{ pair: string | null, placement: string | null, garbage: number[] | null }} Move
 *
 * @typedef {object} PuyoDocument
 * @property {'tsu' | 'judge'} rules
 * @property {string[]} field 13 rows under Tsu and 12 under the judge's rules, top first.
 * @property {Move[]} moves
 * @property {string | null} goal
 *
 * @typedef {object} CandyDocument
 * @property {'line' | 'region'} rules
 * @property {string[]} board
 * @property {Swap | null} swap The swap being tried.
 * @property {boolean} heat
 *
 * @typedef {{ game: Game, puyo: PuyoDocument, candy: CandyDocument }} State
 * @typedef {{ game: 'puyo', puyo: PuyoDocument } | { game: 'candy', candy: CandyDocument }} OneGame
 */

/**
 * @typedef {object} Step
 * @property {{ color: string, cells: Cell[] }[]} groups
 * @property {number} score
 * @property {string[]} field
 * @property {Cell[]} [garbage] This and the rest come only under Tsu.
 * @property {number} [popped]
 * @property {number} [chainPower]
 * @property {number} [colorBonus]
 * @property {number} [groupBonus]
 * @property {number} [multiplier]
 * @property {number} [sent]
 *
 * @typedef {object} Chain
 * @property {number} chains
 * @property {number} score
 * @property {Step[]} steps
 * @property {string[]} field
 * @property {string[]} [start]
 * @property {number} [sent]
 * @property {boolean} [allClear]
 *
 * @typedef {Move & Chain & { start: string[], goalMet: boolean, dead: boolean }} Turn
 * @typedef {Chain & { moves?: Turn[], remaining?: Move[], goal?: string | null, goalMet?: boolean }} PuyoReport
 * @typedef {{ length: number, color: string, swap: Swap | null, cells: Cell[] }} CandyReport
 * @typedef {{ length: number, swap: Swap }} ScoredSwap
 * @typedef {{ message: string, line?: number, warning: boolean }} Notice
 *
 * @typedef {object} Search
 * @property {{ moves: string[], link: string }[]} solutions
 * @property {number} count
 * @property {boolean} complete
 * @property {'limit' | 'timeout' | 'interrupt' | null} stopped
 *
 * @typedef {{
 *   'candy': CandyReport,
 *   'swaps': { swaps: ScoredSwap[] },
 *   'puyo': PuyoReport,
 *   'solve': Search,
 *   'convert': { text: string, lost: ('pairs' | 'drops' | 'placements' | 'goal')[] },
 *   'parse/candy': { board: string[], notices: Notice[] },
 *   'parse/puyo': PuyoDocument & { notices: Notice[] },
 *   'gen/candy': { board: string[] },
 *   'gen/puyo': PuyoDocument,
 * }} Routes
 */

export {};

// The shapes of the page's documents and of the routes' JSON. This file is never loaded.

/**
 * @typedef {{ row: number, column: number }} Cell Counts from 1 at the top left, as in the JSON.
 * @typedef {[Cell, Cell]} Swap
 * @typedef {{ pair: string | null, placement: string | null, garbage: number[] | null, hard: boolean }} Move
 * @typedef {{ kind: string, of: string, atLeast: boolean, n: number, clear: string }} GoalParts
 *
 * @typedef {object} PuyoDocument
 * @property {'puyo'} game
 * @property {'tsu' | 'judge'} rules
 * @property {string[]} field 13 rows under Tsu and 12 under the judge's rules, top first.
 * @property {Move[]} moves
 * @property {string | null} goal
 * @property {string} title
 * @property {string} author
 * @property {number} sequence In practice, the number of the real game's sequence that the pairs are; else 0.
 * @property {ChosenForm} [form] In practice, the one that is drilled.
 *
 * @typedef {object} CandyDocument
 * @property {'candy'} game
 * @property {'line' | 'region'} rules
 * @property {string[]} board
 * @property {Swap | null} swap The swap being tried.
 * @property {boolean} heat
 *
 * @typedef {PuyoDocument | CandyDocument} Doc A board, as a page link holds it.
 * @typedef {import('../../vendor/preact.js').Children} Children
 */

/**
 * @typedef {object} Step
 * @property {{ color: string, cells: Cell[] }[]} groups
 * @property {number} score
 * @property {string[]} field
 * @property {Cell[]} [garbage] This and the rest come only under Tsu.
 * @property {Cell[]} [softened]
 * @property {number} [popped]
 * @property {number} [base]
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
 * @typedef {{ verdict: 'none' | 'open' | 'met' | 'missed', solvedAt: number | null, gameOver: boolean }} Standing
 * @typedef {Chain & Partial<Standing> & { moves?: Turn[], remaining?: Move[], notices?: Notice[] }} PuyoReport
 * @typedef {PuyoDocument & { goalParts: GoalParts & { description: string } | null, notices: Notice[] }} ParsedPuyo
 * @typedef {{ game: 'candy', board: string[], notices: Notice[] }} ParsedCandy
 * @typedef {{ done?: number, stage?: string, solutions?: Solutions['solutions'], deals?: Deals['deals'] }} Progress From 0 to 1, with what is newly found.
 * @typedef {{ deals: { moves: Move[] }[], count: number, complete: boolean, stopped: Stop }} Deals
 * @typedef {'limit' | 'timeout' | 'interrupt' | 'user' | null} Stop Why a search ended early. The routes never say 'user'.
 * @typedef {{ length: number, color: string, swap: Swap | null, cells: Cell[] }} CandyReport
 * @typedef {{ length: number, swap: Swap }} ScoredSwap
 * @typedef {{ message: string, line?: number, warning: boolean }} Notice
 *
 * @typedef {object} Advice
 * @property {boolean} gameOver
 * @property {string[]} pairs
 * @property {{ column: number, color: string, needs: number, chains: number, score: number, cells: Cell[] }[]} triggers
 * @property {(Cell & { step: number })[]} order
 * @property {{ placement: string, cells: Cell[] }[]} placements
 * @property {{ chains: number, score: number } | null} plan
 *
 * @typedef {{ field: string[], steps: string[], pair: Cell[], key: Cell[], chains: number }} ChainPicture
 * @typedef {{ id: string, explanation: string, better?: string, picture?: ChainPicture }} Finding
 * @typedef {{ move: number, index: number, placement: string, chains: number, potential: number, findings: Finding[], before: ChainPicture, after: ChainPicture }} ReviewedMove
 * @typedef {{ longest: number, moments: number[], puyos: number, used: number, splits: number, splitFrames: number }} ReviewSummary
 * @typedef {{ summary: ReviewSummary, moves: ReviewedMove[], game: Partial<PuyoDocument> }} Review
 *
 * @typedef {{ name: string, rows: string[] }} Form
 * @typedef {Form & { mirrored: boolean }} ChosenForm
 * @typedef {object} Drill
 * @property {'building' | 'finished' | 'spoiled' | 'cornered'} state
 * @property {(Cell & { group: string, color: string | null })[]} outline
 * @property {Cell[]} wrong
 * @property {number} moves
 * @property {number} wasted
 * @property {{ moves: number, wasted: number } | null} best
 * @property {{ placements: string[], cells: Cell[][], finishes: boolean } | null} way
 *
 * @typedef {object} Solutions
 * @property {{ moves: string[], link: string }[]} solutions
 * @property {number} count
 * @property {boolean} complete
 * @property {Stop} stopped
 *
 * @typedef {{
 *   'candy': CandyReport,
 *   'swaps': { swaps: ScoredSwap[] },
 *   'puyo': PuyoReport,
 *   'solve': Solutions,
 *   'convert': { text: string, lost: string[] },
 *   'goals': { kinds: { kind: string, selectors: string[], least: number, most: number }[], clear: string[] },
 *   'parse': ParsedPuyo | ParsedCandy,
 *   'parse/candy': ParsedCandy,
 *   'parse/puyo': ParsedPuyo,
 *   'gen/candy': ParsedCandy,
 *   'gen/puyo': ParsedPuyo,
 *   'gen/puzzle': ParsedPuyo & { solution: { moves: string[] } } | { stopped: string },
 *   'gen/pairs': { pairs: string[] },
 *   'hint': Advice,
 *   'review': Review,
 *   'review/match': Review,
 *   'forms': { forms: Form[] },
 *   'drill': Drill,
 *   'permute': Deals,
 *   'versus/start': import('../screens/versus/looks.js').Forecast,
 *   'versus/step': import('../screens/versus/looks.js').Forecast,
 *   'versus/rival': import('../screens/versus/looks.js').Decision,
 *   'versus/finish': import('../screens/versus/looks.js').SavedMatch,
 *   'versus/open': import('../screens/versus/looks.js').SavedMatch,
 *   check: CheckReport,
 * }} Routes
 */

/**
 * What the static site says of a solution. Its words are by language.
 * @typedef {{ kind: 'headline' | 'prose' | 'grid' | 'quote' | 'replay' | 'picture', text: string }} CheckBlock
 * @typedef {{ blocks: CheckBlock[], warnings: { explanation: string }[] }} CheckWords
 * @typedef {{ verdict: string, rejected: boolean, game: Doc['game'] | null, input: string | null, words: Record<string, CheckWords> }} CheckReport
 */

export {};

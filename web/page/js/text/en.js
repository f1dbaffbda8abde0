// Everything that the page says in English. ko.js and ja.js must have the same phrases.

/** @import { Cell } from '../types.js' */
/** @typedef {Record<string, string>} Names */

/** @param {number} n */
const number = (n) => n.toLocaleString('en');
/** @param {number} n @param {string} unit */
const count = (n, unit) => `${number(n)} ${unit}${n === 1 ? '' : 's'}`;

const shared = {
  code: 'en',
  number,
  ownName: 'English',
  language: 'Language',
  game: 'Game',
  puyo: 'Puyo',
  candy: 'Candy',
  undo: 'Undo',
  redo: 'Redo',
  theme: 'Switch between light and dark',
  help: 'Help',
  close: 'Close',
  retry: 'Try again',
  tools: 'Tools',
  rules: 'Rules',

  loading: 'Loading…',
  offline: 'Tilefall does not answer. The page keeps trying.',
  /** @type {Names} */
  problems: {
    offline: 'Tilefall does not answer. If you started it with “tilefall serve”, see that it is still running.',
    unsupported: 'This browser can’t run the page. Try a newer Chrome, Edge, Firefox or Safari.',
    unfinished: 'A number is missing or out of range. Fill in the box that is marked red.',
  },
  /** @param {string} part */
  badAddress: (part) => (part === 'v'
    ? 'This page link is not in a format that this release knows. It may need a newer Tilefall.'
    : `This page link is damaged: its “${part}” can’t be read.`),
  /** @param {number} line @param {number} [column] */
  badPlace: (line, column) => (column ? `Line ${line}, column ${column}:` : `Line ${line}:`),
  /** @param {number} move */
  badMove: (move) => `Move ${move} can’t be played:`,
  badInput: 'Can’t use this:',
  tooLarge: 'Too large:',
  busy: 'The server is busy:',

  pasteTitle: 'Text or link',
  pasteExample: { puyo: 'Paste a field, a puzzle text, or a link from ishikawapuyo, puyop, Puyo Nexus or pon2', candy: 'Paste the judge’s input, or rows of C, P, Z and Y' },
  pasteHint: 'Pasted text loads at once.',
  fillText: 'Insert this board',
  load: 'Load',
  loaded: { tsu: 'Loaded under Tsu’s rules.', judge: 'Loaded under the judge’s rules.', line: 'Loaded under the line rule.', region: 'Loaded under the region rule.' },

  share: 'Share',
  copyAs: 'Copy as',
  textToCopy: 'Text to copy',
  formats: { page: 'Page link', judge: 'Judge text', text: 'Puzzle text', ishikawa: 'ishikawapuyo', puyop: 'puyop', puyonexus: 'Puyo Nexus', pon2: 'pon2' },
  pageLinkNote: 'It opens wherever this address can be reached, and can be pasted into any Tilefall page.',
  withoutAnswer: 'Leave out the answer (the placements)',
  notForJudge: 'The judge’s format has no garbage and no row 13. Remove those puyos, or copy the puzzle text.',
  onlyField: 'The judge’s format holds only the field.',
  /** @param {string[]} parts */
  lost: (parts) => `This format leaves out ${new Intl.ListFormat('en').format(parts)}.`,
  /** @type {Names} */
  lostParts: { pairs: 'the pairs', drops: 'garbage drops', placements: 'the placements', goal: 'the goal', title: 'the title', author: 'the author' },
  copy: 'Copy',
  copied: 'Copied',
  copyByHand: 'The text is selected; copy it with Ctrl+C.',
  download: 'Download a picture',
  drawing: 'Drawing…',

  examples: 'Examples',
  randomChain: 'Random chain',
  randomSteps: 'Length of the random chain',
  exampleNames: {
    stairs: ['Stairs', 'Five steps to an all clear'],
    judgeField: ['Baekjoon 11559', 'The official sample'],
    garbage: ['Through garbage', 'Neighbors sweep it away'],
    hiddenRow: ['The hidden row', 'Row 13 joins only once it falls'],
    longest: ['18 steps', 'Every cell takes part'],
    easyPuzzle: ['A first puzzle', 'Two pairs, one answer'],
    dropPuzzle: ['Under fire', 'A puzzle with a garbage drop'],
    rashomon: ['Rashomon', 'A six-pair puzzle by π'],
    sample1: ['Sample 1', 'Baekjoon 3085'],
    sample2: ['Sample 2', 'The line is already there'],
    sample3: ['Sample 3', 'Baekjoon 3085'],
    compulsory: ['You must swap', 'Every swap breaks the line'],
    gap: ['Fill the gap', 'One candy joins two runs'],
    lineOrRegion: ['Line or region?', 'The two rules disagree'],
  },

  keyboard: 'Keyboard',
  rulesInBrief: {
    puyo: 'Four or more joined puyos of one color pop, the rest fall, and that may set off another step. Tsu is the real game, with garbage, a hidden row 13 and pairs. Judge is Baekjoon 11559, which asks for the number of steps. Pressing a puyo with its own color, or with the right button, erases it. With a finger, rest a moment before you drag up or down, or the page scrolls. Hard garbage turns into plain garbage when one neighbor pops.',
    candy: 'Swap exactly one pair of neighbors of different colors. Line is Baekjoon 3085, which asks for the longest run of one color in a row or a column. Region counts the largest joined area instead.',
  },
  keys: {
    move: 'Move the cursor on the board',
    use: 'Use the chosen tool',
    paint: 'Paint that color',
    erase: 'Erase',
    tool: 'Choose a tool',
    steer: 'Move, turn and drop the pair in hand',
    play: 'Play or pause',
    step: 'Step back or forward',
    swap: 'Try the swap with that neighbor',
    swapBack: 'Swap back',
    zoom: 'Zoom',
    undo: 'Undo',
    redo: 'Redo',
    paste: 'Load a board from the clipboard',
    help: 'Show this help',
  },
};

const puyo = {
  field: 'Puyo field',
  fieldKeys: 'Arrow keys move. R, G, B, Y, P, # and H paint, and Delete erases. With the pair tool, Left and Right move the pair, Z and X turn it, and Down drops it.',
  /** @type {Names} */
  puyoNames: { R: 'Red', G: 'Green', B: 'Blue', Y: 'Yellow', P: 'Purple', '#': 'Garbage', H: 'Hard garbage', '.': 'Empty', erase: 'Eraser', place: 'Play the pairs by hand' },
  /** @param {string} name @param {number} column @param {number} row */
  puyoAt: (name, column, row) => `${name}, column ${column}, row ${row} from the floor`,
  hiddenRow: 'hidden row',
  clear: 'Clear everything',
  rewound: 'Back at the start, where you can paint.',
  tsu: 'Tsu',
  judge: 'Judge',
  droppedForJudge: 'The judge’s rules have no garbage, row 13, pairs or goal. Undo brings them back.',

  playback: 'Playback',
  position: 'Position in the chain',
  play: 'Play',
  pause: 'Pause',
  toStart: 'Go to the start',
  stepBack: 'Step back',
  stepForward: 'Step forward',
  toEnd: 'Go to the end',
  speed: 'Speed',
  start: 'Start',

  chain: 'Chain',
  steps: 'Steps',
  stepsInChain: 'Steps',
  longestChain: 'Longest',
  score: 'Score',
  sent: 'Sent',
  garbageSent: 'Garbage sent',
  next: 'Next',
  /** @param {number} n */
  stepCount: (n) => count(n, 'step'),
  /** @param {number} n */
  callout: (n) => `${n}-chain`,
  /** @param {number} n */
  popped: (n) => `${count(n, 'puyo')} pop`,
  /** @param {number} n */
  sends: (n) => `sends ${number(n)}`,
  /** @param {number} step @param {number} puyos @param {number} score @param {number} [sent] */
  stepSummary: (step, puyos, score, sent) => `Step ${step}: ${count(puyos, 'puyo')}, ${count(score, 'point')}${sent === undefined ? '' : `, ${sent} garbage sent`}`,
  /** @param {number} n */
  moveNumber: (n) => `Move ${n}`,
  garbageDrop: 'garbage drop',
  floatersFall: 'Floating puyos fall',
  allClear: 'All clear!',
  goalMet: 'Goal met!',
  /** @param {number} move */
  metAt: (move) => `Goal met at move ${move}`,
  goalMissed: 'Goal not met',
  nothingToPlay: 'Nothing pops or falls yet.',
  gameOver: 'Game over',
  noChain: 'Nothing pops yet. Join four puyos of one color.',
  noChainYet: 'Nothing pops yet. Play the pairs by hand, or let the solver try.',
  sumNote: 'Score = 10 × puyos × (chain power + color bonus + group bonus). Every 70 points send one garbage puyo.',
  judgeNote: 'The number of steps is the answer to Baekjoon 11559. Groups that pop together are one step.',
  progressLost: 'What popped before this point no longer counts toward the goal. Undo brings it back.',
  editHere: 'Edit from here',
};

const puzzle = {
  puzzle: 'Puzzle',
  pairs: 'Pairs',
  addPair: 'Pair',
  addDrop: 'Garbage',
  playByHand: 'Play by hand',
  unplace: 'Take back moves',
  noPairs: 'Add pairs and a goal to make this field a puzzle.',
  pairsNote: 'Press a puyo to change its color.',
  /** @param {number} move */
  removeMove: (move) => `Remove move ${move}`,
  /** @param {number} move @param {boolean} pivot @param {string} color */
  pairHalf: (move, pivot, color) => `Move ${move}, ${pivot ? 'pivot' : 'second puyo'}: ${color}`,
  /** @param {number} move @param {number} column */
  dropCount: (move, column) => `Move ${move}: garbage in column ${column}`,
  rotate: 'Turn the pair',
  /** @param {number} column @param {number} turn */
  held: (column, turn) => `Column ${column}, second puyo ${['above', 'on the right', 'below', 'on the left'][turn]}`,
  noPairLeft: 'Every pair is played. Undo, or add another.',
  cannotPlace: 'The pair can’t be played there.',

  goal: 'Goal',
  goalCount: 'Count',
  goalOf: 'Which puyos count',
  goalCompare: 'Exactly or at least',
  goalNumber: 'How many',
  goalClear: 'Clear',
  /** @type {Names} */
  goalKinds: {
    '': 'Nothing',
    chain: 'Steps in a chain',
    'colors-once': 'Colors in one step',
    'colors-total': 'Colors in total',
    'count-once': 'Puyos in one step',
    'count-total': 'Puyos in total',
    places: 'Groups in one step',
    connected: 'Puyos in one group',
  },
  selectors: { '': 'Nothing', all: 'All puyos', colored: 'Colored puyos', garbage: 'Garbage', R: 'Red', G: 'Green', B: 'Blue', Y: 'Yellow', P: 'Purple' },
  comparisons: { '>=': 'At least', '=': 'Exactly' },

  forAuthors: 'For authors',
  title: 'Title',
  author: 'Author',
  /** @param {string} author */
  by: (author) => `by ${author}`,

  solve: 'Solve',
  stop: 'Stop',
  onlyUnique: 'Stop at two solutions',
  solutions: 'Solutions',
  searching: 'Searching, for up to a minute…',
  searchStopped: 'The search was stopped.',
  needsPair: 'Add at least one pair first.',
  needsGoal: 'Choose a goal first.',
  /** @param {number} n */
  allSolutions: (n) => ['No solution.', 'One solution: it is unique.'][n] ?? `${number(n)} solutions, so it is not unique.`,
  /** @param {number} n */
  firstSolutions: (n) => `Not unique. These are the first ${number(n)} solutions.`,
  /** @param {number} n */
  unfinished: (n) => `The search ended early with ${count(n, 'solution')} found; there may be more. “tilefall solve” has no time limit.`,
};

const candy = {
  board: 'Board',
  boardKeys: 'Arrow keys move. Shift with an arrow tries a swap. C, P, Z and Y paint.',
  /** @type {Names} */
  candyNames: { swap: 'Try a swap', C: 'C, red', P: 'P, blue', Z: 'Z, green', Y: 'Y, yellow' },
  /** @param {string} letter @param {Cell} cell */
  candyAt: (letter, { row, column }) => `${letter} at row\u00a0${row}, column\u00a0${column}`,
  /** @param {string} candyAt */
  picked: (candyAt) => `Picked ${candyAt}. Now choose a neighbor.`,
  candyHints: {
    mouse: { swap: 'Drag a candy to its neighbor, or press the two.', paint: 'Press or drag to paint.' },
    finger: { swap: 'Tap two neighbors, or hold one and drag it.', paint: 'Tap to paint, or hold and drag.' },
  },
  heatHint: 'Each diamond is a swap. Press one to try it.',
  badSwap: 'That swap can’t be made: it takes two neighbors of different colors.',
  sameColor: 'Those two have the same color, so they can’t be swapped.',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  rows: 'Rows',
  columns: 'Columns',
  random: 'Random',
  /** @param {string} most */
  badSize: (most) => `Use whole numbers from 1 to ${most}.`,

  answer: 'Answer',
  line: 'Line',
  region: 'Region',
  bestLength: 'Best length',
  yourSwap: 'This swap',
  showBest: 'Best swap',
  swapBack: 'Swap back',
  candyQuestion: {
    line: 'Swap one pair of neighbors to make the longest line of one color, as in Baekjoon 3085.',
    region: 'Swap one pair of neighbors to make the largest joined region of one color. Baekjoon 3085 asks for a line instead.',
  },
  oneColor: 'The board has one color, so there is no swap. The answer is for the board as it is.',
  /** @param {string} a @param {string} b @param {'line' | 'region'} rules @param {string} color @param {number} length */
  swapGives: (a, b, rules, color, length) => `Swapping ${a} with ${b} gives a ${rules} of ${number(length)}\u00a0${color}.`,
  isBest: 'No swap does better.',
  /** @param {number} best */
  notBest: (best) => `The best swap gives ${number(best)}.`,

  allSwaps: 'All swaps',
  heatMap: 'Heat map',
  lengthsNote: 'Press a length to go through its swaps.',
  /** @param {number} n */
  swapCount: (n) => count(n, 'swap'),
  /** @param {number} length @param {number} n */
  swapsOfLength: (length, n) => `Length ${length}: ${count(n, 'swap')}. Show the next one.`,
};

export const english = { ...shared, ...puyo, ...puzzle, ...candy };

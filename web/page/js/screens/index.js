// Every screen, by the name in its address.

import { readAddress } from '../core/address.js';
import { hasPairs } from '../core/document.js';
import { summarizeBoard } from '../puyo/words.js';
import { Candy } from './candy/candy.js';
import { Check } from './check/check.js';
import { summarizeProgram } from './check/source.js';
import { Home } from './home/home.js';
import { Practice } from './practice/practice.js';
import { Collection } from './puzzles/collection.js';
import { Ladder, summarizeLadder } from './puzzles/ladder.js';
import { summarizeCollection } from './puzzles/list.js';
import { Puzzle } from './puzzles/puzzle.js';
import { Puzzles } from './puzzles/puzzles.js';
import { Simulator } from './simulator/simulator.js';
import { MyWork } from './work/work.js';

/** @import { Doc } from '../core/types.js' */
/** @typedef {{ title: string, doc?: Doc, icon?: string }} Summary An item's line in a list, with a board or else an icon. */

/**
 * @typedef {object} Entry
 * @property {(props: any) => unknown} view
 * @property {boolean} [isJob] It has a place in the header, and a card on the home screen.
 * @property {(doc: Doc) => boolean} [takes] A link that names no screen goes to the first that takes its board.
 * @property {(data: any) => Summary} [summarize] For a screen that saves work. It throws if the data is damaged.
 */

/** @param {string} data */
const summarize = (data) => summarizeBoard(readAddress(data));

/** @type {Record<string, Entry>} */
export const screens = {
  home: { view: Home },
  check: { view: Check, isJob: true, summarize: summarizeProgram },
  candy: { view: Candy, isJob: true, summarize, takes: (doc) => doc.game === 'candy' },
  puzzle: { view: Puzzle, summarize, takes: (doc) => doc.game === 'puyo' && hasPairs(doc) && doc.goal !== null },
  practice: { view: Practice, isJob: true, summarize, takes: (doc) => doc.game === 'puyo' && hasPairs(doc) && doc.goal === null },
  puzzles: { view: Puzzles, isJob: true },
  simulator: { view: Simulator, isJob: true, summarize, takes: (doc) => doc.game === 'puyo' },
  ladder: { view: Ladder, summarize: summarizeLadder },
  collection: { view: Collection, summarize: summarizeCollection },
  work: { view: MyWork },
};

export const jobs = () => Object.keys(screens).filter((name) => screens[name].isJob);

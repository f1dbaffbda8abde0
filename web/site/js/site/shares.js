// A long search on every core. Workers share no memory on a plain host, so each searches a share of
// its own, and this puts what they find back into the order, and the form, of one search.

import { linesOf } from '../core/lines.js';

/** @import { EngineRequest } from '../../protocol.js' */
/** @import { Engine } from './engine.js' */
/** @typedef {{ found: any, rank: string, share: object, done: number }} Find Its share came to it no later than at done. */

const mostShares = 6;

/** A solution's place is by its pivots' columns, and then clockwise from upright. @param {{ moves: string[] }} solution */
const rankOfSolution = ({ moves }) => moves.map(([column, second]) => column + ['N', String(Number(column) + 1), 'S', String(Number(column) - 1)].indexOf(second)).join();

/** @param {{ pairs: string[] }} deal */
const rankOfDeal = ({ pairs }) => pairs.join().replace(/[RGBYP]/g, (color) => String('RGBYP'.indexOf(color)));

/** What each route lists, and how many at most unless it is told. @type {Record<string, { list: string, limit: number, rank: (found: any) => string } | undefined>} */
const routes = {
  solve: { list: 'solutions', limit: 1000, rank: rankOfSolution },
  permute: { list: 'deals', limit: 100, rank: rankOfDeal },
};

/**
 * Behaves as engine.send does. A short search never gets a second worker, since its shares are over before they have waited long.
 * @param {Engine} engine @param {EngineRequest} request @param {AbortSignal} signal
 */
export async function sendInShares(engine, request, signal) {
  const [route, query, count] = [routes[request.route], new URLSearchParams(request.query), Math.min(navigator.hardwareConcurrency, mostShares)];
  if (!route || !(count > 1) || !query.has('progress') || ['best', 'budget', 'any-order', 'share'].some((name) => query.has(name))) return engine.send(request, signal);
  const enough = new AbortController();
  const stopped = AbortSignal.any([signal, enough.signal]);
  const responses = Array.from({ length: count }, (_, i) => engine.send({ ...request, query: `${query}&share=${i + 1}/${count}` }, stopped));
  const merger = new Merger(route, Number(query.get('limit')) || route.limit, count);
  const lines = new ReadableStream({ start(controller) {
    /** @param {Promise<Response>} response @param {number} share */
    const follow = async (response, share) => {
      for await (const line of linesOf(await response)) {
        const said = enough.signal.aborted ? null : merger.hear(share, JSON.parse(line));
        if (said) controller.enqueue(new TextEncoder().encode(`${JSON.stringify(said)}\n`));
        if (!said || said.progress) continue;
        controller.close();
        enough.abort();
      }
    };
    Promise.all(responses.map(follow)).catch((error) => {
      if (!enough.signal.aborted) controller.error(error);
      enough.abort();
    });
  } });
  return new Response(lines);
}

class Merger {
  /** Those that another share may yet find something before. @type {Find[]} */
  #held = [];
  /** In their final order. @type {unknown[]} */
  #passed = [];
  #route;
  #limit;
  #shares;

  /** @param {NonNullable<(typeof routes)[string]>} route @param {number} limit @param {number} count */
  constructor(route, limit, count) {
    this.#route = route;
    this.#limit = limit;
    this.#shares = Array.from({ length: count }, () => ({ done: 0, heard: 0, answer: /** @type {any} */ (null) }));
  }

  /** Takes a line of one share, and returns a line of the whole. @param {number} index @param {any} said */
  hear(index, said) {
    if (said.error) return said;
    const [share, { list, rank }] = [this.#shares[index], this.#route];
    const news = said.progress ? said.progress[list] : said[list].slice(share.heard);
    const done = (said.progress ?? said).done ?? 1;
    share.heard += news.length;
    this.#held.push(...news.map((/** @type {unknown} */ found) => ({ found, rank: rank(found), share, done })));
    this.#held.sort((a, b) => (a.rank < b.rank ? -1 : 1));
    if (!said.progress) share.answer = said;
    // Whatever a share left unsearched at its limit comes after the whole's limit too.
    if (said.progress) share.done = done;
    else if (said.complete || said.stopped === 'limit') share.done = Infinity;

    const isOver = this.#shares.every(({ answer }) => answer);
    const reached = Math.min(...this.#shares.map((each) => each.done));
    const sure = isOver ? this.#held.length : this.#held.map((find) => this.#shares.every((other) => other === find.share || other.done > find.done)).lastIndexOf(true) + 1;
    const fresh = this.#held.splice(0, sure).slice(0, this.#limit - this.#passed.length).map(({ found }) => found);
    const found = this.#passed.push(...fresh);
    return isOver || found === this.#limit ? this.#answer() : { progress: { done: reached, found, [list]: fresh } };
  }

  #answer() {
    const answers = this.#shares.flatMap(({ answer }) => answer ?? []);
    const count = this.#passed.length;
    const stopped = count === this.#limit ? 'limit' : answers.find((answer) => answer.stopped)?.stopped ?? null;
    return { [this.#route.list]: this.#passed, count, complete: !stopped, stopped };
  }
}

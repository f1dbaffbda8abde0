// A field and its moves on a screen: what the routes say happens, the player that shows it, and the pair in hand.

import { useLayoutEffect, useMemo } from '../../vendor/preact.js';
import { ask, Problem } from '../core/api.js';
import { placed, puyoBody, unplaced } from '../core/document.js';
import { Latest } from '../core/latest.js';
import { announce, problemText, toast } from '../core/notices.js';
import { language, phrases } from '../core/phrases.js';
import { settings } from '../core/settings.js';
import { useWatched, Watched } from '../core/watched.js';
import { firstPose, isSamePlace, placementOf, poseAt, poseOf } from './hand.js';
import { Player } from './player.js';
import { beatAt, beatsOf, beatsUpTo } from './timeline.js';
import { describeBeat, describePose } from './words.js';

/** @import { PuyoDocument, PuyoReport } from '../core/types.js' */
/** @typedef {Watched & Pick<import('../core/work.js').Work<PuyoDocument>, 'value' | 'edit' | 'branch'>} Source */
/** @typedef {PuyoReport & { stuck?: Problem }} Report With a move that can't be played, it goes as far as that move. */

const say = phrases({
  cannotPlace: ['The pair can’t be played there.', '그 자리에는 놓을 수 없습니다.', 'そこには置けません。'],
});

export class Game extends Watched {
  player = new Player();
  /** @type {Report | null} */
  report = null;
  /** @type {Problem | null} */
  problem = null;
  pose = firstPose;
  #source;
  #plays;
  #request = new Latest();
  /** Shown in place of the source's document: a solution being watched, or moves that the routes have yet to accept. @type {PuyoDocument | null} */
  #draft = null;
  /** The index of the first of those moves, or -1. */
  #unchecked = -1;
  /** While a move made by hand is falling, the index after it, so that a quick hand need not wait; else -1. */
  #heading = -1;
  /** Whether the next report is to be shown at its end. */
  #resumes;
  /** @type {{ doc: PuyoDocument, language: string } | null} */
  #asked = null;
  #moment = '';

  /** @param {Source} source @param {boolean} plays It is played by hand, and so shows its latest move. @param {boolean} resumes It opens there too. */
  constructor(source, plays, resumes) {
    super();
    this.#source = source;
    this.#plays = plays;
    this.#resumes = resumes;
  }

  /** Returns the function that stops it. */
  start() {
    const stops = [this.#source.watch(() => this.show(null)), settings.watch(() => this.#refresh()), this.player.watch(() => this.#moved())];
    this.#refresh();
    return () => {
      for (const stop of stops) stop();
      this.#request.cancel();
      this.player.pause();
    };
  }

  get doc() {
    return this.#draft ?? this.#source.value;
  }

  /** The moves as far as they can be played. */
  get moves() {
    return unplaced(this.doc.moves, (this.report?.stuck?.move ?? Infinity) - 1);
  }

  get beat() {
    return beatAt(this.player.beats, this.player.position);
  }

  /** The field at the last whole position. */
  get field() {
    return beatAt(this.player.beats, Math.floor(this.player.position))?.to ?? this.doc.field;
  }

  /** The index of the pair that follows the move on show; -1 if none does. */
  get next() {
    if (this.#heading < 0 && !this.player.loaded && this.#resumes) return this.moves.findIndex(({ pair, placement }) => pair && !placement);
    const first = this.#heading < 0 ? this.beat?.move ?? 0 : this.#heading;
    return this.doc.moves.findIndex(({ pair }, i) => pair && i >= first);
  }

  /** Whether the game is lost before the next pair. */
  get isLost() {
    const { next } = this;
    return this.player.beats.some(({ move, turn }) => turn?.dead && (next < 0 || move <= next));
  }

  /** Whether the field on show is at rest before the next pair. */
  get atRest() {
    return this.player.loaded && !this.player.moving && this.player.position === this.positionOf(this.next);
  }

  /** Whether all that was played has been shown. */
  get atEnd() {
    return this.atRest && this.player.position === this.player.beats.length;
  }

  /** The colors of the pair in hand, if there is one to show. */
  get held() {
    const { next, player } = this;
    const isClear = this.#heading >= 0 && player.loaded && !player.beats.slice(Math.floor(player.position)).some(({ step }) => step);
    const isShown = this.atRest || isClear || (next === 0 && !player.loaded && !this.problem);
    return this.#plays && isShown && !this.isLost ? this.doc.moves[next]?.pair ?? null : null;
  }

  /** The index of the pair that was played before the next one; -1 if none was. */
  get previous() {
    return this.moves.slice(0, this.next < 0 ? undefined : this.next).map(({ placement }) => Boolean(placement)).lastIndexOf(true);
  }

  /** The position at which a move is played; the end for -1. A chain that is ready at the start waits for the first move. @param {number} index */
  positionOf(index) {
    return this.player.beats.filter((beat) => index < 0 || (beat.move > 0 ? beat.move <= index : !beat.step)).length;
  }

  /** @param {number} column */
  steerTo(column, quarterTurns = 0) {
    this.pose = poseAt(column, this.pose.turn + quarterTurns);
    this.changed();
  }

  /** @param {number} columns @param {number} quarterTurns Clockwise. */
  steer(columns, quarterTurns) {
    this.steerTo(this.pose.column + columns, quarterTurns);
    announce(describePose(this.pose));
  }

  /** Holds the pair ready for a placement. @param {string} placement */
  aim(placement) {
    this.pose = poseOf(placement);
    this.settle();
    this.changed();
  }

  /** Skips to where the next pair is played. */
  settle() {
    if (this.player.loaded) this.player.seek(this.positionOf(this.next));
  }

  /** Plays the next pair. It becomes part of the work once the routes accept it. @param {string} placement Such as "3N" or "34". */
  place(placement = placementOf(this.pose)) {
    const { next, moves, player } = this;
    if (this.problem && !this.problem.passing) return toast(problemText(this.problem));
    if (player.playing && this.#heading < 0) return this.settle(); // a replay is running
    if (next < 0 || this.isLost) return;
    const [{ pair, placement: recorded }, from] = [moves[next], this.positionOf(next)];
    const follows = pair && recorded && isSamePlace(pair, recorded, placement);
    if (!follows) {
      if (this.#unchecked < 0 || next < this.#unchecked) this.#unchecked = next;
      this.#draft = { ...this.doc, moves: [...moves.slice(0, next), { ...moves[next], placement }, ...unplaced(moves.slice(next + 1))] };
      this.#refresh();
    }
    this.pose = firstPose;
    this.#resumes = false;
    player.playFrom(from, follows ? this.positionOf(moves.findIndex((each, i) => each.pair && i > next)) : Infinity);
    this.#heading = player.moving ? next + 1 : -1;
    this.changed();
  }

  /** Takes a pair in hand again, and those after it. While an earlier move is on show, it only goes back one more. */
  takeBack(index = this.previous) {
    if (index < 0) return;
    if (this.moves[this.next]?.placement) return this.player.seek(this.positionOf(index));
    this.unplace(index);
  }

  /** @param {number} index The first move to take back. */
  unplace(index) {
    this.pose = firstPose;
    this.#source.edit({ ...this.doc, moves: unplaced(this.doc.moves, index) });
    this.show(null);
    if (this.#plays) this.player.seek(this.positionOf(index));
  }

  /** Replays a solution without changing the work, or with null goes back to that. @param {string[] | null} placements */
  show(placements) {
    const { value } = this.#source;
    this.#draft = placements && { ...value, moves: placed(value.moves, placements) };
    this.#unchecked = -1;
    if (this.#refresh()) this.#resumes = this.#plays && !placements;
    if (placements) this.player.playFrom(0);
    this.changed();
  }

  get isWatching() {
    return this.#draft !== null && this.#unchecked < 0;
  }

  /** Asks again if the game is another, and returns whether it is. */
  #refresh() {
    const [{ doc }, before] = [this, this.#asked];
    const isOther = !before || JSON.stringify([setupOf(doc), doc.moves]) !== JSON.stringify([setupOf(before.doc), before.doc.moves]);
    if (!isOther && before.language === language()) return false;
    this.#asked = { doc, language: language() };
    if (isOther) {
      [this.report, this.problem, this.#heading] = [null, null, -1];
      this.player.unload(before ? beatsUpTo(this.player.beats, sharedMoves(doc, before.doc)) : []);
    }
    this.#request.run((signal) => replay(doc, signal), (report) => this.#answered(report), (problem) => {
      this.problem = problem;
      if (!problem.passing) this.player.load([]);
      this.changed();
    });
    return isOther;
  }

  /** @param {Report} report */
  #answered(report) {
    const refused = (report.stuck?.move ?? 0) - 1;
    [this.report, this.problem] = [report, null];
    if (this.#draft && this.#unchecked >= 0) {
      if (refused >= this.#unchecked) {
        toast(say.cannotPlace());
        this.#draft = refused === this.#unchecked ? null : { ...this.#draft, moves: unplaced(this.#draft.moves, refused) };
        if (!this.#draft) this.#unchecked = -1;
        this.#refresh();
        return this.changed();
      }
      const dropsMoves = this.#source.value.moves.slice(this.#unchecked).some(({ placement }) => placement);
      this.#source[dropsMoves ? 'branch' : 'edit'](this.#draft);
    }
    this.player.load(beatsOf(this.doc.field, report));
    if (this.#resumes) this.player.seek(this.positionOf(this.moves.findIndex(({ pair, placement }) => pair && !placement)));
    this.#resumes = false;
    this.changed();
  }

  /** The screen is rendered once a beat, not once a frame. */
  #moved() {
    const { position, moving, playing, loaded } = this.player;
    if (loaded && !moving) this.#heading = -1;
    const moment = `${Math.floor(position)} ${Math.ceil(position)} ${moving} ${playing} ${loaded}`;
    if (moment === this.#moment) return;
    if (loaded && !moving && Number.isInteger(position) && this.#moment.endsWith('true')) announce(describeBeat(this.beat));
    this.#moment = moment;
    this.changed();
  }
}

/** @param {PuyoDocument} doc */
const setupOf = ({ rules, field, goal }) => JSON.stringify([rules, field, goal]);

/** For how many moves two games are the same; -1 if they differ from the start. @param {PuyoDocument} a @param {PuyoDocument} b */
function sharedMoves(a, b) {
  if (setupOf(a) !== setupOf(b)) return -1;
  const first = a.moves.findIndex((move, i) => JSON.stringify(move) !== JSON.stringify(b.moves[i]));
  return first < 0 ? a.moves.length : first;
}

/** @param {PuyoDocument} doc @param {AbortSignal} signal @returns {Promise<Report>} */
async function replay({ rules, field, moves, goal }, signal) {
  try {
    return await ask('puyo', { rules }, puyoBody({ field, moves, goal }), signal);
  } catch (stuck) {
    if (!(stuck instanceof Problem && stuck.move)) throw stuck;
    return { ...await ask('puyo', { rules }, puyoBody({ field, moves: unplaced(moves, stuck.move - 1), goal }), signal), stuck };
  }
}

/** @param {Source} source @param {{ plays?: boolean, resumes?: boolean }} [options] */
export function useGame(source, { plays = false, resumes = plays } = {}) {
  const game = useWatched(useMemo(() => new Game(source, plays, resumes), []));
  useLayoutEffect(() => game.start(), []);
  return game;
}

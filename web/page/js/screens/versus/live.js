// A match against the bot, as it is played. It runs a clock along the routes' forecast, and asks for
// another after each decision. No frame waits for an answer; if one is very late, the clock does.

import { ask } from '../../core/api.js';
import { Watched } from '../../core/watched.js';
import { Hand } from './hand.js';
import { lookAt } from './looks.js';

/** @import { Problem } from '../../core/api.js' */
/** @import { Decision, Forecast, Outline, SavedMatch } from './looks.js' */
/** @typedef {{ level: number, outline: Outline, isEased: boolean }} Standing A match as far as it has got. It is eased once time was slowed or has waited. */

// In frames.
/** No decision changes anything sooner than this after it is made. */
const mostAhead = 26;
/** The bot starts to think so long before its pair is due, about the match as it will then be. */
const forethought = 36;
const mostLate = 20;
const countdown = 120;

/** How the bot will look when its next pair is due, if the match lasts so long. @param {Forecast} forecast */
const botsTurn = ({ sides, frames }) => sides[1].find(({ until, frame }) => until === null && frame < frames);

export class Live extends Watched {
  /** @type {'loading' | 'playing' | 'paused' | 'over'} */
  stage = 'loading';
  /** @type {Forecast | null} */
  forecast = null;
  /** @type {Hand | null} */
  hand = null;
  /** @type {SavedMatch | null} */
  result = null;
  /** @type {Problem | null} */
  problem = null;
  speed = 1;
  /** Time stands still while the player has a pair in hand, which then goes at the best speed. */
  waits = false;
  /** Frames until the clock runs. */
  startsIn = 0;
  /** For how many frames the clock has been held up by the back end. */
  stalled = 0;

  /** What is decided, and not in the forecast yet. @type {Decision[]} */
  #pending = [];
  /** @type {{ about: string, decision?: Decision } | null} */
  #thought = null;
  /** Counts the player's chains that the bot must think again about. */
  #surprises = 0;
  #owed = 0;
  #isStepping = false;
  #isFinishing = false;
  #ended = new AbortController();

  /** @param {Standing} standing */
  constructor({ level, outline, isEased }) {
    super();
    this.level = level;
    this.outline = structuredClone(outline);
    this.isEased = isEased;
    this.frame = outline.frames;
  }

  /** The frame, with the part of the next that has passed. */
  get time() {
    return this.frame + this.#owed;
  }

  /** @returns {Standing} */
  get standing() {
    return { level: this.level, isEased: this.isEased, outline: { ...this.outline, frames: this.#pending[0]?.frame ?? this.frame } };
  }

  /** Starts or goes on, and tries again whatever has failed. @param {boolean} [onlyLoads] It then stays paused. */
  async play(onlyLoads = false) {
    this.problem = null;
    if (this.stage === 'over') return this.#finish();
    if (!this.forecast) {
      this.#setStage('loading');
      const forecast = await this.#ask(() => ask('versus/start', {}, JSON.stringify(this.outline), this.#ended.signal));
      // The bot may have to be downloaded first.
      const bot = forecast && botsTurn(forecast);
      if (!forecast || (bot && !await this.#askBot(forecast, bot.since))) return;
      this.forecast = forecast;
    }
    this.startsIn = this.waits ? 0 : countdown;
    this.#setStage(onlyLoads || document.hidden ? 'paused' : 'playing');
    this.#step();
  }

  pause() {
    if (this.stage === 'playing') this.#setStage('paused');
  }

  resign() {
    Object.assign(this.outline, { frames: this.standing.outline.frames, winner: 1, forfeit: 'resigned' });
    this.#finish();
  }

  close() {
    this.#ended.abort();
  }

  /** Whether the player's pair can be steered now. */
  get isSteering() {
    return this.stage === 'playing' && this.startsIn <= 0 && this.hand?.isLocked === false;
  }

  /** Sends the pair down all the way. */
  drop() {
    if (!this.isSteering || !this.hand) return;
    if (this.waits) this.#lock(this.hand, null);
    else this.hand.isDropping = true;
  }

  /** @param {number} passed Frames of real time. @param {boolean} isPressed The player holds the pair down. */
  advance(passed, isPressed) {
    const { forecast } = this;
    if (this.stage !== 'playing' || !forecast) return;
    if (this.startsIn > 0) this.startsIn -= passed;
    else this.#owed += passed * this.speed;
    this.isEased ||= this.waits || this.speed < 1;
    for (this.#arrive(forecast); this.#owed >= 1; this.#owed--) {
      const isHeldUp = this.#isHeldUp(forecast);
      this.stalled = isHeldUp ? this.stalled + 1 : 0;
      if (isHeldUp || (this.waits && this.hand?.isLocked === false)) {
        this.#owed = 1;
        continue;
      }
      this.frame++;
      if (this.hand?.isLocked === false) {
        this.hand.fall(isPressed);
        if (this.hand.isLocked) this.#lock(this.hand, this.frame);
      }
      this.#arrive(forecast);
    }
    if (this.frame >= forecast.frames && this.#pending.length === 0) {
      this.outline.frames = forecast.frames;
      this.#finish();
    }
  }

  /** @param {Forecast} forecast */
  #isHeldUp({ sides, frames }) {
    const bot = lookAt(sides[1], this.frame);
    const isBotLate = bot.until === null && this.frame >= bot.since + (this.waits ? 0 : mostLate) && !this.#thought?.decision && !this.#isPending(1);
    return isBotLate || this.frame >= Math.min(frames, (this.#pending[0]?.frame ?? Infinity) + mostAhead);
  }

  /** @param {number} player */
  #isPending(player) {
    return this.#pending.some((decision) => decision.player === player);
  }

  /** Does what is due at the present frame. @param {Forecast} forecast */
  #arrive(forecast) {
    const [mine, bot] = [lookAt(forecast.sides[0], this.frame), botsTurn(forecast)];
    if (mine.until === null && forecast.steering && !this.hand) this.hand = new Hand(mine, forecast.steering);
    if (!bot || this.#isPending(1) || this.frame < bot.since - forethought) return;
    const about = [bot.placed, bot.since, bot.field, this.#surprises].join();
    if (this.#thought?.about !== about && this.#pending.length === 0) {
      const thought = { about };
      this.#thought = thought;
      this.#askBot(forecast, bot.since).then((decision) => Object.assign(thought, decision ? { decision } : { about: '' }));
    } else if (this.#thought?.about === about && this.#thought.decision && this.frame >= bot.since) {
      this.#decide({ ...this.#thought.decision, frame: this.frame });
      this.#thought = null;
    }
  }

  /** @param {Hand} hand @param {number | null} locks */
  #lock(hand, locks) {
    hand.isLocked = true;
    this.#decide({ player: 0, frame: this.frame, placement: hand.placement, drop: hand.drop, locks });
  }

  /** @param {Decision} decision */
  #decide(decision) {
    this.#pending.push(decision);
    this.#step();
  }

  async #step() {
    const [decision] = this.#pending;
    if (this.#isStepping || !decision) return;
    this.#isStepping = true;
    const forecast = await this.#ask(() => ask('versus/step', {}, JSON.stringify({ ...decision, state: this.forecast?.state }), this.#ended.signal));
    this.#isStepping = false;
    if (!forecast || this.stage === 'over') return;
    this.#pending.shift();
    this.forecast = forecast;
    const { move, sides } = forecast;
    if (move) this.outline.moves.push({ player: move.player, frame: move.frame, placement: move.placement, drop: move.drop });
    if (decision.player === 0) {
      this.hand = null;
      if (move && move.frame <= (botsTurn(forecast)?.since ?? 0) && sides[0].some(({ step }) => step > 0)) this.#surprises++;
    }
    if (this.stage === 'paused') this.changed(); // there is more to keep
    this.#step();
  }

  /** @param {Forecast} forecast @param {number} frame */
  #askBot({ state }, frame) {
    return this.#ask(() => ask('versus/rival', { level: this.level, frame, seed: this.outline.seed }, state, this.#ended.signal));
  }

  async #finish() {
    if (this.#isFinishing || this.result) return;
    this.#isFinishing = true;
    this.#setStage('over');
    this.result = await this.#ask(() => ask('versus/finish', {}, JSON.stringify(this.outline), this.#ended.signal));
    this.#isFinishing = false;
    this.changed();
  }

  /** A failure pauses the match. @template T @param {() => Promise<T>} question */
  async #ask(question) {
    try {
      return await question();
    } catch (problem) {
      if (this.#ended.signal.aborted || this.result) return null;
      this.problem = /** @type {Problem} */ (problem);
      this.#setStage(this.stage === 'over' ? 'over' : 'paused');
      return null;
    }
  }

  /** @param {Live['stage']} stage */
  #setStage(stage) {
    this.stage = stage;
    this.changed();
  }
}

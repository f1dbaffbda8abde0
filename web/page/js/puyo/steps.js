// The totals of a game, and the list of what happens on the way to them.

import { html, useLayoutEffect, useRef } from '../../vendor/preact.js';
import { Tile } from '../board/board.js';
import { unplaced } from '../core/document.js';
import { number, phrases } from '../core/phrases.js';
import { garbage, hardGarbage, letterAt } from '../core/rows.js';
import { ruleSets } from '../core/rules.js';
import { fallsAt, markedAt } from './frame.js';
import { droppedLetter, groupCells } from './timeline.js';
import { describeBeat, moveName, say as shared } from './words.js';

/** @import { Game } from './game.js' */
/** @import { Beat } from './timeline.js' */

const say = phrases({
  stepsInChain: ['Steps', '연쇄 수', '連鎖数'],
  longestChain: ['Longest', '최대 연쇄', '最大連鎖'],
  garbageSent: ['Garbage sent', '보낸 방해뿌요', '送るおじゃま'],
  popped: ['{0|puyo|puyos} pop', '뿌요 {0}개 터짐', '{0}個消える'],
  sends: ['sends {0}', '방해 {0}개', 'おじゃま{0}個'],
});

/** @param {{ game: Game }} props */
export function Totals({ game: { report, doc } }) {
  /** @param {string} label @param {'chains' | 'score' | 'sent'} name */
  const total = (label, name) => html`<div class=${name}><dt>${label}</dt><dd>${report ? number(report[name] ?? 0) : '–'}</dd></div>`;
  return html`<dl class="totals">
    ${total(doc.moves.some(({ placement }) => placement) ? say.longestChain() : say.stepsInChain(), 'chains')}
    ${total(shared.score(), 'score')}
    ${ruleSets[doc.rules].score && total(say.garbageSent(), 'sent')}
  </dl>`;
}

/** The list is one stop for Tab, and the arrows move within it. @param {{ game: Game, onPick: () => void }} props */
export function Steps({ game: { player }, onPick }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const current = Math.ceil(player.position) - 1;
  useLayoutEffect(() => {
    const [box, row] = [list.current, list.current?.children[current]];
    if (box && row instanceof HTMLElement) box.scrollTop = Math.min(Math.max(box.scrollTop, row.offsetTop + row.offsetHeight - box.clientHeight), row.offsetTop);
  }, [current]);
  /** @param {KeyboardEvent} event */
  const moveFocus = (event) => {
    const buttons = [...list.current?.querySelectorAll('button') ?? []];
    const index = buttons.findIndex((button) => button === event.target);
    const target = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: buttons.length - 1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    buttons[target]?.focus();
  };
  /** After a pointer's press, the arrow keys are meant for the pair. @param {number} index @param {MouseEvent} event */
  const pick = (index, { detail, currentTarget }) => {
    player.seek(index + (player.beats[index].step ? markedAt : 1));
    if (detail > 0 && currentTarget instanceof HTMLElement) currentTarget.blur();
    onPick();
  };
  return player.beats.length > 0 && html`<ol ref=${list} class="steps scrolls" aria-label=${shared.steps()} onKeyDown=${moveFocus}>${player.beats.map((beat, i) => html`<li>
    <button type="button" class=${beat.step ? '' : 'move'} aria-label=${describeBeat(beat)} aria-current=${i === current ? 'step' : undefined}
      tabindex=${i === Math.max(current, 0) ? 0 : -1} onClick=${pick.bind(null, i)}>${beat.step ? stepParts(beat.step, beat) : moveParts(beat)}</button>
  </li>`)}</ol>`;
}

/** @param {Beat} beat */
function moveParts(beat) {
  const letters = beat.turn ? [...beat.turn.pair ?? droppedLetter(beat.turn)] : [];
  return html`<span class="tiles">${letters.map((letter) => html`<${Tile} letter=${letter} />`)}</span><span>${moveName(beat)}</span>`;
}

/** @param {import('../core/types.js').Step} step @param {Beat} beat */
function stepParts(step, { chain, from }) {
  const swept = [garbage, hardGarbage].map((color) => ({ color, cells: step.garbage?.filter((cell) => letterAt(from, cell) === color) ?? [] }));
  const popped = [...step.groups, ...swept].filter(({ cells }) => cells.length > 0);
  return html`<span class="number">${chain}</span>
    <span class="tiles">${popped.map(({ color, cells }) => html`<${Tile} letter=${color} /><span>×${cells.length}</span>`)}</span>
    <b class="figure">+${number(step.score)}</b>
    ${step.sent === undefined
    ? html`<span class="hint">${say.popped(groupCells(step).length)}</span>`
    : html`<span class="hint">${sum(step)}</span><span class="hint figure">${say.sends(step.sent)}</span>`}`;
}

/** @param {import('../core/types.js').Step} step */
function sum({ popped = 0, base, chainPower = 0, colorBonus = 0, groupBonus = 0, multiplier }) {
  const bonuses = [chainPower, colorBonus, groupBonus];
  const isTheirSum = bonuses.reduce((a, b) => a + b) === multiplier;
  return `${base === 10 * popped ? `10 × ${popped}` : base} × ${isTheirSum ? `(${bonuses.join(' + ')})` : multiplier}`;
}

/** The game with the field on show as its first one, and the moves that are still to come. @param {Game} game */
export function fromHere({ beat, player, doc }) {
  const part = player.position % 1;
  const field = beat?.step && part > 0 && part < fallsAt ? beat.from : beat?.to ?? doc.field;
  return { ...doc, field, moves: unplaced(doc.moves.slice(beat?.move ?? 0)), sequence: 0, form: undefined };
}

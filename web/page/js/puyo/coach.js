// The bot's view of the position on show: key puyos, its own move, and playing on by itself.

import { html, useLayoutEffect, useState } from '../../vendor/preact.js';
import { useAnswer } from '../core/answer.js';
import { ask } from '../core/api.js';
import { puyoBody, unplaced } from '../core/document.js';
import { toastProblem } from '../core/notices.js';
import { phrases } from '../core/phrases.js';
import { cellKey } from '../core/rows.js';
import { setSetting, setting } from '../core/settings.js';
import { Button, ProblemNote } from '../ui/controls.js';
import { describePlacement, puyoNames, say as words } from './words.js';

/** @import { Move, Progress } from '../core/types.js' */
/** @import { Game } from './game.js' */
/** @import { Mark } from './painter.js' */

const say = phrases({
  key: ['{0} ×{1} in column {2}: {3}-chain, {4} points', '{2}열에 {0} {1}개: {3}연쇄, {4}점', '{2}列目に{0}{1}個で{3}連鎖、{4}点'],
  otherKey: ['{0} ×{1} in column {2}: {3}-chain', '{2}열에 {0} {1}개: {3}연쇄', '{2}列目に{0}{1}個で{3}連鎖'],
  noKey: ['No three puyos of one color would start a chain.', '같은 색을 3개 놓아도 터지는 곳이 없습니다.', '同じ色を3個置いても、消える所はありません。'],
  notAtRest: ['Step forward to where the field is at rest to see its key puyos.', '연쇄가 끝난 곳까지 넘기면 키 뿌요가 보입니다.', '連鎖が終わる所まで進めると、キーぷよが出ます。'],
  plan: ['Aims at {0} steps, {1} points', '{0}연쇄, {1}점 목표', '{0}連鎖、{1}点狙い'],
});

/** The pair in hand, and two of preview. The bot is sent no more than the player sees. */
export const visiblePairs = 3;
const otherKeys = 2;

/** The game up to a move, with some of the pairs from there on. @param {Game} game @param {number} index -1 for the whole game. @param {number} pairs */
const positionAt = ({ doc: { field }, moves }, index, pairs) => ({ field, moves: index < 0 ? moves : unplaced(moves.slice(0, index + pairs), index) });

/** @param {{ field: string[], moves: Move[] }} position @param {AbortSignal} signal @param {(progress: Progress) => void} onProgress */
const askCoach = (position, signal, onProgress) => ask('hint', { visible: visiblePairs }, puyoBody(position), signal, onProgress);

/** The few puyos of one color that would start a chain, and the step in which each puyo would pop. @param {Game} game @param {string} switchName A setting's. */
export function useKeyPuyos(game, switchName, isOffered = true) {
  const isOn = isOffered && setting(switchName) === '1';
  const { value, problem } = useAnswer(isOn && game.report ? positionAt(game, game.next, 0) : null, askCoach);
  const { triggers: [best, ...others] = [], order = [] } = (game.atRest && value) || {};
  const added = new Set(best?.cells.map(cellKey));
  const toggle = () => {
    if (!isOn && !game.player.playing) game.settle();
    setSetting(switchName, isOn ? '' : '1');
  };
  const absent = game.atRest ? !value?.gameOver && say.noKey() : !game.player.moving && say.notAtRest();
  return {
    toggle,
    button: isOffered && html`<${Button} icon="key" kind="tool" pressed=${isOn} onClick=${toggle}>${words.keyPuyos()}<//>`,
    /** @type {Mark[]} */
    marks: order.map((cell) => ({ ...cell, kind: 'key', letter: added.has(cellKey(cell)) ? best.color : undefined })),
    line: value ? html`<p class="key-line">${best ? say.key(puyoNames[best.color](), best.needs, best.column, best.chains, best.score) : absent}</p>`
      : problem && !problem.passing && html`<${ProblemNote} problem=${problem} />`,
    others: others.slice(0, otherKeys).map(({ color, needs, column, chains }) => html`<p class="hint">${say.otherKey(puyoNames[color](), needs, column, chains)}</p>`),
  };
}

/** The bot's choice for the next pair, which it holds ready to drop. @param {Game} game */
export function useAdvice(game) {
  const { value, waiting, problem, start, stop } = useAnswer(positionAt(game, game.next, visiblePairs), askCoach, {
    onDemand: true,
    found: ({ placements: [best] }) => best && game.aim(best.placement),
  });
  const { pairs: [pair] = [], placements: [best] = [], plan } = (game.atRest && value) || {};
  return {
    waiting,
    toggle: waiting ? stop : start,
    /** @type {Mark[]} */
    marks: best?.cells.map((cell, i) => ({ ...cell, letter: pair[i], kind: 'move' })) ?? [],
    line: best ? html`<p class="advice"><b>${describePlacement(best.placement)}</b> <span>${plan?.chains ? say.plan(plan.chains, plan.score) : ''}</span></p>`
      : problem && !problem.passing && html`<${ProblemNote} problem=${problem} />`,
  };
}

/** Lets the bot play on, until the pairs run out or anything else happens to the game. It thinks while its last move falls. @param {Game} game */
export function useAutoplay(game) {
  const [turn, setTurn] = useState(-1);
  const { value, problem, waiting } = useAnswer(turn < 0 ? null : positionAt(game, turn, visiblePairs), askCoach, { background: true });
  useLayoutEffect(() => {
    if (turn < 0) return;
    if (game.next !== turn || game.isLost) return setTurn(-1);
    if (waiting || !game.atRest) return;
    const best = value?.placements[0];
    if (problem) toastProblem(problem);
    if (best) game.place(best.placement);
    setTurn(best ? game.next : -1);
  });
  const toggle = () => {
    if (turn < 0) game.settle();
    setTurn(turn < 0 ? game.next : -1);
  };
  return { isOn: turn >= 0, toggle };
}

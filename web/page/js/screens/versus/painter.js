// Painting a match: two fields, their next pairs and the garbage that waits. A cell of the first field is one unit.

import { colors, stamper } from '../../board/sprites.js';
import { freshContext, write } from '../../board/surface.js';
import { number } from '../../core/phrases.js';
import { clamp, empty, fieldColumns, garbage } from '../../core/rows.js';
import { reducedMotion } from '../../core/watched.js';
import { shadowsOf } from '../../puyo/hand.js';
import { paintPieces } from '../../puyo/painter.js';
import { goneCells, lookAt, pairAt, partOf, piecesOf, poseOnPath, rowsOf } from './looks.js';
import { clockOf, say } from './words.js';

/** @import { Look, Timeline } from './looks.js' */
/** @typedef {CanvasRenderingContext2D} Context */

/**
 * @typedef {object} Scene
 * @property {Timeline} timeline
 * @property {number} time In frames.
 * @property {string[]} names
 * @property {{ drawn: number[], pose: number[] }} [hand] The first player's pair, while it is steered.
 * @property {boolean} [isSteered] The first player's decided pairs only have to fall.
 * @property {number} [loser]
 * @property {number} [ended] Frames since the match ended.
 * @property {string} [call] A word across the first field.
 */

const [rows, tray, foot, edge] = [13, 1, 0.85, 0.2];
const height = tray + rows + foot;
const [bad, gold] = ['#ff7d8f', '#ffcf33'];

/** Side by side if there is room. On an upright phone the first field is large, and the other lies under the next pairs.
 * @param {number} room Cells across. */
function layoutOf(room) {
  if (room >= 16.6) return { width: 16.6, clock: [8.3, height - 0.5], sides: [{ x: edge, y: 0, scale: 1, next: [7.3, 1.5, 1] }, { x: 10.4, y: 0, scale: 1, next: [9.3, 1.5, 1] }] };
  const scale = Math.min((room - fieldColumns - 3.5 * edge) / fieldColumns, 0.72);
  const width = fieldColumns * (1 + scale) + 3.5 * edge;
  const top = height * (1 - scale);
  return {
    width,
    clock: [width - edge - 0.65, 0.5],
    sides: [{ x: edge, y: 0, scale: 1, next: [7.05, 1.55, 0.95] }, { x: fieldColumns + 2.5 * edge, y: top, scale, next: [width - 1.2, top - 1.15, 0.55] }],
  };
}

/** @param {HTMLCanvasElement} canvas @param {Scene} scene */
export function paintMatch(canvas, scene) {
  const context = freshContext(canvas);
  const cell = Math.min(canvas.clientHeight / height, canvas.clientWidth / 9.8);
  const { width, clock, sides } = layoutOf(canvas.clientWidth / cell);
  context.translate((canvas.clientWidth - cell * width) / 2, (canvas.clientHeight - cell * height) / 2);
  context.scale(cell, cell);
  const looks = scene.timeline.sides.map((each) => lookAt(each, scene.time));
  for (const [player, { x, y, scale, next }] of sides.entries()) {
    paintNext(context, looks[player], scene.time + (scene.ended ?? 0), next, width < 16);
    context.save();
    context.translate(x, y + scale * tray);
    context.scale(scale, scale);
    paintSide(context, scene, player, looks[player], Math.min(1 / scale, 1.55));
    context.restore();
  }
  const isMargin = looks.some(({ rate }) => rate < 70);
  write(context, clockOf(scene.time), clock[0], clock[1], { size: 0.45, color: isMargin ? gold : colors.muted, weight: 600 });
  if (isMargin) write(context, say.margin(), clock[0], clock[1] + (width < 16 ? 0.45 : -0.55), { size: 0.3, color: gold });
}

/** @param {Context} context @param {string} color @param {[number, number, number, number]} box */
function plate(context, color, box, radius = 0.3) {
  context.fillStyle = color;
  context.beginPath();
  context.roundRect(...box, radius);
  context.fill();
}

/** @param {Context} context @param {Look} look @param {number} time @param {number[]} place The nearer pair's upper puyo, and its size. @param {boolean} isNarrow */
function paintNext(context, { next, phase, since }, time, [x, y, size], isNarrow) {
  const stamp = stamper(context);
  const slide = phase === 'steering' && since > 0 && !reducedMotion.matches ? 1 - clamp((time - since) / 8, 0, 1) : 0;
  const [across, down] = isNarrow ? [1.1 * size, 0.3 * size] : [0, 2.3];
  plate(context, colors.well, [x - 0.62 * size, y - 0.62 * size, 1.24 * size + 0.88 * across, isNarrow ? 2.24 * size : 4.25]);
  for (const [place, pair] of next.entries()) {
    const far = place === 0 ? slide : 1;
    const side = size * (1 - 0.27 * far);
    context.globalAlpha = place === 0 ? 1 : 1 - slide;
    for (const lower of [0, 1]) stamp(`puyo ${pair[1 - lower]} normal`, x + far * across, y + far * down + lower * side, side);
  }
  context.globalAlpha = 1;
}

/** The origin is the field's top left corner. @param {Context} context @param {Scene} scene @param {number} player @param {Look} look @param {number} zoom Keeps words legible on a small field. */
function paintSide(context, { time, names, hand, isSteered, loser, ended = 0, call }, player, look, zoom) {
  const [calm, field, part] = [reducedMotion.matches, rowsOf(look.field), partOf(look, time)];
  const fallen = look.phase === 'burying' ? look.after.split(garbage).length - look.field.split(garbage).length : 0;
  paintTray(context, look, zoom);
  write(context, names[player], 1.5, rows + 0.47, { size: 0.36 * zoom, color: colors.muted, weight: 600 });
  write(context, number(look.score), 4.55, rows + 0.47, { size: 0.42 * zoom, color: colors.white, weight: 700 });
  if (!calm && part > 0.6 && !ended) context.translate(0, Math.min(fallen, 18) * 0.03 * (1 - part) * Math.sin(40 * part));
  paintWell(context, field[4][2] !== empty && !ended, look.allClear);

  context.save();
  context.beginPath();
  context.rect(-edge, 0, fieldColumns + 2 * edge, rows + 0.05);
  context.clip();
  const sinks = player === loser ? (calm ? 0 : (ended / 14) ** 2) : -1;
  const pieces = piecesOf(look, time, calm);
  if (sinks < 0) paintPieces(context, pieces, true);
  else paintPieces(context, pieces.map((piece) => ({ ...piece, tone: 'dim', row: piece.row + Math.min(sinks, 8) * (0.35 + 0.06 * ((piece.column * 5) % 6)) })), false);
  if (look.phase === 'steering' && !ended) {
    const mine = player === 0 ? hand : undefined;
    if (mine) paintShadows(context, look.pair, mine.pose, field);
    const pair = pairAt(look.pair, mine?.drawn ?? poseOnPath(look, time, player === 0 && Boolean(isSteered)));
    const stamp = stamper(context);
    stamp('halo', pair[0].column - 0.5, pair[0].row - 0.5);
    for (const { letter, row, column } of pair) stamp(`puyo ${letter} normal`, column - 0.5, row - 0.5);
  }
  context.restore();

  if (look.step > 0 && part > 0.2 && !ended) paintStep(context, look, calm ? 0.5 : part, zoom);
  const word = ended && loser !== undefined && player !== loser ? say.winner() : player === 0 && call;
  if (word) write(context, word, 3, ended ? 2.6 : 5.5, { size: word.length === 1 ? 2.4 : Math.min(1.3, 6.5 / word.length), color: ended ? gold : colors.white, weight: 800, outline: colors.hidden });
}

/** @param {Context} context @param {boolean} isInDanger @param {boolean} hasAllClear */
function paintWell(context, isInDanger, hasAllClear) {
  plate(context, isInDanger ? '#a8405a' : colors.dot, [-0.1, -0.05, fieldColumns + 0.2, rows + 0.15], 0.36);
  plate(context, colors.hidden, [-0.05, 0, fieldColumns + 0.1, 2]);
  plate(context, isInDanger ? '#35243f' : colors.well, [-0.05, 1, fieldColumns + 0.1, rows - 0.95]);
  context.fillStyle = '#ffffff06';
  for (let column = 1; column < fieldColumns; column += 2) context.fillRect(column, 1, 1, rows - 1);
  Object.assign(context, { strokeStyle: '#b8566e', lineWidth: 0.09, lineCap: 'round' });
  context.stroke(new Path2D('M2.3 1.3l.4 .4m0 -.4l-.4 .4'));
  if (hasAllClear) write(context, say.allClear(), 3, 3.6, { size: 0.8, color: `${gold}b0`, weight: 800 });
}

/** @param {Context} context @param {string} pair @param {number[]} pose @param {string[]} field */
function paintShadows(context, pair, pose, field) {
  const stamp = stamper(context);
  context.globalAlpha = 0.6;
  for (const { letter, row, column } of shadowsOf(pairAt(pair, pose), field)) stamp(`puyo ${letter} normal`, column - 0.5, row - 0.5, 0.5);
  context.globalAlpha = 1;
}

/** @param {Context} context @param {Look} look @param {number} part @param {number} zoom */
function paintStep(context, look, part, zoom) {
  const cells = goneCells(look);
  const [x, y] = /** @type {const} */ (['column', 'row']).map((axis) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length - 0.5);
  const size = zoom * Math.min(0.62 + 0.03 * look.step, 0.9) * Math.min(0.4 + 6 * (part - 0.2), 1);
  context.globalAlpha = Math.min(5 * (1 - part), 1);
  write(context, say.chain(look.step), clamp(x, 2 * zoom, fieldColumns - 2 * zoom), Math.max(y - 1.6 * part, 1), { size, color: look.step > 1 ? gold : colors.white, weight: 800, outline: colors.hidden });
  context.globalAlpha = 1;
}

/** The signs that players know, for so many garbage puyos. @type {[number, string, string][]} */
const signs = [
  [720, gold, 'M-.4 .3-.44-.26-.2 0 0-.38 .2 0 .44-.26 .4 .3z'],
  [360, gold, 'M.12-.38A.39 .39 0 1 0 .38 .16 .32 .32 0 0 1 .12-.38z'],
  [180, gold, 'M0-.42 .13-.14 .42-.11 .2 .1 .26 .39 0 .24-.26 .39-.2 .1-.42-.11-.13-.14z'],
  [30, '#f0525f', 'M-.18-.36 .2-.33 .41-.04 .3 .33-.24 .36-.41 .02z'],
  [6, '', ''],
  [1, '', ''],
];

/** Garbage is faint until it can fall. @param {Context} context @param {Look} look @param {number} zoom */
function paintTray(context, { ready, coming }, zoom) {
  const [stamp, y] = [stamper(context), -0.52];
  let [left, x] = [ready + coming, 0];
  if (left > 0) write(context, String(left), 5.6 - 0.35 * zoom, y, { size: 0.55 * zoom, color: ready > 0 ? bad : gold, weight: 800 });
  context.globalAlpha = ready > 0 ? 1 : 0.7;
  for (const [worth, color, outline] of signs) {
    for (const side = worth === 1 ? 0.55 : 0.88; left >= worth && x + side < 5.4 - 0.9 * zoom; left -= worth, x += side) {
      if (outline) {
        const sign = new Path2D();
        sign.addPath(new Path2D(outline), { e: x + side / 2, f: y });
        Object.assign(context, { fillStyle: color }).fill(sign);
      } else {
        stamp(`puyo ${garbage} normal`, x + side / 2, y, side);
      }
    }
  }
  context.globalAlpha = 1;
}

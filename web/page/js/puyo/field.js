// A puyo field on the board component.

import { html } from '../../vendor/preact.js';
import { Board } from '../board/board.js';
import { colors } from '../board/sprites.js';
import { write } from '../board/surface.js';
import { clamp, fieldColumns } from '../core/rows.js';
import { ruleSets } from '../core/rules.js';
import { reducedMotion } from '../core/watched.js';
import { frameAt } from './frame.js';
import { hanging, shadowsOf } from './hand.js';
import { margin, paintHand, paintMarks, paintPieces, paintWell } from './painter.js';
import { groupCells } from './timeline.js';
import { describeField, say } from './words.js';

/** @import { Handlers } from '../board/input.js' */
/** @import { Cell, Children } from '../core/types.js' */
/** @import { Piece } from './frame.js' */
/** @import { Game } from './game.js' */
/** @import { Mark } from './painter.js' */
/** @typedef {(context: CanvasRenderingContext2D, hover: Cell | null) => void} Overlay A cell is one unit. */

/**
 * @typedef {object} FieldProps
 * @property {keyof typeof ruleSets} [rules]
 * @property {() => Piece[]} pieces Asked on every repaint. Row 1 is the top one, and rows may be fractions.
 * @property {import('../core/watched.js').Watched} [source] Its changes repaint the field without rendering anything.
 * @property {boolean} [headroom] It has a row 0, for a pair in hand.
 * @property {Overlay} [overlay]
 * @property {Handlers} [handlers]
 * @property {string} [label]
 * @property {string} [description]
 * @property {Children} [children] They lie over the field.
 */

/** It knows no game, and is as large as the CSS property --cell says. @param {FieldProps} props */
export function Field({ rules = 'tsu', pieces, source, headroom = false, overlay, handlers, label = say.field(), description, children }) {
  const { rows, hiddenRow } = ruleSets[rules];
  /** @param {number} width */
  const place = (width) => {
    const side = width / (fieldColumns + 2 * margin);
    return { x: margin * side, y: (margin + Number(headroom)) * side, side };
  };
  /** @type {Overlay} */
  const paint = (context, hover) => {
    const now = pieces();
    const coversName = headroom || now.some(({ row, column }) => row === 1 && (column === 3 || column === 4));
    paintWell(context, rows, hiddenRow ? (coversName ? '' : say.hiddenRow()) : null);
    paintPieces(context, now, hiddenRow);
    overlay?.(context, hover);
  };
  return html`<div class="well" style=${{ '--rows': rows + Number(headroom) }}>
    <${Board} class="field" rows=${rows} columns=${fieldColumns} headroom=${Number(headroom)} ...${{ place, paint, source, handlers, label, description }} />${children}
  </div>`;
}

/** The field of a game, as it is at the player's position. @param {Partial<FieldProps> & { game: Game, marks?: Mark[] }} props */
export function GameField({ game, marks = [], overlay, ...rest }) {
  const { player, doc } = game;
  /** @type {Overlay} */
  const paint = (context, hover) => {
    const pair = rest.handlers && game.held && hanging(game.held, game.pose);
    if (pair) paintHand(context, pair, doc.field.length);
    if (pair && game.atRest) paintMarks(context, shadowsOf(pair, game.field));
    paintMarks(context, marks);
    overlay?.(context, hover);
    paintCallout(context, game);
  };
  const pieces = () => frameAt(doc.field, player.beats, player.position, reducedMotion.matches);
  // Where the arrow keys steer, no cursor can read the cells out.
  const description = rest.handlers?.describe ? rest.description : `${describeField(game.field)} ${rest.description ?? ''}`;
  return html`<${Field} rules=${doc.rules} pieces=${pieces} source=${player} overlay=${paint} ...${rest} description=${description} />`;
}

/** Names the step above the puyos that it pops. @param {CanvasRenderingContext2D} context @param {Game} game */
function paintCallout(context, { beat, player }) {
  const part = player.position % 1;
  if (!beat?.step || part < 0.3 || reducedMotion.matches) return;
  const cells = groupCells(beat.step);
  const x = clamp(cells.reduce((sum, { column }) => sum + column - 0.5, 0) / cells.length, 1.4, fieldColumns - 1.4);
  const y = Math.max(1, Math.min(...cells.map(({ row }) => row)) - 1) - part * 0.6;
  context.globalAlpha = clamp(Math.min(part - 0.3, 1 - part) * 10, 0, 1);
  write(context, say.callout(beat.chain), x, y, { size: 0.66, weight: 800, color: colors.white, outline: colors.hidden });
  context.globalAlpha = 1;
}

/** How the move on show ended, if that is worth a word. @param {{ game: Game }} props */
export function Badge({ game: { beat, player } }) {
  const ending = Number.isInteger(player.position) && beat?.ending;
  return ending && html`<p class="badge ${ending}">${say[ending]()}</p>`;
}

/** The end of a game, over its field, with what to do next. @param {{ won?: boolean, title: string, children: Children }} props */
export function Ending({ won, title, children }) {
  return html`<div class="ending ${won ? 'won' : ''}"><strong role="status">${title}</strong>${children}</div>`;
}

// The field on its canvas, as it is at the player's position.

import { byId, onClick, reducedMotion } from '../dom.js';
import { inEachLanguage, words } from '../language.js';
import { clamp, empty, fieldColumns, letterAt } from '../rows.js';
import { colors, stamper } from '../sprites.js';
import { state } from '../store.js';
import { frameCell, repainter, write } from '../surface.js';
import { canvas, cellSide, startEditor } from './editor.js';
import { frameAt } from './frame.js';
import { heldPair, isPlacing, steer } from './hand.js';
import { margin, paintHand, paintPieces, paintWell } from './painter.js';
import { player } from './player.js';
import { beatAt, groupCells } from './timeline.js';
import { palette } from './tools.js';

/** @type {((context: CanvasRenderingContext2D) => void)[]} */
const overlays = [];

/** Lets a feature paint over the puyos, on a context where a cell is one unit. @param {(typeof overlays)[number]} overlay */
export const addOverlay = (overlay) => overlays.push(overlay);

export const repaint = repainter(canvas, (context) => paint(context));
const input = startEditor(repaint);

export function startStage() {
  const follow = () => {
    byId('rotate').hidden = !isPlacing();
    repaint();
  };
  player.onMove(repaint);
  palette.onChoose(follow);
  inEachLanguage(repaint);
  onClick('rotate', () => {
    steer(0, 1);
    repaint();
  });
}

/** @param {CanvasRenderingContext2D} context */
function paint(context) {
  const { field, rules } = state.puyo;
  const pieces = frameAt(field, player.beats, player.position, reducedMotion.matches);
  const pair = heldPair();
  const coversName = pair || pieces.some(({ row, column }) => row === 1 && (column === 3 || column === 4));
  const hiddenName = coversName ? '' : words.hiddenRow;
  context.scale(cellSide(), cellSide());
  context.translate(margin, margin);
  paintWell(context, field.length, rules === 'tsu' ? hiddenName : null);
  paintPieces(context, pieces, rules === 'tsu');
  for (const overlay of overlays) overlay(context);
  paintCallout(context);
  if (pair) paintHand(context, pair, field.length);
  if (!isPlacing()) paintPointers(context);
}

/** @param {CanvasRenderingContext2D} context */
function paintPointers(context) {
  const { hover, shownCursor } = input;
  if (shownCursor) frameCell(context, shownCursor, colors.accent);
  if (!hover || player.position > 0) return;
  if (palette.tool.length === 1 && letterAt(state.puyo.field, hover) === empty) {
    context.globalAlpha = 0.4;
    stamper(context)(`puyo ${palette.tool} normal`, hover.column - 0.5, hover.row - 0.5);
    context.globalAlpha = 1;
  } else {
    frameCell(context, hover, colors.muted);
  }
}

/** Names the step above the puyos that it pops. @param {CanvasRenderingContext2D} context */
function paintCallout(context) {
  const beat = beatAt(player.beats, player.position);
  const part = player.position % 1;
  if (!beat?.step || part < 0.3 || reducedMotion.matches) return;
  const cells = groupCells(beat.step);
  const x = clamp(cells.reduce((sum, { column }) => sum + column - 0.5, 0) / cells.length, 1.4, fieldColumns - 1.4);
  const y = Math.max(1, Math.min(...cells.map(({ row }) => row)) - 1) - part * 0.6;
  context.globalAlpha = clamp(Math.min(part - 0.3, 1 - part) * 10, 0, 1);
  write(context, words.callout(beat.chain), x, y, { size: 0.66, weight: 800, color: colors.white, outline: colors.hidden });
  context.globalAlpha = 1;
}

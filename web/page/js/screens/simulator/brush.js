// Painting the field, by pointer and by keys.

import { html, useRef, useState } from '../../../vendor/preact.js';
import { colors, stamper } from '../../board/sprites.js';
import { frameCell } from '../../board/surface.js';
import { announce, toast } from '../../core/notices.js';
import { phrases } from '../../core/phrases.js';
import { empty, garbage, letterAt, withLetter } from '../../core/rows.js';
import { ruleSets } from '../../core/rules.js';
import { puyoNames } from '../../puyo/words.js';
import { Palette } from '../../ui/palette.js';

/** @import { Cell } from '../../core/types.js' */

const say = phrases({
  erase: ['Eraser', '지우개', '消しゴム'],
  puyoAt: ['{0}, column {1}, row {2} from the floor', '{0}, {1}열, 아래에서 {2}번째 줄', '{0}、{1}列目、{2}段目'],
  rewound: ['Back at the start, where you can paint.', '처음으로 돌아왔습니다. 이제 칠할 수 있습니다.', '最初に戻りました。ここで塗れます。'],
  keys: [
    'Arrow keys move. R, G, B, Y, P, # and H paint, and Delete erases.',
    '방향키로 이동합니다. R, G, B, Y, P, #, H로 칠하고 Delete로 지웁니다.',
    '矢印キーで移動します。R、G、B、Y、P、#、Hで塗り、Deleteで消します。',
  ],
});

/** @param {import('./simulator.js').Work} work @param {import('../../puyo/game.js').Game} game */
export function useBrush(work, game) {
  const tools = [...ruleSets[work.value.rules].letters, 'erase'];
  const [chosen, choose] = useState(tools[0]);
  const tool = tools.includes(chosen) ? chosen : tools[0];
  const stroke = useRef(/** @type {{ letter: string } | null} */ (null));

  /** The chosen color, or an empty cell where that color already is. @param {Cell} cell */
  const brushAt = (cell) => (tool === 'erase' || letterAt(work.value.field, cell) === tool ? empty : tool);
  /** @param {Cell[]} cells @param {string} letter @param {unknown} [gesture] */
  const paint = (cells, letter, gesture) => work.edit({ ...work.value, field: withLetter(work.value.field, cells, letter) }, gesture);
  /** @param {Cell} cell */
  const describe = (cell) => say.puyoAt(puyoNames[letterAt(game.field, cell)](), cell.column, game.field.length + 1 - cell.row);
  /** Painting changes the first field, so a press on a later one only goes back there. */
  const rewinds = () => {
    if (game.player.position === 0) return false;
    game.player.seek(0);
    toast(say.rewound());
    return true;
  };

  /** @type {import('../../board/input.js').Handlers} */
  const handlers = {
    describe,
    press(cell, { button }) {
      stroke.current = rewinds() ? null : { letter: button === 2 ? empty : brushAt(cell) };
      handlers.drag?.([cell]);
    },
    drag: (cells) => stroke.current && paint(cells, stroke.current.letter, stroke.current),
    key(key, cursor) {
      const letter = { ' ': brushAt(cursor), Enter: brushAt(cursor), Delete: empty, Backspace: empty, O: garbage }[key] ?? key;
      if (letter !== empty && !tools.includes(letter)) return false;
      if (rewinds()) return true;
      if (letter !== empty) choose(letter);
      paint([cursor], letter);
      announce(describe(cursor));
      return true;
    },
  };

  /** @type {import('../../puyo/field.js').Overlay} */
  const overlay = (context, hover) => {
    if (!hover || game.player.position > 0) return;
    if (tool === 'erase' || letterAt(work.value.field, hover) !== empty) return frameCell(context, hover, colors.muted);
    context.globalAlpha = 0.4;
    stamper(context)(`puyo ${tool} normal`, hover.column - 0.5, hover.row - 0.5);
    context.globalAlpha = 1;
  };
  const nameOf = (/** @type {string} */ name) => (puyoNames[name] ?? say.erase)();
  return { tool, field: { handlers, overlay, description: say.keys() }, palette: html`<${Palette} game="puyo" tools=${tools} nameOf=${nameOf} value=${tool} onChoose=${choose} />` };
}

// The tools of a board that can be painted.

import { html } from '../../vendor/preact.js';
import { Tile } from '../board/board.js';
import { useKeys } from '../core/keys.js';
import { announce } from '../core/notices.js';
import { phrases } from '../core/phrases.js';
import { Choice, Icon } from './controls.js';
import { say as shared } from './words.js';

export const paintKeys = phrases({
  move: ['Move the cursor on the board', '보드에서 커서 이동', '盤面のカーソルを動かす'],
  use: ['Use the chosen tool', '고른 도구 사용', '選んだツールを使う'],
  paint: ['Paint that color', '그 색으로 칠하기', 'その色で塗る'],
  erase: ['Erase', '지우기', '消す'],
  tool: ['Choose a tool', '도구 고르기', 'ツールを選ぶ'],
});

/** A tool is a tile's letter, or the name of an icon. The digit keys choose them in order.
 * @param {{ game: 'puyo' | 'candy', tools: string[], nameOf: (tool: string) => string, value: string, onChoose: (tool: string) => void }} props */
export function Palette({ game, tools, nameOf, value, onChoose }) {
  useKeys(Object.fromEntries(tools.map((tool, i) => [i + 1, () => {
    onChoose(tool);
    announce(nameOf(tool));
  }])));
  const options = tools.map((tool) => [tool, tool.length === 1 ? html`<${Tile} game=${game} letter=${tool} />` : html`<${Icon} name=${tool} />`, nameOf(tool)]);
  return html`<${Choice} kind="palette" label=${shared.tools()} options=${options} value=${value} onChoose=${onChoose} />`;
}

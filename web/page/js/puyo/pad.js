// Steering the pair in hand: by large buttons, by keys, and on the field itself.

import { html } from '../../vendor/preact.js';
import { useKeys } from '../core/keys.js';
import { phrases } from '../core/phrases.js';
import { Button } from '../ui/controls.js';

/** @typedef {Pick<import('./game.js').Game, 'steer' | 'steerTo' | 'place'>} Steered */

export const say = phrases({
  left: ['Move left', '왼쪽으로', '左へ'],
  right: ['Move right', '오른쪽으로', '右へ'],
  drop: ['Drop', '놓기', '置く'],
  turnLeft: ['Turn left', '왼쪽 회전', '左回転'],
  turnRight: ['Turn right', '오른쪽 회전', '右回転'],
  keys: [
    'Left and Right move the pair, Z and X turn it, and Down drops it.',
    '좌우 방향키로 옮기고, Z와 X로 돌리고, 아래 방향키로 놓습니다.',
    '左右キーで動かし、ZとXで回し、下キーで置きます。',
  ],
});

export const padDescription = say.keys;

/** @returns {[string, string][]} */
export const padKeys = () => [['←', say.left()], ['→', say.right()], ['Z', say.turnLeft()], ['X ↑', say.turnRight()], ['↓ Space', say.drop()]];

/** The keys work for as long as it is on the page, wherever the focus is. @param {{ game: Steered, disabled?: boolean }} props */
export function Pad({ game, disabled }) {
  const [left, right, turnLeft, turnRight] = [[-1, 0], [1, 0], [0, -1], [0, 1]].map(([columns, turns]) => () => game.steer(columns, turns));
  const drop = () => game.place();
  useKeys(disabled ? {} : { ArrowLeft: left, ArrowRight: right, Z: turnLeft, X: turnRight, ArrowUp: turnRight, ArrowDown: drop, ' ': drop, Enter: drop });
  return html`<div class="pad">
    <div class="steer">
      <${Button} icon="left" label=${say.left()} disabled=${disabled} onClick=${left} />
      <${Button} icon="right" label=${say.right()} disabled=${disabled} onClick=${right} />
    </div>
    <div class="turn">
      <${Button} icon="drop" kind="primary" label=${say.drop()} disabled=${disabled} onClick=${drop} />
      <${Button} icon="turn-left" label=${say.turnLeft()} disabled=${disabled} onClick=${turnLeft} />
      <${Button} icon="turn-right" label=${say.turnRight()} disabled=${disabled} onClick=${turnRight} />
    </div>
  </div>`;
}

/** The pair follows the pointer, and drops where that lets go. The right button turns it. @param {Steered} game @returns {import('../board/input.js').Handlers} */
export const steering = (game) => ({
  hover: ({ column }) => game.steerTo(column),
  press: ({ column }, { button }) => game.steerTo(column, Number(button === 2)),
  release({ column }) {
    game.steerTo(column);
    game.place();
  },
});

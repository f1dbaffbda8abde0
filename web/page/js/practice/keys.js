// Key puyos: the few of one color that would start a chain, and the step in which each puyo would pop.

import { Answer } from '../answer.js';
import { byId, element, onClick, setText } from '../dom.js';
import { inEachLanguage, words } from '../language.js';
import { showProblem } from '../messages.js';
import { handPosition, nextIndex } from '../puyo/hand.js';
import { player } from '../puyo/player.js';
import { repaint } from '../puyo/stage.js';
import { revealBoard } from '../reveal.js';
import { cellKey } from '../rows.js';
import { said } from '../text/practice.js';
import { addMarks } from './marks.js';
import { askCoach, isAtRest, onPosition, positionAt } from './position.js';

/** @import { Mark } from './marks.js' */

const button = byId('keys');
const otherKeys = 2;

const keys = new Answer({
  about: () => (button.ariaPressed === 'true' ? positionAt(nextIndex(), 0) : null),
  ask: askCoach,
  changed: () => render(),
  places: ['puyo-stage'],
});

const shown = () => (isAtRest() ? keys.value : null);

export function startKeys() {
  onClick('keys', () => {
    const wanted = button.ariaPressed !== 'true';
    button.ariaPressed = String(wanted);
    if (wanted && !player.playing) player.seek(handPosition(nextIndex()));
    keys.refresh();
    revealBoard();
  });
  onPosition(() => {
    keys.refresh();
    render();
  });
  keys.onChange(render);
  inEachLanguage(render);
  addMarks(marks);
}

function render() {
  const [best, ...others] = shown()?.triggers ?? [];
  const lines = others.slice(0, otherKeys).map(({ color, needs, column, chains }) => (
    element('li', { class: 'hint' }, said().otherKey(words.puyoNames[color], needs, column, chains))
  ));
  if (best) lines.unshift(element('li', {}, said().key(words.puyoNames[best.color], best.needs, best.column, best.chains, best.score)));
  else if (shown()) lines.push(element('li', { class: 'hint' }, shown()?.gameOver ? words.gameOver : said().noKey));
  else if (keys.value && !player.moving) lines.push(element('li', { class: 'hint' }, said().notAtRest));
  setText(button, said().keys);
  byId('key-list').replaceChildren(...lines);
  byId('key-list').hidden = keys.problem !== null || (!keys.waiting && !keys.value);
  showProblem(byId('keys-problem'), keys.problem);
  repaint();
}

/** @returns {Mark[]} */
function marks() {
  const { triggers: [best] = [], order = [] } = shown() ?? {};
  const added = new Set(best?.cells.map(cellKey));
  return order.map((cell) => ({ ...cell, kind: 'key', letter: added.has(cellKey(cell)) ? best.color : undefined }));
}

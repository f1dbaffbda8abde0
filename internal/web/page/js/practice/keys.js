// Key puyos: the few of one color that would start a chain, and the step in which each puyo would pop.

import { Answer } from '../answer.js';
import { byId, element, onClick, setText } from '../dom.js';
import { inEachLanguage, words } from '../language.js';
import { showProblem } from '../messages.js';
import { handPosition, nextIndex } from '../puyo/hand.js';
import { player } from '../puyo/player.js';
import { addOverlay, repaint } from '../puyo/stage.js';
import { revealBoard } from '../reveal.js';
import { colors } from '../sprites.js';
import { write } from '../surface.js';
import { said } from '../text/practice.js';
import { askCoach, isAtRest, onPosition, paintGhost, positionAt } from './position.js';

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
  addOverlay(paint);
}

function render() {
  const [best, ...others] = shown()?.triggers ?? [];
  const lines = others.slice(0, otherKeys).map(({ color, needs, column, chains }) => (
    element('li', { class: 'hint' }, said().otherKey(words.puyoNames[color], needs, column, chains))
  ));
  if (best) lines.unshift(element('li', {}, said().key(words.puyoNames[best.color], best.needs, best.column, best.chains, best.score)));
  else if (shown()) lines.push(element('li', { class: 'hint' }, shown()?.gameOver ? words.gameOver : said().noKey));
  setText(button, said().keys);
  byId('key-list').replaceChildren(...lines);
  byId('key-list').hidden = !keys.waiting && !keys.value;
  showProblem(byId('keys-problem'), keys.problem);
  repaint();
}

/** @param {CanvasRenderingContext2D} context */
function paint(context) {
  const { triggers: [best] = [], order = [] } = shown() ?? {};
  for (const cell of best?.cells ?? []) paintGhost(context, best.color, cell);
  for (const { row, column, step } of order) {
    context.fillStyle = colors.hidden;
    context.beginPath();
    context.arc(column - 0.5, row - 0.5, 0.27, 0, 2 * Math.PI);
    context.fill();
    write(context, String(step), column - 0.5, row - 0.5, { size: step < 10 ? 0.4 : 0.32, color: colors.white, weight: 700 });
  }
}

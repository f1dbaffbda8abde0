// A form drill in Practice: the outline on the field, and what the routes say of it after each pair.

import { html, useState } from '../../../vendor/preact.js';
import { colors, stamper, tint } from '../../board/sprites.js';
import { frameCell, write } from '../../board/surface.js';
import { useAnswer } from '../../core/answer.js';
import { ask } from '../../core/api.js';
import { puyoBody, unplaced } from '../../core/document.js';
import { useKeys } from '../../core/keys.js';
import { phrases } from '../../core/phrases.js';
import { visiblePairs } from '../../puyo/coach.js';
import { Ending } from '../../puyo/field.js';
import { Button, ProblemNote } from '../../ui/controls.js';
import { formName } from './forms.js';

/** @import { Drill } from '../../core/types.js' */
/** @import { Game } from '../../puyo/game.js' */
/** @import { Mark } from '../../puyo/painter.js' */

const say = phrases({
  building: ['{0} can still be finished.', '{0}, 아직 완성할 수 있습니다.', '{0}はまだ組めます。'],
  spoiled: ['{0} can’t be finished in these colors.', '{0}, 이 색으로는 완성할 수 없습니다.', 'この色では{0}になりません。'],
  cornered: ['The pairs in sight will spoil {0}.', '{0}, 보이는 넥스트를 놓을 곳이 없습니다.', '見えているツモでは{0}が崩れます。'],
  finished: ['You built {0}!', '{0} 완성!', '{0}完成！'],
  score: ['{0|move|moves}, {1} wasted', '{0}수, 버린 뿌요 {1}개', '{0}手、むだ{1}個'],
  best: ['Best: {0}', '최선: {0}', '最善：{0}'],
  perfect: ['No one could do better.', '더 빠를 수는 없습니다.', 'これが最短です。'],
  finishes: ['Quickest: {0}, which finishes it', '가장 빠른 길: {0} (완성)', '最短：{0} で完成'],
  fills: ['Quickest: {0}', '가장 빠른 길: {0}', '最短：{0}'],
  way: ['Quickest', '빠른 길', '最短手順'],
  next: ['Next drill', '다음 연습', '次の練習'],
  retry: ['Same pairs again', '같은 넥스트로 다시', '同じツモでもう一度'],
  playOn: ['Play on', '계속 쌓기', '続ける'],
});

/** The best play is found within so many pairs. */
const horizon = 40;

/** @param {Game} game */
export function useDrill(game) {
  const { form = null } = game.doc;
  const played = game.next < 0 ? game.moves.length : game.next;
  const moves = unplaced(game.moves.slice(0, Math.max(played + visiblePairs, horizon)), played);
  const { value, last, problem } = useAnswer(form && { form, body: puyoBody({ field: game.doc.field, moves }) },
    (question, signal) => ask('drill', { form: question.form.rows.join('/'), mirrored: Number(question.form.mirrored) }, question.body, signal));
  const [wayAt, setWayAt] = useState(-1);
  const drill = form && (value ?? last);
  if (!drill) return form && problem && !problem.passing ? { line: html`<${ProblemNote} problem=${problem} />` } : null;

  const way = wayAt === played && game.atRest ? value?.way : null;
  const showWay = () => {
    setWayAt(way ? -1 : played);
    if (value?.way) game.aim(value.way.placements[0]);
  };
  const pairs = moves.slice(played).flatMap(({ pair }) => pair ?? []);
  const name = formName(form);
  const isOver = drill.state === 'finished';
  return {
    showWay: isOver ? undefined : showWay,
    button: !isOver && html`<${Button} icon="hint" name="quickest" kind="tool" pressed=${Boolean(way)} disabled=${!drill.way} onClick=${showWay}>${say.way()}<//>`,
    /** @type {Mark[]} */
    marks: way?.cells.flatMap((cells, i) => cells.map((cell, k) => ({ ...cell, letter: pairs[i][k], kind: 'key', step: i + 1 }))) ?? [],
    overlay: (/** @type {CanvasRenderingContext2D} */ context) => paintOutline(context, drill, way?.cells.flat() ?? []),
    line: html`<p class="drill ${drill.state}">${way ? say[way.finishes ? 'finishes' : 'fills'](way.placements.join(' ')) : say[drill.state](name)}</p>`,
    score: html`<p class="hint">${say.score(drill.moves, drill.wasted)}${drill.best && ` · ${say.best(say.score(drill.best.moves, drill.best.wasted))}`}</p>`,
    /** Only at the move that did it. */
    finish: isOver && value?.moves === moves.filter(({ placement }) => placement).length && { drill, name },
  };
}

/** @param {{ drill: Drill, name: string, next: () => void, retry: () => void }} props */
export function Finish({ drill: { moves, wasted, best }, name, next, retry }) {
  const [isShown, setShown] = useState(true);
  useKeys({ Escape: () => setShown(false) });
  return isShown && html`<${Ending} won title=${say.finished(name)}>
    <p>${say.score(moves, wasted)}<br />${best && (best.moves < moves ? say.best(say.score(best.moves, best.wasted)) : say.perfect())}</p>
    <${Button} name="next-drill" kind="primary" onClick=${next}>${say.next()}<//>
    <${Button} name="same-pairs" onClick=${retry}>${say.retry()}<//>
    <${Button} name="play-on" onClick=${() => setShown(false)}>${say.playOn()}<//>
  <//>`;
}

/** A cell whose color is still open shows its group's letter. @param {CanvasRenderingContext2D} context @param {Drill} drill @param {import('../../core/types.js').Cell[]} covered */
function paintOutline(context, { outline, wrong }, covered) {
  context.save();
  for (const { row, column, color, group } of outline.filter((cell) => !covered.some((other) => other.row === cell.row && other.column === cell.column))) {
    const [x, y] = [column - 0.5, row - 0.5];
    Object.assign(context, { strokeStyle: color ? tint(`puyo ${color} normal`) : colors.muted, lineWidth: 0.05, globalAlpha: 0.8 }).setLineDash([0.12, 0.09]);
    context.beginPath();
    context.arc(x, y, 0.42, 0, 2 * Math.PI);
    context.stroke();
    context.globalAlpha = color ? 0.25 : 0.7;
    if (color) stamper(context)(`puyo ${color} normal`, x, y, 0.85);
    else write(context, group, x, y, { size: 0.4, color: colors.muted });
  }
  context.restore();
  for (const cell of wrong) frameCell(context, cell, '#ff9c9c');
}

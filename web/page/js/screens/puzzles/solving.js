// One puzzle being played, wherever it came from.

import { html, useLayoutEffect, useMemo, useRef } from '../../../vendor/preact.js';
import { hasPlacements } from '../../core/document.js';
import { useKeys } from '../../core/keys.js';
import { phrases } from '../../core/phrases.js';
import { addressOf } from '../../core/router.js';
import { Watched } from '../../core/watched.js';
import { Badge, Ending, GameField } from '../../puyo/field.js';
import { useGame } from '../../puyo/game.js';
import { Counters, movesToCome, Next } from '../../puyo/hud.js';
import { Pad, padDescription, padKeys, steering } from '../../puyo/pad.js';
import { Playback, playbackKeys } from '../../puyo/playback.js';
import { useGoal } from '../../puyo/search.js';
import { say as words } from '../../puyo/words.js';
import { Button, Icon, ProblemNote } from '../../ui/controls.js';
import { Screen } from '../../ui/screen.js';
import { Table } from '../../ui/table.js';
import { useHint } from './hint.js';

/** @import { Children, PuyoDocument } from '../../core/types.js' */
/** @import { Game, Source } from '../../puyo/game.js' */

const say = phrases({
  retry: ['Retry', '다시', 'やり直す'],
  tryAgain: ['Try again', '다시 도전', 'もう一度'],
  solution: ['Solution', '풀이', '答え'],
  edit: ['Edit', '편집', '編集'],
  solved: ['Solved!', '성공!', 'クリア！'],
  shown: ['That is the solution', '이것이 풀이입니다', 'これが答えです'],
  next: ['Next puzzle', '다음 퍼즐', '次の問題'],
  skip: ['Skip', '넘기기', 'とばす'],
  help: [
    'Drop the pairs in order, and meet the goal above the field. Tap a column, or use the buttons. Four or more joined puyos of one color pop, the rest fall, and that may set off another step of the chain.',
    '넥스트를 차례로 놓아 필드 위의 목표를 달성하세요. 열을 누르거나 버튼을 씁니다. 같은 색 뿌요가 4개 이상 이어지면 터지고, 남은 뿌요가 떨어지면서 연쇄가 이어집니다.',
    'ツモを順に置いて、盤面の上にあるクリア条件を満たします。列を押すか、ボタンで操作します。同じ色のぷよが4個以上つながると消え、残りが落ちて連鎖が続きます。',
  ],
});

const mostShown = 10;

/** A try at a puzzle that is no item of its own. @param {PuyoDocument} doc @param {(doc: PuyoDocument) => void} keep @returns {Source} */
export function useAttempt(doc, keep) {
  return useMemo(() => {
    const attempt = Object.assign(new Watched(), { value: doc, edit, branch: edit });
    /** @param {PuyoDocument} value */
    function edit(value) {
      keep(attempt.value = value);
      attempt.changed();
    }
    return attempt;
  }, []);
}

/**
 * @typedef {object} SolvingProps
 * @property {Source} source
 * @property {string} [title]
 * @property {string} [up]
 * @property {Children} [status] Where it stands in a series.
 * @property {Children} [reward] Shown once it is solved.
 * @property {boolean} [isReplay] It came with its moves, and opens at their start.
 * @property {() => void} [onHelp] A hint or the solution was shown.
 * @property {() => void} [onSolved]
 * @property {() => void} onNext
 */

/** @param {SolvingProps} props */
export function Solving({ source, title, up = '#/puzzles', status, reward, isReplay, onHelp, onSolved, onNext }) {
  const game = useGame(source, { plays: true, resumes: !isReplay });
  const { doc, report, isWatching } = game;
  const [goal, hint] = [useGoal(doc.goal), useHint(game, onHelp)];
  const isMet = report?.verdict === 'met';
  const isOver = isWatching || isMet || report?.verdict === 'missed' || Boolean(report?.gameOver);
  const isReviewed = useReview(game, isOver);
  useLayoutEffect(() => {
    if (isMet && !isWatching) onSolved?.();
  }, [isMet, isWatching]);
  const retry = () => game.unplace(0);
  const takeBack = () => game.unplace(Math.max(game.previous, 0));
  const canHint = !isWatching && !isMet;
  useKeys({ Backspace: takeBack, 'Ctrl+Z': takeBack, R: retry, H: canHint && hint.toggle, N: onNext, Enter: isOver && game.atEnd && (isMet ? onNext : retry) });
  const help = { text: say.help(), keys: [...padKeys(), ['Backspace', words.takeBack()], ['R', say.retry()], ['H', words.hint()], ['N', say.next()], ...playbackKeys()] };
  const problem = report?.stuck ?? (game.problem?.passing ? null : game.problem);
  const credits = [doc.title !== title && doc.title, doc.author && words.by(doc.author)].filter(Boolean).join(' · ');

  const brief = html`<p class="goal">${goal.description}</p>
    ${problem ? html`<${ProblemNote} problem=${problem} />` : hint.line || html`<p class="hint credits">${status}${credits && html`<span>${credits}</span>`}</p>`}`;
  const tools = html`
    <${Button} icon="skip" kind="tool" onClick=${onNext}>${say.skip()}<//>
    <${Button} icon="eye" name="solution" kind="tool ${hint.isSolving ? 'working' : ''}" onClick=${hint.toggleSolution}>${say.solution()}<//>
    <${Button} icon="hint" kind="tool ${hint.waiting ? 'working' : ''}" disabled=${!canHint} onClick=${hint.toggle}>${words.hint()}<//>
    <${Button} icon="retry" kind="tool" disabled=${!hasPlacements(doc)} onClick=${retry}>${say.retry()}<//>
    <${Button} icon="undo" name="take-back" kind="tool" disabled=${game.previous < 0} onClick=${takeBack}>${words.takeBack()}<//>`;
  const ending = html`<${Ending} won=${isMet} title=${isWatching ? say.shown() : isMet ? say.solved() : report?.gameOver ? words.gameOver() : words.goalMissed()}>
    ${isMet && !isWatching && reward}
    ${isMet && html`<${Button} name="next" kind="primary" onClick=${onNext}>${say.next()}<//>`}
    ${(!isMet || isWatching) && html`<${Button} name="again" kind=${isMet ? '' : 'primary'} onClick=${retry}>${say.tryAgain()}<//>`}
  <//>`;
  const field = html`<${GameField} game=${game} headroom marks=${hint.marks} handlers=${isOver ? undefined : steering(game)} description=${padDescription()}>
    ${isOver && game.atEnd ? ending : html`<${Badge} game=${game} />`}
  <//>`;
  const hud = html`<${Next} moves=${isOver ? doc.moves.slice(game.beat?.move ?? 0) : movesToCome(game)} most=${mostShown} isOpen /><${Counters} game=${game} brief />
    <a class="button tool" href=${addressOf(doc, 'simulator')}><${Icon} name="edit" /><span>${say.edit()}</span></a>`;
  return html`<${Screen} name="puzzles" title=${title} up=${up} layout="fixed" doc=${doc} help=${help}>
    <${Table} rows=${14} ...${{ brief, tools, field, hud }}>
      ${isReviewed ? html`<div class="dock"><${Playback} player=${game.player} /></div>` : html`<${Pad} game=${game} disabled=${isOver} />`}
    <//>
  <//>`;
}

/** Playback takes the pad's place only once the last move has fallen, so that a hasty thumb does not land on it. @param {Game} game @param {boolean} isOver */
function useReview(game, isOver) {
  const isReviewed = useRef(false);
  isReviewed.current = isOver && (isReviewed.current || game.isWatching || !game.player.moving);
  return isReviewed.current;
}

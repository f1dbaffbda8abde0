// Guess the move: place each pair of a record yourself, and then see what the player did.

import { html, useMemo, useState } from '../../../vendor/preact.js';
import { readAddress } from '../../core/address.js';
import { unplaced } from '../../core/document.js';
import { useKeys } from '../../core/keys.js';
import { phrases } from '../../core/phrases.js';
import { addressOf, go, here, useNote } from '../../core/router.js';
import { Watched } from '../../core/watched.js';
import { Badge, Ending, GameField } from '../../puyo/field.js';
import { useGame } from '../../puyo/game.js';
import { hanging, isSamePlace, placementOf, poseOf, shadowsOf } from '../../puyo/hand.js';
import { Counters, movesToCome, Next } from '../../puyo/hud.js';
import { Pad, padDescription, padKeys, steering } from '../../puyo/pad.js';
import { say as words } from '../../puyo/words.js';
import { Button, ProblemNote } from '../../ui/controls.js';
import { Screen } from '../../ui/screen.js';
import { Table } from '../../ui/table.js';
import { Choose } from './choose.js';

/** @import { PuyoDocument } from '../../core/types.js' */
/** @import { Mark } from '../../puyo/painter.js' */

export const say = phrases({
  title: ['Guess the move', '다음 수 맞히기', '次の一手'],
  how: ['Place each pair yourself. Then you see what the player did.', '먼저 직접 놓아 보세요. 그다음 실제 수가 나옵니다.', 'まず自分で置いてみてください。その後で実際の手が出ます。'],
  same: ['The same as the player!', '실제 수와 같습니다!', '実際の手と同じです！'],
  other: ['The player chose {0}. Your {1} is framed.', '실제 수는 {0}입니다. 내가 고른 {1}은 테두리로 표시했습니다.', '実際は{0}でした。枠はあなたの{1}です。'],
  score: ['{0} of {1} the same', '{1}수 중 {0}수 일치', '{1}手中{0}手が一致'],
  ended: ['The end of the record', '기보가 끝났습니다', '棋譜はここまで'],
  again: ['Start over', '처음부터', '最初から'],
  back: ['Back', '이전 수', '1手戻る'],
  skip: ['Skip', '건너뛰기', 'とばす'],
  review: ['Review', '복기', '振り返り'],
});

/** Stands in for a screen's work, since guessing makes nothing to keep. */
class Unsaved extends Watched {
  /** @param {PuyoDocument} value */
  constructor(value) {
    super();
    this.value = value;
  }

  edit = (/** @type {PuyoDocument} */ value) => void (this.value = value);
  branch = this.edit;
}

export const Guess = () => (here().parameters.has('v') ? html`<${Guessing} />` : html`<${Choose} />`);

function Guessing() {
  const record = useMemo(() => /** @type {PuyoDocument} */ (readAddress(here().query)), []);
  // The moves of the record are let through one by one, so that a reload comes back to the same pair.
  const [{ shown, guesses }, setProgress] = useNote('guess', { shown: 0, guesses: /** @type {Record<number, string>} */ ({}) });
  const game = useGame(useMemo(() => new Unsaved({ ...record, moves: unplaced(record.moves, shown) }), []), { plays: true });
  const [marks, setMarks] = useState(/** @type {Mark[]} */ ([]));
  const { next, previous } = game;
  const { pair, placement: recorded } = record.moves[next] ?? {};
  /** @param {number} index */
  const isRight = (index) => isSamePlace(String(record.moves[index].pair), String(record.moves[index].placement), guesses[index]);

  /** @param {string} [guess] Only the first for each pair counts. */
  const reveal = (guess) => {
    if (!pair || !recorded || !game.held) return;
    game.settle();
    setMarks(guess && !isSamePlace(pair, recorded, guess) ? shadowsOf(hanging(pair, poseOf(guess)), game.field).map((mark) => ({ ...mark, kind: 'move' })) : []);
    setProgress({ shown: next + 1, guesses: guess ? { [next]: guess, ...guesses } : guesses });
    game.place(recorded);
  };
  const back = () => {
    if (previous < 0) return;
    setMarks([]);
    setProgress({ shown: previous, guesses });
    game.unplace(previous);
  };
  /** @type {Parameters<typeof steering>[0]} */
  const hand = { steer: (...way) => game.steer(...way), steerTo: (...way) => game.steerTo(...way), place: () => reveal(placementOf(game.pose)) };
  useKeys({ Backspace: back, N: () => reveal() });

  const guessed = Object.keys(guesses).map(Number);
  const score = say.score(guessed.filter(isRight).length, guessed.length);
  const verdict = previous in guesses && (isRight(previous) ? say.same() : say.other(String(record.moves[previous].placement), guesses[previous]));
  const problem = game.report?.stuck ?? (game.problem?.passing ? null : game.problem);
  const brief = problem ? html`<${ProblemNote} problem=${problem} />`
    : guessed.length > 0 ? html`<p class=${verdict && isRight(previous) ? 'right' : ''}><b>${verdict}</b></p><p class="hint">${score}</p>` : html`<p>${say.how()}</p>`;
  const review = () => go(addressOf(record, 'review'));
  const tools = html`<${Button} icon="chart" name="review" kind="tool" onClick=${review}>${say.review()}<//>
    <${Button} icon="skip" kind="tool" disabled=${!recorded} onClick=${() => reveal()}>${say.skip()}<//>
    <${Button} icon="undo" name="take-back" kind="tool" disabled=${previous < 0} onClick=${back}>${say.back()}<//>`;
  const field = html`<${GameField} game=${game} headroom marks=${game.beat?.step ? [] : marks} handlers=${recorded ? steering(hand) : undefined} description=${padDescription()}>
    ${!recorded && game.atEnd ? html`<${Ending} won title=${say.ended()}><p>${score}</p>
      <${Button} name="to-review" kind="primary" onClick=${review}>${say.review()}<//>
      <${Button} name="again" onClick=${() => go(addressOf(record, 'guess'))}>${say.again()}<//>
    <//>` : html`<${Badge} game=${game} />`}
  <//>`;
  const help = { text: say.how(), keys: [...padKeys(), ['N', say.skip()], ['Backspace', words.takeBack()]] };
  return html`<${Screen} name="review" title=${say.title()} layout="fixed" doc=${record} help=${help}>
    <${Table} rows=${14} ...${{ brief, tools, field }} hud=${html`<${Next} moves=${movesToCome(game)} most=${2} /><${Counters} game=${game} />`}>
      <${Pad} game=${hand} disabled=${!recorded} />
    <//>
  <//>`;
}

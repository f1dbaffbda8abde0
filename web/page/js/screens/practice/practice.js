// Practice: a game with the real game's pairs and no goal, or a recorded game to replay and play on from.

import { html, useLayoutEffect, useState } from '../../../vendor/preact.js';
import { useLoader } from '../../core/answer.js';
import { hasPlacements, unplaced } from '../../core/document.js';
import { useKeys } from '../../core/keys.js';
import { phrases } from '../../core/phrases.js';
import { addressOf, go, here } from '../../core/router.js';
import { useWork } from '../../core/work.js';
import { useAdvice, useAutoplay, useKeyPuyos } from '../../puyo/coach.js';
import { Badge, Ending, GameField } from '../../puyo/field.js';
import { useGame } from '../../puyo/game.js';
import { Counters, movesToCome, Next } from '../../puyo/hud.js';
import { Pad, padDescription, padKeys, steering } from '../../puyo/pad.js';
import { Playback, playbackKeys } from '../../puyo/playback.js';
import { fromHere, Steps, Totals } from '../../puyo/steps.js';
import { say as words } from '../../puyo/words.js';
import { Button, Panel, ProblemNote, useRoom } from '../../ui/controls.js';
import { Screen, Waiting } from '../../ui/screen.js';
import { Table } from '../../ui/table.js';
import { undoKeys, useUndo } from '../../ui/undo.js';
import { canDealMore, dealMore, newGame, SequenceForm } from './deal.js';
import { Finish, useDrill } from './drill.js';
import { FormList, say as formWords } from './forms.js';

/** @import { PuyoDocument } from '../../core/types.js' */
/** @import { Game } from '../../puyo/game.js' */
/** @typedef {import('../../core/work.js').Work<PuyoDocument>} Work */

const say = phrases({
  advise: ['Bot’s move', '봇의 수', 'おすすめ'],
  autoplay: ['Bot plays', '봇이 두기', 'おまかせ'],
  morePairs: ['Deal more pairs', '넥스트 더 받기', 'ツモを足す'],
  newGame: ['New game', '새 게임', '新しく'],
  again: ['New game', '새 게임', '新しいゲーム'],
  game: ['Game', '게임', 'ゲーム'],
  review: ['Review this game', '이 게임 복기', 'このゲームを振り返る'],
  moves: ['Moves', '수순', '手順'],
  outOfPairs: ['Every pair is played', '넥스트를 모두 놓았습니다', 'ツモを置き終えました'],
  summary: ['Longest chain {0} · {1|point|points}', '최대 {0}연쇄 · {1}점', '最大{0}連鎖・{1}点'],
  how: ['Tap a column to drop the pair there.', '열을 누르면 그곳에 놓습니다.', '列を押すと、そこに置きます。'],
  help: [
    'Build chains with the pairs that the real game deals. Key puyos are the few of one color that would start the longest chain, and the numbers are the steps in which puyos would pop. The bot sees only what you see. If you play from an earlier move, the game as it was stays in My work.',
    '실제 게임의 넥스트로 연쇄를 쌓습니다. 키 뿌요는 가장 긴 연쇄를 터뜨릴 같은 색 뿌요이고, 숫자는 각 뿌요가 터질 순서입니다. 봇도 화면에 보이는 것만 봅니다. 이전 수부터 다시 두어도 원래 게임은 내 작업에 남습니다.',
    '実機のツモで連鎖を組みます。キーぷよは最も長い連鎖を起こす同じ色のぷよで、数字は何連鎖目に消えるかを表します。ボットも画面に見えるツモしか知りません。前の手から置き直しても、元のゲームはマイデータに残ります。',
  ],
});

export function Practice() {
  const work = useWork('practice', /** @type {PuyoDocument | null} */ (null), undefined, Boolean(here().notes.isNew));
  const load = useLoader();
  useLayoutEffect(() => {
    if (!work.value) load(newGame, (doc) => work.look({ ...doc, form: /** @type {PuyoDocument['form']} */ (here().notes.form) }));
  }, []);
  return work.value ? html`<${Playing} work=${work} />` : html`<${Waiting} name="practice" />`;
}

/** @param {{ work: Work }} props */
function Playing({ work }) {
  const isRecord = !work.id && work.value.moves.every(({ pair, placement }) => !pair || placement);
  const game = useGame(work, { plays: true, resumes: !isRecord });
  const [keys, advice, autoplay] = [useKeyPuyos(game, 'key-puyos'), useAdvice(game), useAutoplay(game)];
  const drill = useDrill(game);
  const [sheet, setSheet] = useState('');
  const hasRoom = useRoom();
  const load = useLoader();
  const { doc, report } = game;
  const [close, canPlay] = [() => setSheet(''), game.next >= 0 && !game.isLost];
  const restart = () => load(newGame, (next) => go(addressOf({ ...next, form: doc.form }, 'practice')));
  const retry = () => go(addressOf({ ...doc, moves: unplaced(doc.moves) }, 'practice'));
  const more = () => load((signal) => dealMore(doc, signal), (next) => work.edit(next));
  useKeys({ Backspace: () => game.takeBack(), H: canPlay && (drill?.showWay ?? advice.toggle), N: restart, C: keys.toggle });
  const help = { text: say.help(), keys: [...padKeys(), ['Backspace', words.takeBack()], ['C', words.keyPuyos()], ['H', say.advise()], ['N', say.again()], ...playbackKeys(), ...undoKeys()] };
  const problem = report?.stuck ?? (game.problem?.passing ? null : game.problem);
  const name = doc.title || (doc.sequence ? words.sequence(String(doc.sequence)) : words.record());

  const aside = drill ? drill.score : html`<p><b>${name}</b></p>${game.previous < 0 && !isRecord && html`<p class="hint">${say.how()}</p>`}`;
  const brief = html`<${ProblemNote} problem=${problem} />${advice.line || (!problem && drill?.line)}${keys.line || (!problem && !advice.line && aside)}`;
  const tools = html`
    <${Button} icon="dice" name="new-game" kind="tool" onClick=${restart}>${say.newGame()}<//>
    <${Button} icon=${autoplay.isOn ? 'pause' : 'auto'} name="autoplay" kind="tool" pressed=${autoplay.isOn} disabled=${!canPlay} onClick=${autoplay.toggle}>${say.autoplay()}<//>
    ${drill?.button || html`<${Button} icon="bot" name="advise" kind="tool ${advice.waiting ? 'working' : ''}" disabled=${!canPlay} onClick=${advice.toggle}>${say.advise()}<//>`}
    ${keys.button}
    <${Button} icon="undo" name="take-back" kind="tool" disabled=${game.previous < 0} onClick=${() => game.takeBack()}>${words.takeBack()}<//>`;
  const field = html`<${GameField} game=${game} headroom marks=${[...keys.marks, ...advice.marks, ...drill?.marks ?? []]} overlay=${drill?.overlay}
    handlers=${steering(game)} description=${padDescription()}>
    ${game.atEnd && drill?.finish && html`<${Finish} ...${drill.finish} next=${restart} retry=${retry} />`}
    ${game.atEnd && !canPlay ? html`<${Over} game=${game} restart=${restart} more=${more} />` : html`<${Badge} game=${game} />`}
  <//>`;
  const hud = html`<${Next} moves=${movesToCome(game)} most=${2} /><${Counters} game=${game} />
    <div class="foot">
      <${Button} icon="form" name="drills" kind="tool opens" onClick=${() => setSheet('game')}>${formWords.form()}<//>
      <${Button} icon="list" name="moves" kind="tool opens" onClick=${() => setSheet('moves')}>${say.moves()}<//>
    </div>`;
  return html`<${Screen} name="practice" layout="fixed" doc=${doc} help=${help} actions=${useUndo(work)}>
    <${Panel} name="moves" title=${say.moves()} open=${sheet === 'moves'} onClose=${close}>
      <${Totals} game=${game} />${keys.others}
      <${Steps} game=${game} onPick=${close} />
      <div class="row">
        ${hasPlacements(doc) && html`<a class="button small to-review" href=${reviewOf(game)}>${say.review()}</a>`}
        <a class="button small" href=${addressOf(fromHere(game), 'simulator')}>${words.editHere()}</a>
        <${Button} name="choose-game" kind="small opens" onClick=${() => setSheet('game')}>${say.again()}…<//>
      </div>
    <//>
    <${Table} rows=${14} ...${{ brief, tools, field, hud }}><${Playback} player=${game.player} /><${Pad} game=${game} disabled=${!canPlay} /><//>
    <${Panel} name="game" title=${say.game()} open=${sheet === 'game'} onClose=${close}>
      <${SequenceForm} label=${say.again()} onStart=${restart} />
      <h3>${formWords.drills()}</h3><${FormList} chosen=${doc.form} isShown=${hasRoom || sheet === 'game'} />
      <p class="hint">${say.help()}</p>
    <//>
  <//>`;
}

/** @param {Game} game */
const reviewOf = ({ doc, moves }) => addressOf({ ...doc, moves }, 'review');

/** @param {{ game: Game, restart: () => void, more: () => void }} props */
function Over({ game, restart, more }) {
  const goesOn = !game.isLost && canDealMore(game.doc);
  useKeys({ Enter: goesOn ? more : restart });
  return html`<${Ending} title=${game.isLost ? words.gameOver() : say.outOfPairs()} won=${!game.isLost}>
    <p>${say.summary(game.report?.chains ?? 0, game.report?.score ?? 0)}</p>
    ${goesOn && html`<${Button} name="more-pairs" kind="primary" onClick=${more}>${say.morePairs()}<//>`}
    <${Button} name="again" kind=${goesOn ? '' : 'primary'} onClick=${restart}>${say.again()}<//>
    <${Button} name="review" onClick=${() => go(reviewOf(game))}>${say.review()}<//>
    ${game.isLost && html`<${Button} name="back-out" onClick=${() => game.takeBack()}>${words.takeBack()}<//>`}
  <//>`;
}

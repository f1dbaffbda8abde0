// Review: a recorded game's chains as a graph, and the moves that cost most.

import { html, useState } from '../../../vendor/preact.js';
import { readAddress } from '../../core/address.js';
import { useAnswer } from '../../core/answer.js';
import { ask } from '../../core/api.js';
import { hasPlacements, puyoBody, puyoDocument, unplaced } from '../../core/document.js';
import { useKeys } from '../../core/keys.js';
import { phrases } from '../../core/phrases.js';
import { addressOf, go, here, useNote } from '../../core/router.js';
import { clamp } from '../../core/rows.js';
import { Next } from '../../puyo/hud.js';
import { describePlacement, say as words, titleOf } from '../../puyo/words.js';
import { Button, Panel } from '../../ui/controls.js';
import { Screen, Waiting } from '../../ui/screen.js';
import { Table } from '../../ui/table.js';
import { framesPerSecond } from '../versus/looks.js';
import { Choose } from './choose.js';
import { Graph } from './graph.js';
import { Picture } from './picture.js';

/** @import { PuyoDocument, Review as Report } from '../../core/types.js' */

const say = phrases({
  before: ['Before', '두기 전', '置く前'],
  played: ['Played', '둔 수', '実際の手'],
  better: ['Better', '더 나은 수', 'より良い手'],
  again: ['Try again', '다시 두기', 'やり直す'],
  againFromHere: ['Try again from here', '여기서부터 다시 두기', 'ここからやり直す'],
  summary: ['Summary', '요약', 'まとめ'],
  nextFinding: ['Next finding', '다음 지적', '次の指摘'],
  previousMove: ['Previous move', '이전 수', '前の手'],
  nextMove: ['Next move', '다음 수', '次の手'],
  ready: ['A {0}-chain is ready.', '{0}연쇄가 준비되었습니다.', '{0}連鎖が組めています。'],
  started: ['It starts a {0}-chain.', '{0}연쇄가 터집니다.', '{0}連鎖を発火します。'],
  noChain: ['No chain is ready.', '준비된 연쇄가 없습니다.', 'まだ連鎖はありません。'],
  moments: ['What cost most', '손해가 가장 컸던 수', '損の大きかった手'],
  nothing: ['No move lost a chain or missed a chance.', '연쇄를 잃거나 기회를 놓친 수가 없습니다.', '連鎖を失ったり、機会を逃したりした手はありません。'],
  longest: ['Longest chain', '최대 연쇄', '最大連鎖'],
  used: ['Puyos used well', '잘 쓴 뿌요', '活かせたぷよ'],
  splits: ['Lost to {0|split pair|split pairs}', '찢기 {0}번의 손해', 'ちぎり{0}回の損'],
  seconds: ['{0} s', '{0}초', '{0}秒'],
  guess: ['Guess the move', '다음 수 맞히기', '次の一手を当てる'],
  replay: ['Replay', '다시 보기', '再生する'],
  otherSide: ['The other player', '상대 쪽', '相手側'],
  help: [
    'Each bar is the longest chain that key puyos would start after that move; a gold one went off. On the field, the pair has a white frame, the key puyos a blue one, and a number is the step in which a puyo would pop. A better move uses only the pairs that you could see.',
    '막대는 그 수를 둔 뒤 키 뿌요로 터뜨릴 수 있는 가장 긴 연쇄이고, 금색은 실제로 터진 연쇄입니다. 필드에서 흰 테두리는 놓은 쌍, 파란 테두리는 키 뿌요, 숫자는 터질 순서입니다. 더 나은 수는 그때 보이던 넥스트만으로 찾습니다.',
    '棒はその手の後にキーぷよで起こせる最も長い連鎖で、金色は実際に発火した連鎖です。盤面の白い枠は置いたツモ、青い枠はキーぷよ、数字は何連鎖目に消えるかです。より良い手は、そのとき見えていたツモだけで探します。',
  ],
});

export function Review() {
  const { query, parameters } = here();
  const [doc, code] = [parameters.has('v') ? /** @type {PuyoDocument} */ (readAddress(query)) : null, parameters.get('m')];
  const player = Number(parameters.get('player') === '1');
  const question = code ?? (doc && hasPlacements(doc) ? puyoBody(doc) : null);
  const answer = useAnswer(question, (body, signal) => (code ? ask('review/match', { player }, body, signal) : ask('review', {}, body, signal)));
  const report = answer.value ?? answer.last;
  if (!question || report?.moves.length === 0) return html`<${Choose} />`;
  if (!report) return html`<${Waiting} name="review" answer=${answer} />`;
  return html`<${Reviewed} report=${report} doc=${doc ?? puyoDocument(report.game)} otherSide=${code && `#/review?m=${code}&player=${1 - player}`} />`;
}

/** @param {{ report: Report, doc: PuyoDocument, otherSide: string | null }} props */
function Reviewed({ report: { summary, moves }, doc, otherSide }) {
  const [number, setNumber] = useNote('move', summary.moments[0] ?? moves.length);
  const [view, setView] = useState(/** @type {'before' | 'played' | 'better'} */ ('played'));
  const [isOpen, setOpen] = useState(false);
  const move = moves[number - 1];
  const better = move.findings.find((finding) => finding.better);
  const picture = { before: move.before, played: move.after, better: better?.picture ?? move.after }[view];
  /** @param {number} next */
  const show = (next) => {
    setNumber(clamp(next, 1, moves.length));
    setView('played');
    setOpen(false);
  };
  const found = moves.filter(({ findings }) => findings.length > 0).map((each) => each.move);
  const nextFinding = () => show(found.find((each) => each > number) ?? found[0] ?? number);
  const tryAgain = () => go(addressOf({ ...doc, moves: unplaced(doc.moves, move.index) }, 'practice'));
  const compare = () => setView(view === 'played' ? (better ? 'better' : 'before') : 'played');
  useKeys({ ArrowLeft: () => show(number - 1), ArrowRight: () => show(number + 1), Home: () => show(1), End: () => show(Infinity), N: nextFinding, B: compare, T: tryAgain });
  const help = { text: say.help(), keys: [['←', say.previousMove()], ['→', say.nextMove()], ['N', say.nextFinding()], ['B', say.better()], ['T', say.againFromHere()]] };

  const fact = say[picture.chains === 0 ? 'noChain' : picture.key.length > 0 ? 'ready' : 'started'](picture.chains);
  const brief = view === 'played' && move.findings.length > 0
    ? html`<p class="finding"><b>${words.moveNumber(number)}</b> ${move.findings[0].explanation}</p>`
    : html`<p><b>${words.moveNumber(number)}</b> ${view === 'before' ? say.before() : describePlacement(view === 'better' ? String(better?.better) : move.placement)}</p><p>${fact}</p>`;
  /** @param {typeof view} name @param {string} icon */
  const viewButton = (name, icon, disabled = false) => html`<${Button} icon=${icon} name=${name} kind="tool" pressed=${view === name} disabled=${disabled} onClick=${() => setView(name)}>${say[name]()}<//>`;
  const tools = html`${viewButton('before', 'eye')}${viewButton('played', 'place')}${viewButton('better', 'hint', !better)}
    <${Button} icon="retry" name="try-again" kind="tool" onClick=${tryAgain}>${say.again()}<//>`;
  const hud = html`<${Next} moves=${doc.moves.slice(move.index + Number(view !== 'before')).filter(({ pair }) => pair)} most=${2} />
    <div class="foot">
      <${Button} icon="skip" name="next-finding" kind="tool" disabled=${found.length === 0} onClick=${nextFinding}>${say.nextFinding()}<//>
      <${Button} icon="list" name="summary" kind="tool opens" onClick=${() => setOpen(true)}>${say.summary()}<//>
    </div>`;
  return html`<${Screen} name="review" layout="fixed" doc=${doc} help=${help}>
    <${Panel} name="summary" title=${titleOf(doc)} open=${isOpen} onClose=${() => setOpen(false)}>
      <dl class="figures">
        <div><dt>${say.longest()}</dt><dd>${summary.longest}</dd></div>
        <div><dt>${say.used()}</dt><dd>${summary.used} / ${summary.puyos}</dd></div>
        <div><dt>${say.splits(summary.splits)}</dt><dd>${say.seconds((summary.splitFrames / framesPerSecond).toFixed(1))}</dd></div>
      </dl>
      <h3>${say.moments()}</h3>
      ${found.length === 0 && html`<p class="hint">${say.nothing()}</p>`}
      <ol class="moments">${summary.moments.map((each) => html`<li><button type="button" aria-current=${each === number} onClick=${() => show(each)}>
        <b>${words.moveNumber(each)}</b>${moves[each - 1].findings.map(({ explanation }) => html`<span>${explanation}</span>`)}
      </button></li>`)}</ol>
      <div class="row">
        <a class="button small" href=${addressOf(doc, 'guess')}>${say.guess()}</a>
        <a class="button small" href=${addressOf(doc, 'practice')}>${say.replay()}</a>
        ${otherSide && html`<a class="button small" href=${otherSide}>${say.otherSide()}</a>`}
      </div>
    <//>
    <${Table} rows=${13} ...${{ brief, tools, hud }} field=${html`<${Picture} picture=${picture} />`}>
      <div class="dock">
        <${Button} icon="back" label=${say.previousMove()} disabled=${number === 1} onClick=${() => show(number - 1)} />
        <${Graph} moves=${moves} number=${number} onPick=${show} />
        <${Button} icon="forward" label=${say.nextMove()} disabled=${number === moves.length} onClick=${() => show(number + 1)} />
      </div>
    <//>
  <//>`;
}

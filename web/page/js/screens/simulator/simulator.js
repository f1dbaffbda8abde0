// The simulator: paint a field and watch its chain, or make it a puzzle and solve that.

import { html, useState } from '../../../vendor/preact.js';
import { useLoader } from '../../core/answer.js';
import { ask, randomSeed } from '../../core/api.js';
import { fitsJudge, judgeField } from '../../core/board-text.js';
import { hasPairs, puyoDocument } from '../../core/document.js';
import { toast } from '../../core/notices.js';
import { phrases } from '../../core/phrases.js';
import { addressOf, go } from '../../core/router.js';
import { fieldFor } from '../../core/rows.js';
import { ruleSets } from '../../core/rules.js';
import { setSetting, setting } from '../../core/settings.js';
import { useWork } from '../../core/work.js';
import { useKeyPuyos } from '../../puyo/coach.js';
import { Badge, GameField } from '../../puyo/field.js';
import { useGame } from '../../puyo/game.js';
import { Counters, movesToCome, Next } from '../../puyo/hud.js';
import { Playback, playbackKeys } from '../../puyo/playback.js';
import { fromHere, Steps, Totals } from '../../puyo/steps.js';
import { say as words } from '../../puyo/words.js';
import { Button, Choice, Dialog, Panel, ProblemNote, Select } from '../../ui/controls.js';
import { examples, Gallery } from '../../ui/examples.js';
import { paintKeys } from '../../ui/palette.js';
import { Screen } from '../../ui/screen.js';
import { Table } from '../../ui/table.js';
import { undoKeys, useUndo } from '../../ui/undo.js';
import { ruleNames, say as shared } from '../../ui/words.js';
import { useBrush } from './brush.js';
import { PuzzleForm } from './form.js';
import { Solver } from './solver.js';

/** @import { PuyoDocument } from '../../core/types.js' */
/** @import { Game } from '../../puyo/game.js' */
/** @typedef {import('../../core/work.js').Work<PuyoDocument>} Work */

const say = phrases({
  puzzle: ['Puzzle', '퍼즐', 'なぞぷよ'],
  randomChain: ['Random chain', '무작위 연쇄', 'ランダムな連鎖'],
  randomSteps: ['Length of the random chain', '무작위 연쇄의 길이', 'ランダムな連鎖の長さ'],
  droppedForJudge: [
    'The judge’s rules have no garbage, row 13, pairs or goal. Undo brings them back.',
    '백준 규칙에는 방해뿌요, 13번째 줄, 넥스트, 목표가 없습니다. 실행 취소로 되살릴 수 있습니다.',
    'ジャッジのルールには、おじゃまぷよ、13段目、ツモ、クリア条件がありません。「元に戻す」で復元できます。',
  ],
  progressLost: [
    'What popped before this point no longer counts toward the goal. Undo brings it back.',
    '여기까지 터뜨린 뿌요는 이제 목표에 세지 않습니다. 실행 취소로 되살릴 수 있습니다.',
    'ここまでに消したぷよは、クリア条件に数えられなくなります。「元に戻す」で復元できます。',
  ],
  noChain: ['Nothing pops yet. Join four puyos of one color.', '아직 터지는 뿌요가 없습니다. 같은 색 뿌요 4개를 이어 보세요.', 'まだ何も消えません。同じ色のぷよを4個つなげましょう。'],
  noChainYet: [
    'Nothing pops yet. Play the pairs by hand, or let the solver try.',
    '아직 터지는 뿌요가 없습니다. 넥스트를 직접 놓아 보거나, 풀이를 찾아보세요.',
    'まだ何も消えません。ツモを自分で置くか、解を探してみましょう。',
  ],
  sumNote: [
    'Score = 10 × puyos × (chain power + color bonus + group bonus). Every 70 points send one garbage puyo.',
    '점수 = 10 × 뿌요 수 × (연쇄 보너스 + 색 보너스 + 연결 보너스). 70점마다 방해뿌요를 1개 보냅니다.',
    '得点 = 10 × 消した数 ×（連鎖ボーナス + 色数ボーナス + 連結ボーナス）。70点ごとにおじゃまぷよを1個送ります。',
  ],
  judgeNote: [
    'The number of steps is the answer to Baekjoon 11559. Groups that pop together are one step.',
    '연쇄 수가 백준 11559번의 답입니다. 여러 그룹이 동시에 터져도 1연쇄입니다.',
    '連鎖数がBaekjoon 11559の答えです。同時消しは1連鎖と数えます。',
  ],
  help: [
    'Four or more joined puyos of one color pop, the rest fall, and that may set off another step. Tsu is the real game, with garbage, a hidden row 13 and pairs. Judge is Baekjoon 11559, which asks for the number of steps. Pressing a puyo with its own color, or with the right button, erases it. Hard garbage turns into plain garbage when one neighbor pops.',
    '같은 색 뿌요가 4개 이상 이어지면 터지고, 남은 뿌요가 떨어지면서 연쇄가 이어집니다. ‘통’은 방해뿌요, 숨은 13번째 줄, 넥스트가 있는 실제 게임의 규칙이고, ‘백준’은 연쇄 수를 묻는 11559번의 규칙입니다. 뿌요를 같은 색으로 다시 누르거나 오른쪽 버튼으로 누르면 지워집니다. 딱딱뿌요는 옆의 뿌요가 하나 터지면 방해뿌요가 됩니다.',
    '同じ色のぷよが4個以上つながると消え、残りが落ちて連鎖が続きます。「通」は、おじゃまぷよ、13段目、ツモのある実際のゲームのルールです。「ジャッジ」は、連鎖数を答えるBaekjoon 11559のルールです。ぷよを同じ色でもう一度押すか、右クリックすると消せます。固ぷよは、隣でぷよが1個消えるとおじゃまぷよに変わります。',
  ],
  clear: ['Clear', '지우기', '全消去'],
  points: ['{0|point|points}', '{0}점', '{0}点'],
  stepList: ['Steps', '연쇄 과정', '連鎖の流れ'],
  judgeOnly: ['Pairs and goals need Tsu’s rules.', '넥스트와 목표는 통 규칙에서 쓸 수 있습니다.', 'ツモとクリア条件は、通ルールで使えます。'],
  useTsu: ['Use Tsu’s rules', '통 규칙으로 바꾸기', '通ルールにする'],
});

const longestChain = 18;

export function Simulator() {
  const work = useWork('simulator', examples.garbage);
  const game = useGame(work);
  const { doc, report, player } = game;
  const rules = ruleSets[doc.rules];
  const [brush, keys] = [useBrush(work, game), useKeyPuyos(game, 'simulator-keys', rules.moves && !doc.goal)];
  const [sheet, setSheet] = useState('');
  const close = () => setSheet('');
  const help = { text: say.help(), keys: [
    ['← ↑ ↓ →', paintKeys.move()], ['Space', paintKeys.use()], ['R G B Y P # H', paintKeys.paint()], ['Delete', paintKeys.erase()], ['1–8', paintKeys.tool()], ...playbackKeys(), ...undoKeys(),
  ] };
  const clear = () => work.branch(puyoDocument({ rules: doc.rules }), true);
  const hasSteps = player.beats.some(({ step }) => step);
  const note = hasSteps ? (rules.score ? say.sumNote : say.judgeNote) : report?.remaining?.length && doc.goal ? say.noChainYet : say.noChain;

  const field = html`<${GameField} game=${game} marks=${keys.marks} ...${brush.field}><${Badge} game=${game} /><//>`;
  const hud = html`<${Counters} game=${game} />${hasPairs(doc) && html`<${Next} moves=${movesToCome(game)} most=${2} />`}
    <div class="foot">${!hasPairs(doc) && keys.button}<${Button} icon="trash" name="clear" kind="tool" onClick=${clear}>${say.clear()}<//></div>`;
  return html`<${Screen} name="simulator" layout="fixed" doc=${doc} help=${help} actions=${useUndo(work)}>
    <${Panel} name="chain" title=${words.chain()} open=${sheet === 'chain'} onClose=${close}>
      <${Totals} game=${game} />
      ${report?.notices?.map(({ message }) => html`<p class="warning">${message}</p>`)}${keys.others}
      <${Steps} game=${game} onPick=${close} />
      ${report && html`<p class="hint">${note()}</p>`}
      <div class="row">
        <${Button} name="edit-here" kind="small" disabled=${player.position === 0} onClick=${() => [editHere(work, game), close()]}>${words.editHere()}<//>
        ${hasPairs(doc) && keys.button}
      </div>
    <//>
    <${Table} rows=${rules.rows} brief=${html`<${Brief} work=${work} game=${game} keyLine=${keys.line} />`} tools=${brush.palette} ...${{ field, hud }}>
      <${Playback} player=${player} />
      <div class="dock">
        <${Button} icon="list" name="steps" kind="opens" onClick=${() => setSheet('chain')}>${say.stepList()}<//>
        <${Button} icon="place" name="puzzle" kind="opens" onClick=${() => setSheet('puzzle')}>${say.puzzle()}<//>
        <${Button} icon="examples" onClick=${() => setSheet('examples')}>${shared.examples()}<//>
      </div>
    <//>
    <${Panel} name="puzzle" title=${say.puzzle()} open=${sheet === 'puzzle'} onClose=${close}>
      ${rules.moves ? html`<${PuzzleForm} work=${work} game=${game} tool=${brush.tool} /><${Solver} work=${work} game=${game} onWatch=${close} />`
    : html`<p class="hint">${say.judgeOnly()}</p><div class="row"><${Button} name="use-tsu" kind="small" onClick=${() => switchRules(work, 'tsu')}>${say.useTsu()}<//></div>`}
    <//>
    ${sheet === 'examples' && html`<${Examples} rules=${doc.rules} onClose=${close} />`}
  <//>`;
}

/** @param {{ work: Work, game: Game, keyLine: unknown }} props */
function Brief({ work, game, keyLine }) {
  const { doc, report } = game;
  const stuck = report?.stuck;
  if (stuck?.move) {
    const index = stuck.move - 1;
    return html`<div class="row nowrap"><${ProblemNote} problem=${stuck} /><${Button} name="unstick" kind="small" onClick=${() => game.unplace(index)}>${words.takeBack()}<//></div>`;
  }
  if (game.problem && !game.problem.passing) return html`<${ProblemNote} problem=${game.problem} />`;
  const status = report?.solvedAt ? words.metAt(report.solvedAt) : report?.gameOver ? words.gameOver() : report?.verdict === 'missed' && words.goalMissed();
  const warning = report?.notices?.[0]?.message;
  return html`<div class="row nowrap spread">
    ${keyLine || html`<p class="result" title=${warning}><b>${words.stepCount(report?.chains ?? '–')}</b> <span class="hint">${status || (report && say.points(report.score))}${warning && ' ⚠'}</span></p>`}
    <${Choice} label=${shared.rules()} options=${Object.keys(ruleSets).map((name) => [name, ruleNames[name]()])} value=${doc.rules} onChoose=${switchRules.bind(null, work)} />
  </div>`;
}

/** @param {Work} work @param {PuyoDocument['rules']} rules */
function switchRules(work, rules) {
  const doc = work.value;
  if (rules === doc.rules) return;
  if (ruleSets[rules].moves) return work.look({ ...doc, rules, field: fieldFor(doc.field, rules) });
  const losesWork = !fitsJudge(doc) || doc.moves.length > 0 || doc.goal || doc.title || doc.author;
  const bare = puyoDocument({ rules, field: judgeField(doc.field) });
  if (!losesWork) return work.look(bare);
  work.branch(bare, true);
  toast(say.droppedForJudge());
}

/** @param {Work} work @param {Game} game */
function editHere(work, game) {
  const hasPopped = game.player.beats.slice(0, Math.floor(game.player.position)).some(({ step }) => step);
  work.branch(fromHere(game), true);
  game.player.seek(0);
  if (hasPopped && game.doc.goal) toast(say.progressLost());
}

/** @param {{ rules: PuyoDocument['rules'], onClose: () => void }} props */
function Examples({ rules, onClose }) {
  const load = useLoader();
  const chains = setting('random-steps') || '10';
  const random = () => load((signal) => ask('gen/puyo', { chains, seed: randomSeed() }, '', signal), ({ field }) => go(addressOf(puyoDocument({ rules, field }), 'simulator')));
  const lengths = Array.from({ length: longestChain }, (_, i) => [String(i + 1), words.stepCount(i + 1)]);
  return html`<${Dialog} name="examples" title=${shared.examples()} onClose=${onClose}>
    <div class="row">
      <${Button} icon="dice" name="random" onClick=${random}>${say.randomChain()}<//>
      <${Select} name="random-steps" label=${say.randomSteps()} options=${lengths} value=${chains} onChoose=${setSetting.bind(null, 'random-steps')} />
    </div>
    <${Gallery} names=${['stairs', 'judgeField', 'garbage', 'hiddenRow', 'longest', 'easyPuzzle', 'dropPuzzle', 'rashomon']} screen="simulator" />
  <//>`;
}

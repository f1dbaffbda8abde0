// Puzzles: the ladder, the visitor's collections, and single puzzles.

import { html, useState } from '../../../vendor/preact.js';
import { phrases } from '../../core/phrases.js';
import { list, shelf } from '../../core/shelf.js';
import { useWatched } from '../../core/watched.js';
import { Button, Icon } from '../../ui/controls.js';
import { Gallery } from '../../ui/examples.js';
import { ItemLink } from '../../ui/item.js';
import { OpenDialog } from '../../ui/open.js';
import { Screen } from '../../ui/screen.js';
import { climb, standing, Stars } from './ladder.js';
import { NewPuzzleForm } from './puzzle.js';

const say = phrases({
  ladder: ['Ladder', '단계별 퍼즐', 'ステップアップ'],
  ladderNote: [
    'Fresh puzzles with one solution each. Solve three without help to go up a level.',
    '답이 하나뿐인 새 퍼즐이 나옵니다. 도움 없이 세 문제를 풀면 한 단계 올라갑니다.',
    '答えが1通りの問題をその場で作ります。ヒントなしで3問解くとレベルが上がります。',
  ],
  start: ['Start', '시작하기', 'はじめる'],
  resume: ['Continue', '이어서 하기', 'つづきから'],
  collections: ['Collections', '문제집', '問題集'],
  collectionsNote: [
    'Paste or open a list of puzzle links, one a line, each with its title. Solved puzzles are marked.',
    '퍼즐 링크를 제목과 함께 한 줄에 하나씩 적은 목록을 붙여 넣거나 여세요. 푼 문제는 표시됩니다.',
    '問題のURLとタイトルを1行に1つずつ並べた一覧を、貼り付けるか開いてください。クリアした問題には印が付きます。',
  ],
  add: ['Add a collection', '문제집 추가', '問題集を追加'],
  single: ['One puzzle', '한 문제', '1問だけ'],
});

export function Puzzles() {
  useWatched(shelf);
  const [isAdding, setAdding] = useState(false);
  const { stars, puzzle } = climb().data;
  const { name, kind, earned, rung, rungs } = standing(stars);
  return html`<${Screen} name="puzzles">
    <div class="columns">
      <section class="card ladder">
        <h2>${say.ladder()}</h2>
        <div class="rungs" aria-hidden="true">${Array.from({ length: rungs }, (_, i) => html`<i class=${i < rung ? 'passed' : i === rung ? 'here' : ''} style=${{ '--height': (i + 2) / (rungs + 1) }} />`)}</div>
        <div class="heading">
          <div><p class="level">${name} <${Stars} stars=${earned} /></p><p class="hint">${kind}</p></div>
          <a class="button primary" href="#/ladder"><${Icon} name="play" />${puzzle ? say.resume() : say.start()}</a>
        </div>
        <p class="hint">${say.ladderNote()}</p>
      </section>
      <section class="card">
        <h2>${say.collections()}</h2>
        <ul class="items">${list('collection').map((item) => html`<li key=${item.id}><${ItemLink} item=${item} /></li>`)}</ul>
        <p class="hint">${say.collectionsNote()}</p>
        <div class="row"><${Button} icon="plus" name="add" onClick=${() => setAdding(true)}>${say.add()}<//></div>
      </section>
    </div>
    <section class="card">
      <div class="heading"><h2>${say.single()}</h2><${NewPuzzleForm} /></div>
      <${Gallery} names=${['easyPuzzle', 'dropPuzzle', 'rashomon']} screen="puzzle" />
    </section>
    ${isAdding && html`<${OpenDialog} title=${say.add()} placeholder=${say.collectionsNote()} onClose=${() => setAdding(false)} />`}
  <//>`;
}

// My work: all that the browser keeps, to open, name, export and import.

import { html, useState } from '../../../vendor/preact.js';
import { phrases } from '../../core/phrases.js';
import { useNote } from '../../core/router.js';
import { adopt, find, list, put, remove, shelf } from '../../core/shelf.js';
import { useWatched } from '../../core/watched.js';
import { Button, Choice, Dialog, FileButton, Pager } from '../../ui/controls.js';
import { ItemLink, summaryOf } from '../../ui/item.js';
import { openFile } from '../../ui/open.js';
import { Screen } from '../../ui/screen.js';
import { say as shared } from '../../ui/words.js';
import { screens } from '../index.js';
import { exportWork, importWork } from './transfer.js';

/** @import { Item } from '../../core/shelf.js' */

const say = phrases({
  note: [
    'Whatever you change is saved here, in this browser only. Export it to keep a copy, or to move it to another device.',
    '바꾼 내용은 모두 이 브라우저에만 저장됩니다. 보관하거나 다른 기기로 옮기려면 내보내세요.',
    '編集した内容は、このブラウザの中だけに保存されます。控えを残したり別の端末に移したりするには、書き出してください。',
  ],
  empty: ['Nothing yet.', '아직 아무것도 없습니다.', 'まだ何もありません。'],
  all: ['All', '전체', 'すべて'],
  kinds: ['Kind', '종류', '種類'],
  exportAll: ['Export all', '모두 내보내기', 'すべて書き出す'],
  export: ['Export', '내보내기', '書き出す'],
  import: ['Import', '가져오기', '読み込む'],
  manage: ['Name or export: {0}', '이름 바꾸기, 내보내기: {0}', '名前の変更・書き出し：{0}'],
  name: ['Name', '이름', '名前'],
  done: ['Done', '완료', '完了'],
  remove: ['Delete: {0}', '삭제: {0}', '削除：{0}'],
  removed: ['Deleted: {0}.', '{0} 항목을 삭제했습니다.', '{0}を削除しました。'],
});

const pageSize = 30;

/** @param {Item} item */
const nameOf = (item) => item.name || (summaryOf(item)?.title ?? item.kind);

export function MyWork() {
  useWatched(shelf);
  const [{ kind, page }, setView] = useNote('view', { kind: '', page: 0 });
  const [managed, setManaged] = useState(/** @type {Item | null} */ (null));
  /** Deleted during this visit. Each leaves its row with an Undo, so that a double tap can't delete the next one. */
  const [removed, setRemoved] = useState(/** @type {Item[]} */ ([]));
  const stored = list();
  const all = [...stored, ...removed.filter(({ id }) => !find(id))].sort((a, b) => b.changed - a.changed);
  const kinds = Object.keys(screens).filter((name) => all.some((item) => item.kind === name));
  const items = all.filter((item) => !kinds.includes(kind) || item.kind === kind);
  const pages = Math.ceil(items.length / pageSize);
  const shown = Math.max(0, Math.min(page, pages - 1));
  /** @param {Item} item */
  const discard = (item) => {
    setRemoved([...removed.filter(({ id }) => id !== item.id), item]);
    remove(item.id);
  };
  /** @param {Item} item */
  const row = (item) => (stored.includes(item) ? html`<${ItemLink} item=${item} />
      <${Button} icon="edit" name="manage" kind="quiet" label=${say.manage(nameOf(item))} onClick=${() => setManaged(item)} />
      <${Button} icon="trash" name="remove" kind="quiet" label=${say.remove(nameOf(item))} onClick=${() => discard(item)} />`
    : html`<p class="hint removed" role="status">${say.removed(nameOf(item))} <${Button} name="restore" kind="link" onClick=${() => adopt(item, [])}>${shared.undo()}<//></p>`);
  return html`<${Screen} name="work">
    <section class="card">
      <p class="hint">${say.note()}</p>
      <div class="row">
        <${Button} icon="download" name="export" disabled=${stored.length === 0} onClick=${() => exportWork(stored)}>${say.exportAll()}<//>
        <${FileButton} icon="share" onFile=${(/** @type {File} */ file) => openFile(file, importWork)}>${say.import()}<//>
      </div>
    </section>
    ${kinds.length > 1 && html`<${Choice} kind="chips" label=${say.kinds()} options=${[['', say.all()], ...kinds.map((name) => [name, screens[name].title()])]}
      value=${kinds.includes(kind) ? kind : ''} onChoose=${(/** @type {string} */ chosen) => setView({ kind: chosen, page: 0 })} />`}
    <section class="card">
      ${items.length === 0 && html`<p class="hint">${say.empty()}</p>`}
      <ul class="items">${items.slice(shown * pageSize, (shown + 1) * pageSize).map((item) => html`<li key=${item.id}>${row(item)}</li>`)}</ul>
    </section>
    <${Pager} page=${shown} pages=${pages} onPage=${(/** @type {number} */ to) => setView({ kind, page: to })} />
    ${managed && html`<${Manage} item=${find(managed.id) ?? managed} onClose=${() => setManaged(null)} />`}
  <//>`;
}

/** The name is saved as it is typed. @param {{ item: Item, onClose: () => void }} props */
function Manage({ item, onClose }) {
  return html`<${Dialog} name="manage" title=${say.name()} onClose=${onClose}>
    <input type="text" name="name" autofocus maxlength="80" aria-label=${say.name()} placeholder=${summaryOf(item)?.title} value=${item.name}
      onInput=${(/** @type {any} */ { target }) => put({ ...find(item.id) ?? item, name: target.value })}
      onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === 'Enter' && !event.isComposing && onClose()} />
    <div class="row">
      <${Button} name="done" kind="primary" onClick=${onClose}>${say.done()}<//>
      <${Button} icon="download" name="export-one" onClick=${() => exportWork([item], nameOf(item))}>${say.export()}<//>
    </div>
  <//>`;
}

// What a screen is working on. Opening something only looks at it; the first edit makes it an item on the shelf.

import { useLayoutEffect, useMemo } from '../../vendor/preact.js';
import { readAddress, writeAddress } from './address.js';
import { toast } from './notices.js';
import { phrases } from './phrases.js';
import { amend, here, push } from './router.js';
import { find, list, newId, save } from './shelf.js';
import { useWatched, Watched } from './watched.js';

/**
 * How a kind of work is stored.
 * @template T
 * @typedef {object} Format
 * @property {(data: any) => T} read It throws if the data is damaged.
 * @property {(value: T) => unknown} write
 * @property {boolean} [isBoard] The data is a page link's query. It then stands in the address, and has an undo history.
 */

const say = phrases({
  branched: ['A new line. The game as it was is in My work.', '새 갈래입니다. 원래 게임은 내 작업에 있습니다.', '別の手順になりました。元のゲームはマイデータにあります。'],
  back: ['Go back', '돌아가기', '戻る'],
  forked: ['Another tab changed this too. Both versions are in My work.', '다른 탭에서도 바뀌었습니다. 두 버전 모두 내 작업에 있습니다.', '別のタブでも変更されました。どちらもマイデータに残っています。'],
});

const undoDepth = 100;

/** @param {string} kind @returns {Format<any>} */
const boardFormat = (kind) => ({ write: writeAddress, isBoard: true, read(data) {
  const doc = readAddress(data);
  if ((doc.game === 'candy') !== (kind === 'candy')) throw new Error('a board of the other game');
  return doc;
} });

/** @template T */
export class Work extends Watched {
  /** Empty until there is something to save. */
  id = '';
  #kind;
  #format;
  /** The item's data as this tab last saw it. Anything else there is another tab's work. */
  #seen = '';
  /** @type {{ past: unknown[], future: unknown[] }} */
  #trail = { past: [], future: [] };
  /** @type {unknown} */
  #gesture;

  /** Takes the item that the history entry names, or else the board in the address, or else the newest item.
   * @param {string} kind @param {Format<T>} format @param {T} blank */
  constructor(kind, format, blank, isNew = false) {
    super();
    this.#kind = kind;
    this.#format = format;
    const { query, parameters, notes } = here();
    const given = format.isBoard && parameters.has('v') ? query : undefined;
    const named = find(notes.id ?? parameters.get('id'));
    const item = [named, ...(given === undefined && !isNew ? list(kind) : [])].find((each) => each?.kind === kind && this.#canRead(each.data));
    this.value = item || given !== undefined ? format.read(item?.data ?? given) : blank;
    if (!item) return;
    [this.id, this.#seen] = [item.id, JSON.stringify(item.data)];
    try {
      const kept = JSON.parse(sessionStorage.getItem(`tilefall.undo.${kind}`) ?? '{}');
      if (kept.id === this.id && kept.seen === this.#seen) this.#trail = kept.trail;
    } catch {
      // There is then nothing to undo.
    }
  }

  /** @param {T} value @param {unknown} [gesture] Edits in a row that name the same one, such as a stroke, are one undo step. */
  edit(value, gesture) {
    const before = this.#format.write(this.value);
    if (JSON.stringify(before) === JSON.stringify(this.#format.write(value))) return;
    if (this.#format.isBoard && (!gesture || gesture !== this.#gesture)) this.#trail = { past: [...this.#trail.past.slice(1 - undoDepth), before], future: [] };
    this.#set(value, true);
    this.#gesture = gesture;
  }

  /** Changes only how the work is seen: that is no undo step, and no reason to keep it. @param {T} value */
  look(value) {
    this.#set(value, this.id !== '');
  }

  /** Goes on with a copy. The work as it was stays on the shelf, and Back returns to it.
   * @param {T} value @param {boolean} [isAsked] The visitor chose to start over, so there is nothing to tell, and nothing to keep that was only looked at. */
  branch(value, isAsked = false) {
    if (JSON.stringify(this.#format.write(value)) === JSON.stringify(this.#format.write(this.value))) return;
    if (!this.id && !isAsked) this.#set(this.value, true);
    push(location.hash, { ...here().notes, id: undefined });
    this.id = '';
    this.edit(value);
    if (!isAsked) toast(say.branched(), { label: say.back(), run: () => history.back() });
  }

  /** @param {'past' | 'future'} way */
  canTravel(way) {
    return this.#trail[way].length > 0;
  }

  /** Undoes or redoes. @param {'past' | 'future'} way @param {Partial<T>} [looks] What is to stay as it is now. */
  travel(way, looks) {
    if (!this.canTravel(way)) return;
    this.#trail[way === 'past' ? 'future' : 'past'].push(this.#format.write(this.value));
    this.#set({ ...this.#format.read(this.#trail[way].pop()), ...looks }, true);
  }

  /** Makes the history entry name this work. */
  mark() {
    const query = this.#format.isBoard && this.value ? `?${this.#format.write(this.value)}` : '';
    amend(this.id ? { id: this.id } : {}, `#/${this.#kind}${query}`);
  }

  /** @param {T} value @param {boolean} keep */
  #set(value, keep) {
    this.value = value;
    this.#gesture = undefined;
    if (keep) this.#save();
    this.mark();
    this.changed();
  }

  #save() {
    const [stored, data] = [find(this.id), this.#format.write(this.value)];
    const isOvertaken = stored !== null && ![this.#seen, JSON.stringify(data)].includes(JSON.stringify(stored.data));
    if (isOvertaken) toast(say.forked());
    if (isOvertaken || !this.id) this.id = newId();
    this.#seen = JSON.stringify(data);
    save(this.id, this.#kind, data);
    try {
      if (this.#format.isBoard) sessionStorage.setItem(`tilefall.undo.${this.#kind}`, JSON.stringify({ id: this.id, seen: this.#seen, trail: this.#trail }));
    } catch {
      // Undo then ends at a reload.
    }
  }

  /** @param {unknown} data */
  #canRead(data) {
    try {
      return Boolean(this.#format.read(data));
    } catch {
      return false;
    }
  }
}

/** @template T @param {string} kind The screen's name. @param {T} blank For a first visit. @param {Format<T>} [format] @param {boolean} [isNew] It starts blank, whatever is saved. */
export function useWork(kind, blank, format = boardFormat(kind), isNew = false) {
  const work = useWatched(useMemo(() => new Work(kind, format, blank, isNew), []));
  useLayoutEffect(() => work.mark(), []);
  return work;
}

// A long question behind a button: it shows its progress, stops when told, and is dropped when its subject changes.

import { Answer } from './answer.js';
import { byId, element, onClick, setText } from './dom.js';
import { inEachLanguage, words } from './language.js';
import { showProblem } from './messages.js';
import { isInView, reveal } from './reveal.js';

/**
 * @template T
 * @typedef {object} SearchView
 * @property {() => string} label The button's, while nothing runs.
 * @property {() => string} [missing] What the user must do first, or ''.
 * @property {(found: T) => string} verdict
 * @property {(found: T | null) => void} [show] Draws the rest of what was found.
 * @property {(found: T) => void} [found] Acts on it, once.
 */

/** @template Q, T */
export class Search {
  /** @type {'stopped' | 'missing' | null} */
  #note = null;
  #bar = element('progress', { max: 1 });
  #verdict = element('p', { class: 'verdict', role: 'status' });
  #problem = element('p', { class: 'problem', role: 'alert' });
  #button;
  #outcome;
  #view;

  /**
   * @param {string} id The button's. The element "ID-outcome" tells how the search goes.
   * @param {Pick<import('./answer.js').Subject<Q, T>, 'about' | 'ask'> & SearchView<T>} subject
   */
  constructor(id, subject) {
    this.#view = subject;
    this.#button = byId(id);
    this.#outcome = byId(`${id}-outcome`);
    this.#verdict.id = `${id}-verdict`;
    this.#outcome.prepend(this.#bar, this.#verdict, this.#problem);
    this.answer = new Answer({ ...subject, onDemand: true, changed: () => this.#setNote(null) });
    this.answer.onChange(() => {
      const isWatched = isInView(this.#button);
      this.render();
      const { value } = this.answer;
      if (isWatched && value) reveal(this.#outcome, this.#button);
      if (value) subject.found?.(value);
    });
    inEachLanguage(() => this.render());
    onClick(id, () => this.#press());
  }

  /** @param {'stopped' | 'missing' | null} note */
  #setNote(note) {
    this.#note = note;
  }

  #press() {
    this.#setNote(this.answer.waiting ? 'stopped' : this.#view.missing?.() ? 'missing' : null);
    if (this.#note) this.answer.stop();
    else this.answer.start();
    reveal(this.#outcome, this.#button);
  }

  render() {
    const { value, problem, waiting, progress } = this.answer;
    const searching = waiting && !problem;
    setText(this.#button, waiting ? words.stop : this.#view.label());
    this.#bar.hidden = !searching;
    this.#bar.ariaLabel = words.searching;
    if (progress?.done !== undefined) this.#bar.value = progress.done;
    else this.#bar.removeAttribute('value');
    const note = this.#note === 'stopped' ? words.searchStopped : (this.#note && this.#view.missing?.()) ?? '';
    setText(this.#verdict, value ? this.#view.verdict(value) : searching ? words.searching : note);
    this.#verdict.classList.toggle('found', value !== null);
    showProblem(this.#problem, problem);
    this.#view.show?.(value);
  }
}

import { check, icon, onChoice, radio } from './dom.js';
import { inEachLanguage } from './language.js';
import { announce } from './messages.js';
import { tile } from './sprites.js';

/** The tools of a board. A tool is a tile's letter, or the name of an icon. */
export class Palette {
  /** @type {(() => void)[]} */
  #listeners = [];
  #group;
  #labels;
  #nameOf;
  #byNumber;

  /**
   * @param {HTMLElement} group @param {'puyo' | 'candy'} game
   * @param {string[]} tools The first is chosen.
   * @param {(tool: string) => string} nameOf
   * @param {string[]} byNumber The tools in the order of their digit keys.
   */
  constructor(group, game, tools, nameOf, byNumber = tools) {
    this.#byNumber = byNumber;
    this.#group = group;
    this.#nameOf = nameOf;
    this.#labels = new Map(tools.map((tool) => [tool, radio(group.id, tool, tool.length === 1 ? tile(game, tool) : icon(tool))]));
    this.tool = tools[0];
    group.append(...this.#labels.values());
    check(group, this.tool);
    onChoice(group, (tool) => this.choose(tool));
    inEachLanguage(() => this.#translate());
  }

  /** @param {() => void} listener */
  onChoose(listener) {
    this.#listeners.push(listener);
  }

  /** @param {string} tool */
  choose(tool) {
    this.tool = tool;
    check(this.#group, tool);
    for (const listener of this.#listeners) listener();
  }

  /** Chooses the tool that a digit key stands for, if it is on offer. @param {number} number */
  chooseNumber(number) {
    const tool = this.#byNumber[number - 1];
    if (!this.offers(tool)) return;
    this.choose(tool);
    announce(this.#nameOf(tool));
  }

  /** @param {string} tool */
  offers(tool) {
    return this.#labels.get(tool)?.hidden === false;
  }

  /** @param {string} tool @param {boolean} offered */
  offer(tool, offered) {
    this.#labels.get(tool)?.toggleAttribute('hidden', !offered);
    if (!offered && this.tool === tool) this.choose([...this.#labels.keys()][0]);
  }

  #translate() {
    for (const [tool, label] of this.#labels) {
      label.title = `${this.#nameOf(tool)} (${this.#byNumber.indexOf(tool) + 1})`;
      label.control?.setAttribute('aria-label', this.#nameOf(tool));
    }
  }
}

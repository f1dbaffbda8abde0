// What every screen stands in: the header, with the way to the other screens and to the settings.

import { html, useLayoutEffect, useState } from '../../vendor/preact.js';
import { useKeys } from '../core/keys.js';
import { language, languages, phrases } from '../core/phrases.js';
import { setSetting, setting } from '../core/settings.js';
import { jobs, screens } from '../screens/index.js';
import { Button, Choice, Dialog, Icon, ProblemNote, ProgressBar } from './controls.js';
import { OpenDialog } from './open.js';
import { ShareDialog } from './share.js';
import { say as shared } from './words.js';

/** @import { Children, Doc } from '../core/types.js' */
/** @typedef {{ text?: string, keys: [keys: string, action: string][] }} Help */

const say = phrases({
  menu: ['Menu and help', '메뉴와 도움말', 'メニューとヘルプ'],
  up: ['Back to the list', '목록으로', '一覧に戻る'],
  screens: ['Screens', '화면', '画面'],
  theme: ['Theme', '테마', 'テーマ'],
  system: ['Automatic', '자동', '自動'],
  light: ['Light', '밝게', 'ライト'],
  dark: ['Dark', '어둡게', 'ダーク'],
  keyboard: ['Keyboard', '키보드', 'キーボード'],
  paste: ['Open a link, a board or a program from the clipboard', '클립보드의 링크, 보드, 코드 열기', 'クリップボードのURL・盤面・コードを開く'],
});

const logo = new URL('../../icon.svg', import.meta.url).pathname;

/**
 * @typedef {object} ScreenProps
 * @property {string} name The job that it belongs to, or "home".
 * @property {string} [title]
 * @property {string} [up] The address that its back arrow leads to, if that is not home.
 * @property {string} [layout] A class of css/frame.css: "page" and "wide" scroll, and "fixed" fills the window.
 * @property {Doc | null} [doc] What Share passes on.
 * @property {Children} [actions] More buttons for the header.
 * @property {Help} [help]
 * @property {Children} children
 */

/** @param {ScreenProps} props */
export function Screen({ name, title = name === 'home' ? '' : screens[name].title(), up, layout = 'page', doc, actions, help, children }) {
  const [dialog, setDialog] = useState('');
  const onClose = () => setDialog('');
  useKeys({ '?': () => setDialog('menu') });
  useLayoutEffect(() => {
    document.title = title ? `${title} · Tilefall` : 'Tilefall';
  }, [title]);
  return html`<div class="screen ${layout} on-${name}">
    <header>
      ${up && html`<a class="button icon quiet up" href=${up} aria-label=${say.up()}><${Icon} name="back" /></a>`}
      <a class="brand" href="#/" aria-label=${screens.home.title()}><img src=${logo} alt="" width="30" height="30" /><span>Tilefall</span></a>
      <${Links} current=${name} />
      ${title && html`<h1 class=${title === screens[name].title() ? 'repeated' : ''}>${title}</h1>`}
      <div class="actions">
        ${actions}
        <${Button} icon="paste" kind="quiet compact" onClick=${() => setDialog('open')}>${shared.open()}<//>
        ${doc && html`<${Button} icon="share" kind="quiet compact" onClick=${() => setDialog('share')}>${shared.share()}<//>`}
        <${Button} icon="menu" kind="quiet" label=${say.menu()} onClick=${() => setDialog('menu')} />
      </div>
    </header>
    <main tabindex="-1">${children}</main>
    ${dialog === 'open' && html`<${OpenDialog} doc=${doc} onClose=${onClose} />`}
    ${dialog === 'share' && html`<${ShareDialog} doc=${doc} onClose=${onClose} />`}
    ${dialog === 'menu' && html`<${Menu} current=${name} help=${help} onClose=${onClose} />`}
  </div>`;
}

/** A screen whose work is on its way. @param {{ name: string, up?: string, answer?: import('../core/answer.js').Answer<unknown> }} props */
export function Waiting({ name, up, answer }) {
  const hasFailed = answer?.problem && !answer.waiting;
  return html`<${Screen} name=${name} up=${up}><div class="waiting-room">
    ${hasFailed ? html`<${ProblemNote} problem=${answer.problem} /><${Button} name="retry" onClick=${answer.start}>${shared.retry()}<//>`
    : html`<p role="status">${shared.loading()}</p><${ProgressBar} answer=${{ waiting: true }} />`}
  </div><//>`;
}

/** @param {{ current: string, onClick?: () => void }} props */
function Links({ current, onClick }) {
  return html`<nav aria-label=${say.screens()} onClick=${onClick}>${[...jobs().map(([name]) => name), 'work'].map((name) => html`
    <a href="#/${name}" aria-current=${name === current ? 'page' : undefined}>${screens[name].title()}</a>`)}
  </nav>`;
}

export function LanguageChoice() {
  const options = Object.entries(languages).map(([code, name]) => [code, html`<span lang=${code}>${name}</span>`]);
  return html`<${Choice} label=${shared.language()} options=${options} value=${language()} onChoose=${setSetting.bind(null, 'language')} />`;
}

/** @param {{ current: string, help?: Help, onClose: () => void }} props */
function Menu({ current, help, onClose }) {
  const themes = [['', say.system()], ['light', say.light()], ['dark', say.dark()]];
  return html`<${Dialog} name="menu" title=${say.menu()} onClose=${onClose}>
    <${Links} current=${current} onClick=${onClose} />
    <div class="row">
      <${LanguageChoice} />
      <${Choice} label=${say.theme()} options=${themes} value=${setting('theme')} onChoose=${setSetting.bind(null, 'theme')} />
    </div>
    ${help?.text && html`<p>${help.text}</p>`}
    <h3>${say.keyboard()}</h3>
    <dl class="keys">${[...help?.keys ?? [], ['Ctrl+V', say.paste()]].map(([keys, action]) => html`
      <dt>${keys.split(' ').map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${action}</dd>`)}
    </dl>
  <//>`;
}

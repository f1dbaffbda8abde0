// The command that checks a program, and for one that can't run here, how to get it and to bring its report back.

import { html, useState } from '../../../vendor/preact.js';
import { saveFile } from '../../core/files.js';
import { toast } from '../../core/notices.js';
import { phrases } from '../../core/phrases.js';
import { runnable } from '../../transport.js';
import { Button, CopyButton, FileButton, Select } from '../../ui/controls.js';
import { openFile } from '../../ui/open.js';
import { commandFor, languageOf, languages, nameOf } from './source.js';

/** @import { Program } from './source.js' */

const say = phrases({
  byCommand: [
    'The command also judges speed, and its --fix looks for an edit:',
    '명령으로 검사하면 실행 시간도 판정하고, --fix로 고칠 방법도 찾을 수 있습니다:',
    'コマンドなら実行時間も判定でき、--fix で直し方も探せます:',
  ],
  notServed: [
    'This server runs nobody’s program. Save the code as a file, run this, and open the report that it writes:',
    '이 서버는 프로그램을 실행하지 않습니다. 코드를 파일로 저장하고 다음 명령을 실행한 뒤, 만들어진 결과 파일을 여세요:',
    'このサーバーはプログラムを実行しません。コードをファイルに保存して次を実行し、できた結果のファイルを開いてください:',
  ],
  notHere: [
    '{0} can’t run in a browser. Check it on a computer that has its compiler:',
    '{0} 코드는 브라우저에서 실행할 수 없습니다. 컴파일러가 설치된 컴퓨터에서 검사하세요:',
    '{0} はブラウザでは実行できません。コンパイラの入ったコンピューターでチェックしてください:',
  ],
  system: ['Your computer', '내 컴퓨터', 'お使いのコンピューター'],
  download: ['Download and unpack the file whose name ends in {0}.', '이름이 {0}(으)로 끝나는 파일을 내려받아 압축을 푸세요.', '名前が {0} で終わるファイルをダウンロードして展開します。'],
  releases: ['Releases', '릴리스 페이지', 'リリース一覧'],
  orGo: ['Or, with Go:', 'Go가 있다면:', 'Go があれば：'],
  jdk: ['If javac is missing, install a JDK:', 'javac가 없다면 JDK를 설치하세요:', 'javac がなければ JDK をインストールします：'],
  save: ['Put your code in that folder.', '그 폴더에 코드를 넣으세요.', 'そのフォルダーにコードを置きます。'],
  saveAs: ['Save {0}', '{0} 저장', '{0} を保存'],
  run: ['Open {0} in that folder, and run:', '그 폴더에서 {0}을(를) 열고 실행하세요:', 'そのフォルダーで{0}を開き、次を実行します：'],
  terminal: ['a terminal', '터미널', 'ターミナル'],
  blocked: ['If macOS refuses to open it, first run:', 'macOS가 실행을 막으면 먼저 다음을 실행하세요:', 'macOS に実行を止められたら、先に次を実行します：'],
  read: ['Open report.html, here or by itself, for the replay.', 'report.html을 여기서 또는 직접 열면 과정을 재생할 수 있습니다.', 'report.html をここで、または直接開くと、動きを再生できます。'],
  open: ['Open a report', '결과 파일 열기', '結果のファイルを開く'],
  noReport: ['That file is no report of tilefall check --html.', 'tilefall check --html로 만든 결과 파일이 아닙니다.', 'tilefall check --html で作った結果のファイルではありません。'],
});

const project = 'github.com/tilefall/tilefall';

const systems = {
  windows: { name: 'Windows', archive: 'windows_amd64.zip', here: '.\\', jdk: 'winget install EclipseAdoptium.Temurin.17.JDK' },
  mac: { name: 'macOS (Apple)', archive: 'darwin_arm64.tar.gz', here: './', jdk: 'brew install --cask temurin' },
  intel: { name: 'macOS (Intel)', archive: 'darwin_amd64.tar.gz', here: './', jdk: 'brew install --cask temurin' },
  linux: { name: 'Linux', archive: 'linux_amd64.tar.gz', here: './', jdk: 'sudo apt install default-jdk' },
};

/** A phone stands for the computer that its owner most likely has. @returns {keyof typeof systems} */
function visitorsSystem() {
  if (/Mac|iPhone|iPad/.test(navigator.userAgent)) return 'mac';
  return /Windows|Android/.test(navigator.userAgent) ? 'windows' : 'linux';
}

/** @param {{ text: string }} props */
const Line = ({ text }) => html`<div class="row nowrap"><pre tabindex="0">${text}</pre><${CopyButton} kind="small" text=${text} /></div>`;

const Releases = () => html`<a href="https://${project}/releases" target="_blank" rel="noreferrer">${say.releases()}</a>. ${say.orGo()} <code>go install ${project}/cmd/tilefall@latest</code>`;

const OpenReport = () => html`<${FileButton} onFile=${(/** @type {File} */ file) => openFile(file, () => toast(say.noReport()))}>${say.open()}<//>`;

/** @param {{ program: Program, game: string, runsHere: boolean }} props */
export function Command({ program, game, runsHere }) {
  const [chosen, choose] = useState(visitorsSystem);
  const [system, language, name] = [systems[chosen], languageOf(program), nameOf(program)];
  const command = commandFor(game, name);
  if (runsHere) return html`<div class="command"><p class="hint">${say.byCommand()}</p><${Line} text=${command} /><p class="hint"><${Releases} /></p></div>`;
  if (runnable.length === 0) return html`<div class="command"><p>${say.notServed()}</p><${Line} text="${command} --html report.html" /><div class="row"><${OpenReport} /></div></div>`;
  return html`<div class="command">
    <p>${say.notHere(languages[language].name)}</p>
    <label class="row">${say.system()}<${Select} name="system" label=${say.system()} options=${Object.entries(systems).map(([key, each]) => [key, each.name])} value=${chosen} onChoose=${choose} /></label>
    <ol>
      <li><p>${say.download(system.archive)} <${Releases} /></p>${language === 'java' && html`<p class="hint">${say.jdk()} <code>${system.jdk}</code></p>`}</li>
      <li><p>${say.save()}</p><${Button} name="save-source" onClick=${() => saveFile(new Blob([program.source]), name)}>${say.saveAs(name)}<//></li>
      <li>
        <p>${say.run(chosen === 'windows' ? 'PowerShell' : say.terminal())}</p><${Line} text="${system.here}${command} --html report.html" />
        ${system.archive.startsWith('darwin') && html`<p class="hint">${say.blocked()} <code>xattr -d com.apple.quarantine tilefall</code></p>`}
      </li>
      <li><p>${say.read()}</p><${OpenReport} /></li>
    </ol>
  </div>`;
}

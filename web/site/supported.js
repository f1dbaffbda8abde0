// Says why, if the page can't run. This is a plain script in old syntax, for the
// very browsers that understand nothing else here.

(function () {
  var reasons = {
    browser: [
      'This browser can’t run Tilefall. It needs JavaScript and WebAssembly in a browser from mid-2024 or later. Please update it, or try another.',
      '이 브라우저에서는 Tilefall을 실행할 수 없습니다. JavaScript와 WebAssembly가 켜진 2024년 중반 이후의 브라우저가 필요합니다. 업데이트하거나 다른 브라우저로 열어 주세요.',
      'このブラウザでは Tilefall を実行できません。JavaScript と WebAssembly が使える、2024年半ば以降のブラウザが必要です。更新するか、別のブラウザで開いてください。'
    ],
    file: [
      'Browsers don’t run this page straight from a file. Put its folder on a web host, or run “tilefall serve”.',
      '이 페이지는 파일로 직접 열면 동작하지 않습니다. 폴더를 웹 서버에 올리거나 “tilefall serve”를 실행하세요.',
      'このページはファイルを直接開いても動きません。フォルダーを Web サーバーに置くか、「tilefall serve」を実行してください。'
    ],
    download: [
      'A part of Tilefall did not arrive. Check the connection, and reload the page.',
      'Tilefall의 일부를 받지 못했습니다. 연결을 확인하고 페이지를 새로 고쳐 주세요.',
      'Tilefall の一部を読み込めませんでした。接続を確認して、ページを再読み込みしてください。'
    ]
  };

  /** @param {string[]} texts In English, Korean and Japanese. */
  function show(texts) {
    if (!document.body) {
      document.addEventListener('DOMContentLoaded', function () { show(texts); });
      return;
    }
    if (document.getElementById('unsupported')) return;
    var box = document.body.appendChild(document.createElement('div'));
    box.id = 'unsupported';
    box.setAttribute('role', 'alert');
    ['en', 'ko', 'ja'].forEach(function (language, i) {
      var line = box.appendChild(document.createElement('p'));
      line.lang = language;
      line.textContent = texts[i];
    });
    document.documentElement.className += ' unsupported';
  }

  var needs = ['WebAssembly', 'Worker', 'DecompressionStream', 'OffscreenCanvas', 'CSS'];
  var modern = needs.every(function (name) { return Object(window)[name]; }) && CSS.supports('color', 'light-dark(red, red)');
  if (!modern) show(reasons.browser);
  else if (location.protocol === 'file:') show(reasons.file);

  addEventListener('unsupported', function () { show(reasons.browser); });
  addEventListener('error', function (event) {
    if (event.target instanceof HTMLScriptElement) show(reasons.download);
  }, true);
})();

// Starts each part of the page, and shows the game in use.

import { startAnswers } from './answer.js';
import { startCandy } from './candy/view.js';
import { byId, check, enable, onChoice, onClick } from './dom.js';
import { startDownloads } from './download.js';
import { startExamples } from './examples.js';
import { startHelp } from './help.js';
import { inEachLanguage, startLanguage, words } from './language.js';
import { startMessages } from './messages.js';
import { startNavigation } from './navigation.js';
import { startPaste } from './paste.js';
import { startPractice } from './practice/view.js';
import { startPuyo } from './puyo/view.js';
import { startShare } from './share.js';
import { startShortcuts } from './shortcuts.js';
import { startSolution } from './solution/view.js';
import { canRedo, canUndo, change, onChange, redo, state, undo } from './store.js';
import { startTheme } from './theme.js';

function render() {
  document.title = `${words[state.game]} · Tilefall`;
  check(byId('game'), state.game);
  for (const part of document.querySelectorAll('[data-game]')) {
    part.toggleAttribute('hidden', part.getAttribute('data-game') !== state.game);
  }
  enable(byId('undo'), canUndo());
  enable(byId('redo'), canRedo());
}

startTheme();
startLanguage();
startMessages();
startNavigation();
startAnswers();

onChoice(byId('game'), (game) => change({ game: game === 'candy' ? 'candy' : 'puyo' }, 'jump'));
onClick('undo', undo);
onClick('redo', redo);
onChange(render);
inEachLanguage(render);

startPuyo();
startPractice();
startCandy();
startPaste();
startExamples();
startShare();
startDownloads();
startSolution();
startHelp();
startShortcuts();
document.body.dataset.ready = '';

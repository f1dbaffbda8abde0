import { byId } from '../dom.js';
import { words } from '../language.js';
import { Palette } from '../palette.js';
import { garbage, hardGarbage } from '../rows.js';

export const puyoColors = [...'RGBYP'];

const shown = [...puyoColors, garbage, hardGarbage, 'erase', 'place'];
const byNumber = [...puyoColors, garbage, 'erase', 'place', hardGarbage];

export const palette = new Palette(byId('puyo-tools'), 'puyo', shown, (tool) => words.puyoNames[tool], byNumber);

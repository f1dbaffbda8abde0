import { byId } from '../dom.js';
import { words } from '../language.js';
import { Palette } from '../palette.js';
import { garbage } from '../rows.js';

export const puyoColors = [...'RGBYP'];

export const palette = new Palette(byId('puyo-tools'), 'puyo', [...puyoColors, garbage, 'erase', 'place'], (tool) => words.puyoNames[tool]);

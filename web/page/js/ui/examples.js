// Boards to start from.

import { html } from '../../vendor/preact.js';
import { readAddress } from '../core/address.js';
import { phrases } from '../core/phrases.js';
import { addressOf } from '../core/router.js';
import { Thumbnail } from './thumbnail.js';

/** @import { CandyDocument, PuyoDocument } from '../core/types.js' */

/** @param {string} parts */
const puyo = (parts) => /** @type {PuyoDocument} */ (readAddress(`v=1&game=puyo&${parts}`));
/** @param {string} parts */
const candy = (parts) => /** @type {CandyDocument} */ (readAddress(`v=1&game=candy&${parts}`));

export const examples = {
  stairs: puyo('field=G00000-RBYP00-RGBYP0-RGBYP0-RGBYP0'),
  judgeField: puyo('rules=judge&field=0Y0000-0YG000-RRYG00-RRYGG0'),
  garbage: puyo('field=000Y00-000BGP-00XBPR-0PXXRP-0GYXRP-0RBYYY-0PXRPP-RPRBYY-PPBGPY-XYGGPG'),
  hiddenRow: puyo('field=R00000-R00000-R00000-R00000-Y00000-Y00000-PB0000-PY0000-BP0000-BP0000-YBP000-YBYB00-GGGGB0'),
  longest: puyo('field=BRGBRR-RYGYRP-RBBRPG-RBYPYG-YGBRYY-GRPRGR-RGGRYY-GRBPRY-PPGGBY-GPBBGR-GGBPRR-PRPBPY'),
  easyPuzzle: puyo('field=000R00-00RBR0-0BBGG0&moves=GR-GB&goal=chain>=3%26clear:all'),
  dropPuzzle: puyo('field=00RB00-00BRR0-00GBB0&moves=GR-0.1.1.1.0.0-GG&goal=chain>=3'),
  rashomon: puyo('field=00RY00-0RRYY0-0GGBB0-RRGBYY-RBRYGY-YYBGRR-YBBGGR-RGRYBY-RRGBYY-GGXXBB&moves=RG-BG-BY-BY-RG-RY&goal=clear:all&title=Rashomon&author=π'),
  sample1: candy('board=CCP-CCP-PPC'),
  sample2: candy('board=PPPP-CYZY-CCPY-PPCC'),
  sample3: candy('board=YCPZY-CYZZP-CCPPP-YCYZC-CPPZZ'),
  compulsory: candy('board=CC-YY'),
  gap: candy('board=ZYPZYPZ-PZYCZYP-CCCPCCC-YPZYPZY-ZYPZYPZ'),
  lineOrRegion: candy('rules=region&board=PCCZY-YCZCP-ZCYCZ-PCCCY-YZPYP'),
};

const titles = phrases({
  stairs: @exampleNames.stairs.0,
  judgeField: @exampleNames.judgeField.0,
  garbage: @exampleNames.garbage.0,
  hiddenRow: @exampleNames.hiddenRow.0,
  longest: @exampleNames.longest.0,
  easyPuzzle: @exampleNames.easyPuzzle.0,
  dropPuzzle: @exampleNames.dropPuzzle.0,
  rashomon: @exampleNames.rashomon.0,
  sample1: @exampleNames.sample1.0,
  sample2: @exampleNames.sample2.0,
  sample3: @exampleNames.sample3.0,
  compulsory: @exampleNames.compulsory.0,
  gap: @exampleNames.gap.0,
  lineOrRegion: @exampleNames.lineOrRegion.0,
});

const notes = phrases({
  stairs: @exampleNames.stairs.1,
  judgeField: @exampleNames.judgeField.1,
  garbage: @exampleNames.garbage.1,
  hiddenRow: @exampleNames.hiddenRow.1,
  longest: @exampleNames.longest.1,
  easyPuzzle: @exampleNames.easyPuzzle.1,
  dropPuzzle: @exampleNames.dropPuzzle.1,
  rashomon: @exampleNames.rashomon.1,
  sample1: @exampleNames.sample1.1,
  sample2: @exampleNames.sample2.1,
  sample3: @exampleNames.sample3.1,
  compulsory: @exampleNames.compulsory.1,
  gap: @exampleNames.gap.1,
  lineOrRegion: @exampleNames.lineOrRegion.1,
});

/** @param {{ names: (keyof typeof examples)[], screen: string }} props */
export function Gallery({ names, screen }) {
  return html`<ul class="gallery">${names.map((name) => html`<li>
    <a href=${addressOf(examples[name], screen)} data-example=${name}><${Thumbnail} doc=${examples[name]} /><b>${titles[name]()}</b><span class="hint">${notes[name]()}</span></a>
  </li>`)}</ul>`;
}

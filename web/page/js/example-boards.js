// Boards to start from, written as page links. Their names are in text/.

import { readAddress } from './address.js';

/** @import { CandyDocument, PuyoDocument } from './types.js' */

/** @param {string} parts */
const puyo = (parts) => readAddress(`v=1&game=puyo&${parts}`);
/** @param {string} parts */
const candy = (parts) => readAddress(`v=1&game=candy&${parts}`);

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

/** What the page shows when its address names no board. */
export const firstBoards = {
  puyo: /** @type {{ puyo: PuyoDocument }} */ (examples.garbage).puyo,
  candy: /** @type {{ candy: CandyDocument }} */ (examples.sample3).candy,
};

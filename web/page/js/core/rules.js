// What the page must know of each rule set to draw and edit a field. The playing is done in Go.

/** @type {Record<'tsu' | 'judge', { rows: number, letters: string, hiddenRow: boolean, score: boolean, moves: boolean }>} */
export const ruleSets = {
  tsu: { rows: 13, letters: 'RGBYP#H', hiddenRow: true, score: true, moves: true },
  judge: { rows: 12, letters: 'RGBYP', hiddenRow: false, score: false, moves: false },
};

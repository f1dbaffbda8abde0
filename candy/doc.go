// Package candy solves the swap game of Baekjoon problem 3085: exchange one
// pair of adjacent candies of different colors, then take the longest line of
// one color.
//
// [Parse] reads a [Board] from text; [New] and [Board.AppendRow] build one.
// [Board.BestLine] is the judge's answer, and [Board.BestRegion] the answer
// when any connected region counts. [Board.Best] also gives the swap and the
// cells that it wins, [Board.Try] scores one swap, and [Board.Swaps] all of them.
//
// Rows and columns count from 0 at the top left. Reading order runs left to
// right, then top to bottom.
//
// # The swap is compulsory
//
// A swap need not touch the cells that win, but one must be made: on CC/YY
// each swap breaks both rows, so the answer is 1. A board of one color has no
// swap, and its answer is its own longest line or region.
//
// # Ties
//
// Of the best swaps, the one whose upper or left cell comes first in reading
// order wins, and at one cell the swap to the right beats the swap down.
//
// Of the longest lines or regions after a swap, one that holds the swap's
// upper or left cell wins, then one that holds its other cell, then the one
// that starts first in reading order. Where that leaves two lines, the
// horizontal one wins.
//
// # Cost
//
// A board takes two bits a cell. Both rules take time linear in its size. The
// line rule handles 64 lines at once and needs little more memory; the region
// rule needs 16 bytes a cell. [Board.BestLine] and [Board.BestRegion] do not
// allocate at the judge's sizes.
package candy

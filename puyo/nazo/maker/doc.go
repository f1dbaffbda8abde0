// Package maker makes puzzles that have exactly one solution.
//
// [Generate] invents new ones. [Permute] keeps an author's field and goal, and
// finds the ways to deal the same puyos into pairs that leave one solution.
// [Rate] says how hard a solution is to find.
//
// Both searches give the same results in the same order on any number of cores.
package maker

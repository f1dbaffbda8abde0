// Package check holds the tests of "tilefall check" that compile and run many
// programs. They need the build tag e2e.
package check

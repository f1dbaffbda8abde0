// Package e2e tests the project as a whole. The tests below it that need a browser
// or many compilers run only with the build tag e2e.
package e2e

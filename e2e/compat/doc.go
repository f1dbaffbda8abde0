// Package compat holds the tests that keep the promises of docs/releasing.md.
//
// Its testdata records what earlier releases did: their exported Go names, and
// the answers of their command and routes. The tests build today's command and
// drive it from outside, so they know nothing of how it is put together.
// The browser tests open the page links in testdata/page-links.json.
//
// Never change a recorded answer, unless it was wrong. To add a case, add a
// line with no answer, and let a released binary give it:
//
//	go test ./e2e/compat -record /path/to/released/tilefall
package compat

// Package site tests what only the static site does, in Chromium and in
// Firefox: it works offline, takes updates, suits any host, and checks solutions
// in a sandbox. e2e/page tests the page itself.
//
// With the flag -firefox, the main stories run there instead of in Chromium.
// The tests look for the browsers in TILEFALL_CHROMIUM and TILEFALL_FIREFOX, and
// then on PATH, and need npm for Python. They skip what they can't run, unless CI is "true".
package site

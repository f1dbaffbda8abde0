// Package page tests the web page in a real Chromium.
//
// The tests look for the browser in TILEFALL_CHROMIUM and then on PATH. Without
// one they skip, unless CI is "true".
package page

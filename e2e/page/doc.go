// Package page tests the web page in real browsers, on both of its transports.
//
//	go test -tags e2e ./e2e/page                     # every story, in Chromium
//	go test -tags e2e ./e2e/page -browser firefox    # the main stories
//	xvfb-run go test -tags e2e ./e2e/page -browser webkit    # the same, over HTTPS
//
// The tests speak WebDriver, and so need chromedriver, geckodriver or
// WebKitWebDriver on PATH. The site's build needs npm.
package page

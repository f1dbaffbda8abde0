// Package web holds the page's files, for the command to serve. It is not part of
// the library: it stands outside internal only because Go embeds nothing from a parent folder.
package web

import "embed"

// Page has the files under page/.
//
//go:embed page
var Page embed.FS

//go:build !windows

package terminal

import "os"

func systemLocale() string { return "" }

func enableEscapes(*os.File) bool { return true }

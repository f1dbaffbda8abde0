package message

import (
	"strconv"
	"strings"
	"time"
)

// FormatSize uses the judge's units, in which a megabyte is 1024 kilobytes.
func FormatSize(bytes int64) string {
	size, units := float64(bytes)/1024, []string{"KB", "MB", "GB"}
	for size >= 1024 && len(units) > 1 {
		size, units = size/1024, units[1:]
	}
	return strings.TrimSuffix(strconv.FormatFloat(size, 'f', 1, 64), ".0") + " " + units[0]
}

// FormatSeconds writes a duration as a bare number of seconds.
func FormatSeconds(d time.Duration) string { return strconv.FormatFloat(d.Seconds(), 'f', -1, 64) }

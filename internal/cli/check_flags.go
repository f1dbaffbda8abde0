package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// A secondsFlag is a duration in which a bare number means seconds, as on the judge.
type secondsFlag struct {
	value      *time.Duration
	allowsZero bool
}

func (f secondsFlag) Type() string { return "TIME" }

func (f secondsFlag) String() string {
	if *f.value == 0 {
		return ""
	}
	return f.value.String()
}

func (f secondsFlag) Set(text string) error {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	d, err := time.ParseDuration(text)
	if err != nil || d > 24*time.Hour || d < time.Millisecond && (d != 0 || !f.allowsZero) {
		return errors.New("use a time from 1ms to 24h, such as 2s or 500ms")
	}
	*f.value = d
	return nil
}

// A sizeFlag is a number of bytes in which a bare number means megabytes, as on the judge.
type sizeFlag struct {
	value *int64
	most  int64
}

func (f sizeFlag) Type() string   { return "SIZE" }
func (f sizeFlag) String() string { return "" }

func (f sizeFlag) Set(text string) error {
	text = strings.ToUpper(text)
	digits := strings.TrimRight(text, "KMGIB ")
	unit := 0.0
	switch strings.TrimSpace(text[len(digits):]) {
	case "K", "KB", "KIB":
		unit = 1 << 10
	case "", "M", "MB", "MIB":
		unit = 1 << 20
	case "G", "GB", "GIB":
		unit = 1 << 30
	}
	number, _ := strconv.ParseFloat(digits, 64)
	if size := number * unit; size >= 1<<10 && size <= float64(f.most) {
		*f.value = int64(size)
		return nil
	}
	return fmt.Errorf("use a size from 1 KB to %s, such as 64MB", formatSize(f.most))
}

// formatSize uses the judge's units, in which a megabyte is 1024 kilobytes.
func formatSize(bytes int64) string {
	size, units := float64(bytes)/1024, []string{"KB", "MB", "GB"}
	for size >= 1024 && len(units) > 1 {
		size, units = size/1024, units[1:]
	}
	return strings.TrimSuffix(strconv.FormatFloat(size, 'f', 1, 64), ".0") + " " + units[0]
}

func formatSeconds(d time.Duration) string { return strconv.FormatFloat(d.Seconds(), 'f', -1, 64) }

//go:build linux || darwin

package process

import (
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// measureWithPS is how macOS is sampled. It builds on Linux too, to be tested there.
func measureWithPS(pids []int) usage {
	ids := make([]string, len(pids))
	for i, pid := range pids {
		ids[i] = strconv.Itoa(pid)
	}
	cmd := exec.Command("/bin/ps", "-o", "state=", "-o", "rss=", "-o", "time=", "-p", strings.Join(ids, ","))
	cmd.Env = []string{"LC_ALL=C"}
	text, _ := cmd.Output()
	if len(text) == 0 {
		return usage{awake: true} // without evidence, nobody is blamed for sleeping
	}
	return parsePS(string(text))
}

// parsePS sums lines of state, resident kilobytes and [hours:]minutes:seconds.
func parsePS(text string) usage {
	var total usage
	for line := range strings.Lines(text) {
		fields := strings.Fields(line)
		if len(fields) != 3 {
			continue
		}
		total.awake = total.awake || strings.ContainsAny(fields[0][:1], "RUD")
		kilobytes, _ := strconv.ParseInt(fields[1], 10, 64)
		total.memory += kilobytes << 10
		var cpu time.Duration
		for part := range strings.SplitSeq(fields[2], ":") {
			units, _ := time.ParseDuration(part + "s")
			cpu = cpu*60 + units
		}
		total.cpu += cpu
	}
	return total
}

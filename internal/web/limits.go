package web

import "time"

// limits bound what a request may cost. docs/web.md states the standard ones.
type limits struct {
	header, body int           // bytes
	read         time.Duration // for a request to arrive
	candySide    int           // rows, and columns
	moves        int           // in a puzzle or a record

	search       time.Duration
	searchMemory int64
	solutions    int

	searches, pictures int // running at once
	waiting            int // in line for each of those
	wait               time.Duration

	shutdown time.Duration // for open requests to finish
}

func standardLimits() limits {
	return limits{
		header:    64 << 10,
		body:      128 << 10,
		read:      30 * time.Second,
		candySide: 100,
		moves:     256,

		search:       60 * time.Second,
		searchMemory: 256 << 20,
		solutions:    1000,

		searches: 2,
		pictures: 4,
		waiting:  128,
		wait:     60 * time.Second,

		shutdown: 1500 * time.Millisecond,
	}
}

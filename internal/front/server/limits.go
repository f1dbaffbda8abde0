package server

import (
	"time"

	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/front/route"
)

// limits bound what a request may cost. docs/api.md states the standard ones.
type limits struct {
	app.Limits
	header int           // bytes
	read   time.Duration // for a request to arrive

	searches, pictures int // running at once
	waiting            int // in line for each of those
	wait               time.Duration

	shutdown time.Duration // for open requests to finish
}

func standardLimits() limits {
	return limits{
		Limits: route.StandardLimits(),
		header: 64 << 10,
		read:   30 * time.Second,

		searches: 2,
		pictures: 4,
		waiting:  128,
		wait:     60 * time.Second,

		shutdown: 1500 * time.Millisecond,
	}
}

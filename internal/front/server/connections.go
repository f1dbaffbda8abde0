package server

import (
	"net"
	"net/http"
	"sync"
)

// unusedConnections are those that have sent no request yet. Browsers open
// them ahead of need, and http.Server.Shutdown would wait five seconds for each.
type unusedConnections struct{ set sync.Map }

func (u *unusedConnections) track(conn net.Conn, state http.ConnState) {
	if state == http.StateNew {
		u.set.Store(conn, nil)
	} else {
		u.set.Delete(conn)
	}
}

func (u *unusedConnections) close() {
	for conn := range u.set.Range {
		conn.(net.Conn).Close()
	}
}

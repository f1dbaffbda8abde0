package server

import (
	"context"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"
)

func (s *testServer) waitForSearches(running, waiting int) {
	s.t.Helper()
	waitUntil(s.t, "the searches are as expected", func() bool {
		return len(s.searches.running) == running && len(s.searches.admitted) == running+waiting
	})
}

func oneLongSearch(l *limits) { l.searches, l.waiting, l.Search, l.wait = 1, 1, time.Hour, time.Hour }

func TestAHundredClients(t *testing.T) {
	s := start(t, func(l *limits) { l.wait = time.Hour }) // however slow this machine is
	questions := [][2]string{{"solve", easyPuzzle}, {"render/puyo", easyPuzzle}, {"candy", candySample}, {"puyo", easyPuzzle}, {"swaps", candySample}}
	var answers []string
	for _, q := range questions {
		answers = append(answers, s.post(q[0], q[1]).body)
	}
	var clients sync.WaitGroup
	for range 100 {
		clients.Go(func() {
			for i, q := range questions {
				if got := s.post(q[0], q[1]); got.status != http.StatusOK || got.body != answers[i] {
					t.Errorf("%s: %d %.200s", q[0], got.status, got.body)
				}
			}
		})
	}
	clients.Wait()
}

func TestSearchesQueueAndStopWhenAbandoned(t *testing.T) {
	s := start(t, oneLongSearch)
	first, abandonFirst := context.WithCancel(t.Context())
	s.postLater(first, "solve", endlessPuzzle)
	s.waitForSearches(1, 0)

	second, abandonSecond := context.WithCancel(t.Context())
	s.postLater(second, "solve", endlessPuzzle)
	s.waitForSearches(1, 1)
	if got := s.post("solve", easyPuzzle); got.status != http.StatusServiceUnavailable || got.problem().Code != "busy" || got.header.Get("Retry-After") == "" {
		t.Errorf("with the line full: %d %s", got.status, got.body)
	}
	if got := s.post("render/candy", candySample); got.status != http.StatusOK {
		t.Errorf("a picture meanwhile: %d %s", got.status, got.body)
	}
	abandonSecond()
	s.waitForSearches(1, 0)

	third := s.postLater(t.Context(), "solve", easyPuzzle)
	s.waitForSearches(1, 1)
	abandonFirst()
	if got := <-third; !strings.Contains(got.body, `"unique":true`) {
		t.Errorf("after its wait: %d %s", got.status, got.body)
	}
}

func TestWaitingEnds(t *testing.T) {
	s := start(t, func(l *limits) { l.pictures, l.wait = 0, time.Millisecond })
	if got := s.post("render/candy", candySample); got.status != http.StatusServiceUnavailable || !strings.Contains(got.body, "kept the server busy") {
		t.Errorf("%d %s", got.status, got.body)
	}
}

func TestASearchEndsAtItsLimits(t *testing.T) {
	hurried := start(t, func(l *limits) { l.Search = 20 * time.Millisecond })
	if got := hurried.post("solve", endlessPuzzle); !strings.Contains(got.body, `"complete":false`) || !strings.Contains(got.body, `"stopped":"timeout"`) {
		t.Errorf("out of time: %d %.300s", got.status, got.body)
	}
	got := start(t, nil).post("solve", "pairs: RG RG RG RG RG\ngoal: chain=1")
	if !strings.Contains(got.body, `"count":1000,"complete":false,"unique":false,"stopped":"limit",`) {
		t.Errorf("with many solutions: %d ...%s", got.status, got.body[max(0, len(got.body)-200):])
	}
}

func TestShutdownAnswersOpenRequests(t *testing.T) {
	s := start(t, func(l *limits) { oneLongSearch(l); l.shutdown = time.Hour })
	running := s.postLater(t.Context(), "solve", endlessPuzzle)
	s.waitForSearches(1, 0)
	if err := s.stop(); err != nil {
		t.Fatal(err)
	}
	if got := <-running; !strings.Contains(got.body, `"stopped":"interrupt"`) {
		t.Errorf("the running search: %d %.300s", got.status, got.body)
	}
	s.waitForSearches(0, 0)
}

func TestShutdownDoesNotWaitForAStalledClient(t *testing.T) {
	s := start(t, func(l *limits) { l.read, l.shutdown = time.Hour, 10*time.Millisecond })
	conn, err := net.Dial("tcp", strings.TrimPrefix(s.url, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	conn.Write([]byte("POST /api/v1/candy HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n"))
	if _, err := conn.Read(make([]byte, 64)); err != nil { // now the server waits for the body
		t.Fatal(err)
	}
	if err := s.stop(); err != nil {
		t.Error(err)
	}
}

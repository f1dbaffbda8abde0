package server

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"
)

const (
	candySample = "5\nYCPZY\nCYZZP\nCCPPP\nYCYZC\nCPPZZ\n"
	easyPuzzle  = "...R../..RBR./.BBGG.\npairs: GR GB\ngoal: chain>=3&clear:all\n"
	// No machine finishes this search, nor finds its first thousand solutions soon.
	endlessPuzzle = "pairs: RG BY RB GY RY GB RG BY RB GY RY GB RG BY RB GY\ngoal: chain=8\n"
)

// A testServer listens on a loopback port of its own.
type testServer struct {
	*server
	t      *testing.T
	url    string
	client *http.Client
	stop   func() error
}

func start(t *testing.T, adjust func(*limits)) *testServer {
	t.Helper()
	l := standardLimits()
	if adjust != nil {
		adjust(&l)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	s := &testServer{server: newServer(Options{Host: "desk.test", Jobs: 1}, l), t: t, url: "http://" + listener.Addr().String()}
	s.client = &http.Client{Transport: &http.Transport{}}
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- s.serve(ctx, listener) }()
	s.stop = sync.OnceValue(func() error {
		cancel()
		return <-served
	})
	t.Cleanup(func() {
		if err := s.stop(); err != nil {
			t.Errorf("stopping the server: %v", err)
		}
	})
	return s
}

// A received has status 0 and the error as its body if the request failed.
type received struct {
	status int
	header http.Header
	body   string
}

func (s *testServer) request(ctx context.Context, method, path, body string) *http.Request {
	r, err := http.NewRequestWithContext(ctx, method, s.url+path, strings.NewReader(body))
	if err != nil {
		panic(err)
	}
	return r
}

func (s *testServer) send(r *http.Request) received {
	response, err := s.client.Do(r)
	if err != nil {
		return received{body: err.Error()}
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return received{body: err.Error()}
	}
	return received{response.StatusCode, response.Header, string(body)}
}

func (s *testServer) get(path string) received {
	return s.send(s.request(s.t.Context(), http.MethodGet, path, ""))
}

func (s *testServer) post(route, body string) received {
	return <-s.postLater(s.t.Context(), route, body)
}

func (s *testServer) postLater(ctx context.Context, route, body string) <-chan received {
	replies := make(chan received, 1)
	go func() { replies <- s.send(s.request(ctx, http.MethodPost, "/api/v1/"+route, body)) }()
	return replies
}

type problem struct {
	Code, Message      string
	Line, Column, Move int
}

func (r received) problem() problem {
	var body struct{ Error problem }
	json.Unmarshal([]byte(r.body), &body)
	return body.Error
}

func waitUntil(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// Package program lets an outside program play in a match: it gets a line of JSON for each pair, and answers with a placement.
package program

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os/exec"
	"strings"
	"time"
	"unicode"

	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/versus"
)

// Prefix starts the name of a player that is a command.
const Prefix = "run:"

// grace is how long a program has to end by itself, once its input has closed.
const grace = time.Second

// Contestant returns the player that a name such as "run:python3 bot.py" stands for.
// It may take so long over each answer. What it writes to standard error is passed on.
func Contestant(name string, patience time.Duration, stderr io.Writer) (app.Contestant, error) {
	args, closed := split(strings.TrimPrefix(name, Prefix))
	if !closed || len(args) == 0 {
		return app.Contestant{}, message.New("match.bad-command", "name", name)
	}
	return app.Contestant{Name: name, Enter: func(ctx context.Context, _ uint64) (versus.Player, func(), error) {
		p, err := start(ctx, args, stderr)
		if err != nil {
			return nil, nil, message.New("match.cannot-start", "program", args[0], "cause", cmp.Or(errors.Unwrap(err), err))
		}
		p.patience = patience
		return p.move, p.stop, nil
	}}, nil
}

// split cuts a command at the blanks outside quotes. A backslash is no escape, since Windows has them in paths.
func split(command string) (args []string, closed bool) {
	var quote rune
	inWord := false
	for _, r := range command {
		if quote == 0 && unicode.IsSpace(r) {
			inWord = false
			continue
		}
		if !inWord {
			args, inWord = append(args, ""), true
		}
		switch {
		case r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote = r
		default:
			args[len(args)-1] += string(r)
		}
	}
	return args, quote == 0
}

// A process is a program that plays one game.
type process struct {
	cmd      *exec.Cmd
	input    io.WriteCloser
	answers  *bufio.Scanner
	patience time.Duration
	kill     context.CancelFunc
}

func start(ctx context.Context, args []string, stderr io.Writer) (p *process, err error) {
	p = new(process)
	ctx, p.kill = context.WithCancel(ctx)
	p.cmd = exec.CommandContext(ctx, args[0], args[1:]...)
	p.cmd.Stderr, p.cmd.WaitDelay = stderr, grace
	withChildren(p.cmd)
	var output io.Reader
	if p.input, err = p.cmd.StdinPipe(); err == nil {
		output, err = p.cmd.StdoutPipe()
	}
	if err == nil {
		p.answers, err = bufio.NewScanner(output), p.cmd.Start()
	}
	if err != nil {
		p.kill()
	}
	return p, err
}

func (p *process) move(ctx context.Context, view versus.View) (versus.Input, error) {
	answered := make(chan bool, 1)
	go func() {
		json.NewEncoder(p.input).Encode(view) // a program that has gone shows in its output
		answered <- p.answers.Scan()
	}()
	select {
	case <-ctx.Done():
		return versus.Input{}, ctx.Err()
	case <-time.After(p.patience):
		return versus.Input{}, message.New("match.silent", "time", p.patience)
	case ok := <-answered:
		if !ok && p.answers.Err() == nil {
			p.stop()
			return versus.Input{}, message.New("match.ended", "state", p.cmd.ProcessState)
		}
	}
	answer := strings.TrimSpace(strings.TrimPrefix(p.answers.Text(), "\ufeff"))
	at, err := puyo.ParsePlacement(answer)
	switch {
	case p.answers.Err() != nil:
		return versus.Input{}, message.New("match.long-answer")
	case err != nil:
		return versus.Input{}, err
	case !view.You.Field.CanReach(at):
		return versus.Input{}, message.New("match.unreachable", "placement", at)
	}
	return versus.Quickest(view.You.Field, at), nil
}

// stop ends the program, and whatever it has started.
func (p *process) stop() {
	if p.cmd.ProcessState == nil {
		p.input.Close()
		timer := time.AfterFunc(grace, p.kill)
		p.cmd.Wait() // how it ended is in ProcessState
		timer.Stop()
		p.cmd.Cancel()
		p.kill()
	}
}

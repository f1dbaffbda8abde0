package versus

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tilefall/tilefall/internal/message"
)

// A Replay plays a record again. It is a value: to go back, keep a copy of an earlier one.
type Replay struct {
	Match
	record *Record
	cursor [2]int // where to look for each player's next move
}

// Replay returns the match at its start. It fails unless the record's inputs lead, by the rules, to all else that it says.
func (r Record) Replay() (Replay, error) {
	if r.Version != Version {
		return Replay{}, message.New("versus.version", "version", r.Version, "known", Version)
	}
	again, err := Start(r.Sequence, r.Colors, r.Seed)
	if err != nil {
		return Replay{}, err
	}
	start := Replay{Match: again.Match, record: &r}
	end := start
	end.advance(r.Frames, &again.Record)
	for i := range max(len(r.Moves), len(again.Record.Moves)) {
		if i >= min(len(r.Moves), len(again.Record.Moves)) || !reflect.DeepEqual(r.Moves[i], again.Record.Moves[i]) {
			return Replay{}, message.New("versus.bad-move", "number", i+1)
		}
	}
	if winner, over := end.Result(); !over || end.frame != r.Frames || winner != r.winner() {
		return Replay{}, message.New("versus.bad-end")
	}
	return start, nil
}

func (r *Record) winner() int {
	if r.Winner == nil {
		return Draw
	}
	return *r.Winner
}

// Advance lets time pass up to a frame, or to the end of the match.
func (r *Replay) Advance(frame int) { r.advance(frame, nil) }

func (r *Replay) advance(frame int, again *Record) {
	for r.feed(); r.tick(min(frame, r.record.Frames), again); {
		r.feed()
	}
	if winner := r.record.winner(); r.frame == r.record.Frames && r.record.Forfeit != "" && !r.over() && uint(winner) < 2 {
		r.lost[1-winner] = true
	}
}

// Next lets time pass until a pair is due that the record has a move for, and returns that move's place in
// the record's Moves. [Match.View] is then what its player knew. Next returns false at the end of the match.
func (r *Replay) Next() (move int, ok bool) {
	for {
		for player := range r.sides {
			if move, ok := r.take(player); ok {
				return move, true
			}
		}
		if !r.tick(r.record.Frames, nil) {
			r.Advance(r.record.Frames)
			return 0, false
		}
	}
}

func (r *Replay) feed() {
	r.take(0)
	r.take(1)
}

// take gives a player who is due the next recorded move.
func (r *Replay) take(player int) (move int, ok bool) {
	if !r.Due(player) {
		return 0, false
	}
	ahead := slices.IndexFunc(r.record.Moves[r.cursor[player]:], func(m Move) bool { return m.Player == player })
	if ahead < 0 {
		return 0, false
	}
	move = r.cursor[player] + ahead
	m := r.record.Moves[move]
	if r.Place(player, Input{m.Placement, m.Frame - r.sides[player].since, m.Drop}) != nil {
		return 0, false
	}
	r.cursor[player] = move + 1
	return move, true
}

// MaxFileSize is the most that [ReadRecords] reads, in bytes: some 20,000 matches.
const MaxFileSize = 256 << 20

// A RecordError says which record of a file cannot be read or replayed.
type RecordError struct {
	Line int // on which it starts, from 1
	Err  error
}

// Error returns "LINE: cause".
func (e *RecordError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the cause, with its line.
func (e *RecordError) Unwrap() error { return message.Wrap(e.Err).At("", e.Line, 0) }

// ReadRecords reads a file of saved matches: one or more JSON objects, as [json.Encoder] writes
// records, in UTF-8 or UTF-16. Each of them replays. A fault in the text is a [*RecordError].
func ReadRecords(file io.Reader) (records []Record, err error) {
	text, err := io.ReadAll(transform.NewReader(io.LimitReader(file, MaxFileSize+1), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return nil, err
	}
	if len(text) > MaxFileSize {
		return nil, &RecordError{1, message.New("versus.too-large", "most", MaxFileSize>>20)}
	}
	for decoder := json.NewDecoder(bytes.NewReader(text)); ; {
		rest := bytes.TrimLeft(text[decoder.InputOffset():], " \t\r\n")
		if len(rest) == 0 && len(records) > 0 {
			return records, nil
		}
		var record Record
		err := decoder.Decode(&record)
		switch {
		case errors.Is(err, io.ErrUnexpectedEOF):
			err = message.New("versus.cut-short")
		case record.Version == 0 || err != nil && record.Version == Version:
			err = message.New("versus.no-record")
		default:
			_, err = record.Replay()
		}
		if err != nil {
			return nil, &RecordError{1 + bytes.Count(text[:len(text)-len(rest)], []byte{'\n'}), err}
		}
		records = append(records, record)
	}
}

package live

import (
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"math"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/versus"
)

// Encode returns a match as the letters that a link carries, about four for each move. They are base64url for these
// varints: the record's version, sequence, colors, seed and frames; the winner plus one; the players' names and the
// forfeit, each after its length; and for each move the frames since the last one, and then one number for its
// drop, column, direction and player. A CRC-32 comes last, so that a link that was cut is not taken for a shorter match.
func Encode(r versus.Record) string {
	var data []byte
	put := func(numbers ...int) {
		for _, n := range numbers {
			data = binary.AppendUvarint(data, uint64(uint32(n)))
		}
	}
	winner := versus.Draw
	if r.Winner != nil {
		winner = *r.Winner
	}
	put(r.Version, r.Sequence, r.Colors, int(r.Seed), r.Frames, winner+1)
	for _, text := range [...]string{r.Players[0], r.Players[1], r.Forfeit} {
		put(len(text))
		data = append(data, text...)
	}
	frame := 0
	for _, m := range r.Moves {
		put(m.Frame-frame, ((m.Drop*puyo.Columns+m.Placement.X)*4+int(m.Placement.Direction))*2+m.Player)
		frame = m.Frame
	}
	return base64.RawURLEncoding.EncodeToString(binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
}

// Decode returns the match that [Encode] wrote.
func Decode(code string) (r versus.Record, err error) {
	bad := message.New("versus.bad-link")
	data, err := base64.RawURLEncoding.DecodeString(code)
	end := len(data) - crc32.Size
	if err != nil || end < 0 || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return r, bad
	}
	data = data[:end]
	take := func() int {
		n, size := binary.Uvarint(data)
		if size <= 0 || n > math.MaxUint32 {
			data, err = nil, bad
			return 0
		}
		data = data[size:]
		return int(n)
	}
	if r.Version = take(); r.Version != versus.Version {
		return r, message.New("versus.version", "version", r.Version, "known", versus.Version)
	}
	r.Sequence, r.Colors, r.Seed, r.Frames, r.Winner = take(), take(), uint32(take()), take(), new(take()-1)
	for _, text := range [...]*string{&r.Players[0], &r.Players[1], &r.Forfeit} {
		size := min(uint(take()), uint(len(data)))
		*text, data = string(data[:size]), data[size:]
	}
	for frame := 0; len(data) > 0; {
		frame += take()
		n := take()
		at := puyo.Placement{X: n / 8 % puyo.Columns, Direction: puyo.Direction(n / 2 % 4)}
		r.Moves = append(r.Moves, versus.Move{Player: n % 2, Frame: frame, Placement: at, Drop: n / 8 / puyo.Columns})
	}
	if err == nil {
		r, err = Finish(r)
	}
	if err != nil {
		return versus.Record{}, bad
	}
	return r, nil
}

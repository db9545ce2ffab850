package class

import (
	"strings"

	"magicsquare/app/internal/link"
	"magicsquare/app/internal/ui/board"
	"magicsquare/magic"
	"magicsquare/magic/puzzle"
	"magicsquare/magic/words"
)

// A Ready is a plan to start from. Its ID ends a catalogue key.
type Ready struct {
	ID    string
	items string
	cells string // of its thumbnail
}

// ReadyMade lists them, after the plain sheet.
var ReadyMade = []Ready{
	{"plain", "", "8,,6,,5,,4,,"},
	{"first-steps", "task:judge~level:easy~count:3;level:easy~blanks:1;kind:twenty~level:easy~blanks:3~count:2;task:mend~level:easy;level:easy", "2,7,6,9,5,1,4,3,?"},
	{"methods", "task:lesson~n:3;method:siamese~n:5;task:lesson~n:4;method:blocks~n:4;task:lesson~n:6;method:strachey~n:6", ",1,,3,,,4,,2"},
	{"signed", "task:judge~kind:signed;kind:signed~level:easy;kind:signed~level:medium;task:mend~kind:signed;kind:fractions~level:easy;kind:fractions~level:medium", "−1,,½,,0,,−½,,1"},
	{"algebra", "task:letters~level:easy~count:2;task:unknown~level:easy;task:letters~level:medium;task:unknown~level:medium;kind:powers~level:easy", "2x,,,,x,,,x+1,0"},
	{"programming", "task:lesson~n:3;method:siamese~n:3;task:lesson~n:5;method:siamese~n:5;task:mend~n:5~kind:normal~level:medium;task:judge~n:5~kind:normal~level:hard", "r,c,k,0,1,1,2,2,2"},
}

// Link returns the keys of Class that open it.
func (r Ready) Link(lang words.Lang) link.Link {
	if r.items == "" {
		return plainSheet.Link()
	}
	items := link.Unnest(r.items)
	for i := range items {
		items[i] = items[i].WithSeed(uint64(i+1)).WithInt(link.Generator, puzzle.Version)
	}
	return link.Link{}.With(link.Plan, link.Nest(items)).With(link.Title, lang.Say("class.ready."+r.ID))
}

// Thumbnail gives an idea of it.
func (r Ready) Thumbnail() board.Picture {
	cells := strings.Split(r.cells, ",")
	return board.Picture{Order: 3, Face: func(c magic.Cell) board.Face { return board.Face{Text: cells[3*c.Row+c.Col]} }}
}

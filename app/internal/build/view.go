package build

import (
	"strconv"

	"magicsquare/app/internal/board"
	"magicsquare/app/internal/lesson"
	"magicsquare/magic"
	"magicsquare/magic/words"
)

// A View is a finished square, with the sums added up so far. It is worth keeping between drawings.
type View struct {
	of     recipe
	Square *magic.Square
	sums   map[magic.Line]board.Sum
	lang   words.Lang
}

// recipe is all that decides the numbers of the finished square.
type recipe struct {
	order  int
	method magic.Method
	seed   uint64
}

// View returns the finished square, reusing last if that is still it.
func (s State) View(last *View) *View {
	of := recipe{s.Order, s.MethodUsed(), s.Seed}
	if last != nil && last.of == of {
		return last
	}
	square, err := magic.New(s.Order, &magic.Options{Method: of.method.Name(), Seed: s.Seed})
	if err != nil {
		panic(err) // a State holds only orders that its method fits
	}
	return &View{of: of, Square: square}
}

func (v *View) sum(lang words.Lang, line magic.Line) board.Sum {
	if v.lang != lang {
		v.lang, v.sums = lang, map[magic.Line]board.Sum{}
	}
	sum, known := v.sums[line]
	if !known {
		sum = board.SumOf(lang, v.Square, line, magic.Constant(v.of.order), magic.Decimals)
		v.sums[line] = sum
	}
	return sum
}

// A Scene is what Build shows.
type Scene struct {
	Picture  board.Picture
	Sentence string
	Addition string // of the picked line, if any
}

// Scene describes the state in a language.
func (s State) Scene(lang words.Lang, v *View) Scene {
	var scene Scene
	var shown magic.Table = v.Square
	if l := s.Lesson(); s.Step > 0 {
		frame := l.After(s.Step)
		scene, shown = Scene{Picture: frame.Picture(lang), Sentence: frame.Sentence(lang)}, frame
	} else {
		scene = Scene{Picture: s.finishedPicture(lang, v, l), Sentence: lang.Say("build.finished", "n", s.Order, "working", lang.Constant(s.Order))}
	}
	if s.HasLine {
		scene.Picture.Lit, scene.Addition = &s.Line, board.Addition(lang, shown, s.Line, magic.Decimals)
	}
	return scene
}

func (s State) finishedPicture(lang words.Lang, v *View, l *lesson.Lesson) board.Picture {
	return board.Picture{
		Label: lang.Say("board.square", "n", s.Order), Order: s.Order,
		Ghosts: l != nil && l.Ghosts(), // so that the square stays put when its lesson starts
		Chars:  len(strconv.Itoa(s.Order * s.Order)), SumChars: len(magic.Constant(s.Order).String()),
		Face: func(c magic.Cell) board.Face {
			x, _ := v.Square.At(c.Row, c.Col)
			return board.Face{Text: lang.Number(x, magic.Decimals)}
		},
		Sum: func(line magic.Line) board.Sum { return v.sum(lang, line) },
	}
}

package notation

import (
	"errors"
	"io"
	"strings"
)

// ReadFrom is [Read] for a stream. It stops early where the start of the stream
// is enough to refuse it, so an endless one does not fill the memory.
func ReadFrom(r io.Reader, opts *ReadOptions) (*Reading, error) {
	const firstLook, lastLook = 1 << 20, 32 << 20
	limit := int64(opts.withDefaults().MaxOrder)
	cells := (limit + 10) * (limit + 10) // with labels and totals
	var text strings.Builder
	var digits digitRuns
	chunk := make([]byte, 64<<10)
	for look := firstLook; ; {
		count, err := r.Read(chunk)
		if text.Cap()-text.Len() < count {
			text.Grow(count) // doubles, where Write would copy a long text five times over
		}
		text.Write(chunk[:count])
		digits.scan(chunk[:count])
		switch {
		case digits.current > firstLook:
			return nil, numberError(TooManyDigits, -1, -1, text.String()[text.Len()-MaxDigits:])
		case digits.count > 3*cells || int64(text.Len()) > firstLook+cells*(2*MaxDigits+20):
			return nil, problem(TooLarge).counts(0, int(limit))
		case err == io.EOF:
			return readText(text.String(), opts)
		case err != nil:
			return nil, err
		case text.Len() >= look && look <= lastLook:
			if err := refusalOfStart(text.String(), opts); err != nil {
				return nil, err
			}
			look *= lastLook / firstLook
		}
	}
}

// refusalOfStart returns an error only if no further text could put it right.
func refusalOfStart(start string, opts *ReadOptions) error {
	if end := strings.LastIndexByte(start, '\n'); end > 0 {
		start = start[:end]
	}
	var refusal *Error
	if _, err := readText(start, opts); errors.As(err, &refusal) && (refusal.Problem == TooLarge || refusal.Problem == NotText) {
		return err
	}
	return nil
}

// digitRuns measures the runs of digits in a stream. A cell has at most three.
type digitRuns struct{ count, current int64 }

func (d *digitRuns) scan(chunk []byte) {
	count, current := d.count, d.current
	for _, c := range chunk {
		if isDigit(c) {
			current++
		} else if current > 0 {
			count, current = count+1, 0
		}
	}
	d.count, d.current = count, current
}

package notation

// readLargest holds the reader's first rule: nothing that could be a cell is set aside without
// asking. It reads the sheet with words as labels and captions, and again with doubtful words
// as cells. If that makes a larger square, the smaller one is not the answer.
func (s *source) readLargest(sp splitter) (*sheet, *Reading, *Error) {
	narrow := &sheet{source: s, splitter: sp}
	reading, err := narrow.read()
	wide := &sheet{source: s, splitter: sp, isCell: couldBeCell}
	if narrow.order > 0 && narrow.order < smallestCore { // nobody labels so small a square
		wide.isCell = func(string) bool { return true }
	} else if !narrow.doubts || err != nil && err.Problem == TooLarge {
		return narrow, reading, err
	}
	wideReading, wideErr := wide.read()
	if wideErr != nil && wideErr.Col >= 0 && kindOf(wideErr.Text) == wordField && !wide.isCell(wideErr.Text) {
		return narrow, reading, err // it took in a true label
	}
	switch {
	case narrow.order == 0:
		if wide.order == 0 && (err.Problem != NoNumbers || len(wide.rows) < 2) {
			return narrow, reading, err
		}
	case wide.extent() <= narrow.order || wide.corner() == "" || s.Edges == EdgesAside:
		return narrow, reading, err
	case narrow.order >= smallestCore && s.Edges == EdgesUnknown && !isWrittenCorner(wide.corner()):
		return wide, nil, problem(AmbiguousLabels)
	}
	return wide, wideReading, wideErr
}

// extent is the order of the square that the rows make, or would make without some stray lines.
func (s *sheet) extent() int {
	if s.order > 0 {
		return s.order
	}
	count := 0
	for _, r := range s.rows {
		if r.fields == s.width {
			count++
		}
	}
	if count < len(s.columns) {
		return 0
	}
	return len(s.columns)
}

// corner is the top left field, inside any margin. Labels leave it empty.
func (s *sheet) corner() string {
	full := withoutEmptyRows(s.rows)
	for _, r := range full {
		if r.indent < full[0].indent {
			return ""
		}
	}
	if len(full) == 0 {
		return ""
	}
	return s.split(&full[0])[full[0].indent]
}

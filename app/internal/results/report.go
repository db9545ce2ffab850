package results

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/base64"
	"io"
	"slices"
	"strconv"
	"strings"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic/words"
)

// A Mark is how one activity went for one pupil.
type Mark struct {
	Begun, Done         bool
	Score, Hints, Wrong int
}

// A Pupil is one row of results.
type Pupil struct {
	activity.Learner
	Marks []Mark
}

// PupilOf sums up signed work. It keeps no answer.
func PupilOf(w activity.Work) Pupil {
	p := Pupil{Learner: w.Learner}
	for i, a := range w.Activities {
		r := a.Result()
		p.Marks = append(p.Marks, Mark{w.Begun(i), r.Done, r.Score, r.Hints, r.Wrong})
	}
	return p
}

// A Report is the results of some pupils on a plan. It holds the plan, so that any device can read it.
type Report struct {
	Plan   string // its link, the same for every version
	Pupils []Pupil
}

// Subject is the Plan of a report.
func Subject(plan activity.Plan) string {
	plan.Version = 0
	return plan.Link().String()
}

// text writes a line for each pupil: an ID, the marks, then the name, as in "k3 100,50h2w1,-,w3 NAME".
// A mark is the score if done, then any hints and wrong answers. "." is begun with neither, and "-" not begun.
func (r Report) text() string {
	var lines []string
	for _, p := range r.Pupils {
		marks := make([]string, len(p.Marks))
		for i, m := range p.Marks {
			for _, part := range []struct {
				prefix string
				value  int
				shown  bool
			}{{"", m.Score, m.Done}, {"h", m.Hints, m.Hints > 0}, {"w", m.Wrong, m.Wrong > 0}} {
				if part.shown {
					marks[i] += part.prefix + strconv.Itoa(part.value)
				}
			}
			marks[i] = cmp.Or(marks[i], map[bool]string{true: ".", false: "-"}[m.Begun])
		}
		lines = append(lines, p.ID+" "+strings.Join(marks, ",")+" "+p.Name)
	}
	return strings.Join(lines, "\n")
}

func parsePupils(text string) (pupils []Pupil, ok bool) {
	for line := range strings.SplitSeq(text, "\n") {
		fields := strings.SplitN(line, " ", 3)
		if len(fields) != 3 {
			return nil, false
		}
		p := Pupil{Learner: activity.Work{}.Signed(fields[2], fields[0]).Learner}
		for mark := range strings.SplitSeq(fields[1], ",") {
			rest, wrong, _ := strings.Cut(strings.Trim(mark, ".-"), "w")
			score, hints, _ := strings.Cut(rest, "h")
			m := Mark{Begun: mark != "-", Done: score != ""}
			for i, into := range []*int{&m.Score, &m.Hints, &m.Wrong} {
				if *into, ok = link.Int(cmp.Or([]string{score, hints, wrong}[i], "0"), 0, []int{100, 9999, 9999}[i]); !ok {
					return nil, false
				}
			}
			p.Marks = append(p.Marks, m)
		}
		pupils = append(pupils, p)
	}
	return pupils, true
}

const reportVersion = 1

// Link carries the report as its version, "-", then the plan's link and the pupils' lines, in zlib and
// base64url. zlib's checksum catches damage on the way. Nothing catches a forgery.
func (r Report) Link() link.Link {
	var packed bytes.Buffer // writing to it cannot fail
	out, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	_, _ = io.WriteString(out, r.Plan+"\n"+r.text())
	_ = out.Close()
	return link.Link{}.With(link.Result, strconv.Itoa(reportVersion)+"-"+base64.RawURLEncoding.EncodeToString(packed.Bytes()))
}

// readReport reads the value of Link's key, or says why it cannot.
func readReport(genres *activity.Table, value string) (Report, activity.Plan, phrase.Phrase) {
	const mostBytes = 1 << 20
	damaged := phrase.Of("results.damaged", "text", words.Excerpt(value))
	head, body, _ := strings.Cut(value, "-")
	if version, _ := strconv.Atoi(head); version > reportVersion {
		return Report{}, activity.Plan{}, phrase.Of("results.newer", "text", words.Excerpt(value))
	}
	in, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(body)))
	var text []byte
	if err == nil {
		text, err = io.ReadAll(io.LimitReader(in, mostBytes))
	}
	subject, lines, _ := strings.Cut(string(text), "\n")
	plan, _ := genres.Read(link.Parse(subject))
	pupils, ok := parsePupils(lines)
	if err != nil || len(text) == mostBytes || !ok || !plan.Listed || slices.ContainsFunc(pupils, func(p Pupil) bool { return len(p.Marks) != plan.Count() }) {
		return Report{}, plan, damaged
	}
	return Report{Subject(plan), pupils}, plan, nil
}

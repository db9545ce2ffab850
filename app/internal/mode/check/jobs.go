package check

import (
	"bytes"
	"encoding/json"

	"magicsquare/app/internal/worker"
)

// ExamineJob takes Question.Request, and reports Findings.
var ExamineJob = worker.Define("check.examine", func(request []byte) worker.Task {
	var q Question
	q.Sheet = unpack(request, &q).Sheet
	return worker.StepFunc(func() ([]byte, bool) { return encode(q.Examine()), true })
})

// Request packs the question for ExamineJob.
func (q Question) Request() []byte { return pack(q, Work{Sheet: q.Sheet}) }

// pack keeps the grid out of JSON, which is slow on megabytes.
func pack(head any, w Work) []byte { return append(append(encode(head), '\n'), w.Text()...) }

// unpack panics on what pack did not write: the worker turns that into the task's failure.
func unpack(request []byte, head any) Work {
	first, rest, _ := bytes.Cut(request, []byte("\n"))
	w, ok := ParseWork(string(rest))
	if !ok || !Decode(first, head) {
		panic("unreadable request")
	}
	return w
}

func encode(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

// Decode reads a job's report.
func Decode(report []byte, into any) bool { return json.Unmarshal(report, into) == nil }

package puzzle

import (
	"slices"
	"strings"
)

// A Task is what the learner has to do.
type Task string

// The tasks.
const (
	Fill    Task = "fill"    // fill the blanks
	Judge   Task = "judge"   // say whether a full grid is magic
	Mend    Task = "mend"    // find the wrong number, or the two that were swapped
	Letters Task = "letters" // fill the blanks of a square of expressions
	Unknown Task = "unknown" // find x, then fill the blanks
)

type taskRow struct {
	task Task
	salt int // enters every seed, so it never changes
	// set turns a puzzle that still shows its whole solution into the task. It may fail, for another attempt to follow.
	set func(*Generator, *Puzzle) bool
	// steps lists what is left to do.
	steps func(*Puzzle, Answer) []Step
}

var taskRows = []taskRow{
	{Fill, 0, (*Generator).setFill, (*Puzzle).fillSteps},
	{Judge, 1, (*Generator).setJudge, (*Puzzle).judgeSteps},
	{Mend, 2, (*Generator).setMend, (*Puzzle).mendSteps},
	{Letters, 3, (*Generator).setLetters, (*Puzzle).fillSteps},
	{Unknown, 4, (*Generator).setUnknown, (*Puzzle).unknownSteps},
}

// row takes a task that it does not know for Fill.
func (t Task) row() taskRow {
	return taskRows[max(slices.Index(Tasks(), t), 0)]
}

// Tasks lists the tasks, in the order of a menu.
func Tasks() []Task {
	tasks := make([]Task, len(taskRows))
	for i, row := range taskRows {
		tasks[i] = row.task
	}
	return tasks
}

// ParseTask reads the name of a task. Its error is an *Error.
func ParseTask(name string) (Task, error) {
	if task := Task(strings.ToLower(name)); slices.Contains(Tasks(), task) {
		return task, nil
	}
	return "", &Error{Code: UnknownTask, Text: name}
}

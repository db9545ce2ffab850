// Package worker runs long work off the page: in a Web Worker that runs the same
// wasm, or in slices on the page where no worker can start. web/js/work.js is its other half.
package worker

import "fmt"

// A Task is work that can be paused. It may use only its request: in a worker,
// there is no document and none of the page's state.
type Task interface {
	// Step does some 10 to 30 ms of work. A nil report says nothing.
	Step() (report []byte, done bool)
}

// StepFunc makes a Task of a function.
type StepFunc func() (report []byte, done bool)

// Step calls f.
func (f StepFunc) Step() (report []byte, done bool) { return f() }

// A Job is a kind of task that both the page and the worker know by name.
type Job struct{ name string }

var starters = map[string]func(request []byte) Task{}

// Define names a kind of task. Call it for a package-level variable, so that the worker runs it too.
func Define(name string, start func(request []byte) Task) Job {
	if starters[name] != nil {
		panic("worker: " + name + " is defined twice")
	}
	starters[name] = start
	return Job{name}
}

// A run is a task under way. Its starter is called in its first step.
type run struct {
	name    string
	request []byte
	task    Task
}

// step turns a panic into an error, which ends this task and spares the others.
func (r *run) step() (report []byte, done bool, err error) {
	defer func() {
		if problem := recover(); problem != nil {
			report, done, err = nil, true, fmt.Errorf("%s: %v", r.name, problem)
		}
	}()
	if r.task == nil {
		r.task = starters[r.name](r.request)
	}
	report, done = r.task.Step()
	return report, done, nil
}

package browser

import (
	"errors"

	goapp "github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicsquare/app/internal/job"
)

// Work starts a job in the worker. It never calls listen before it returns, nor after a cancel.
func Work(name string, request []byte, listen func(reports []byte, done bool, err error)) (cancel func()) {
	listener := goapp.FuncOf(func(_ Value, args []Value) any {
		if problem := args[0].Get("error"); problem.Truthy() {
			listen(nil, true, errors.New(problem.String()))
		} else {
			listen(GoBytes(args[0].Get("report")), args[0].Get("done").Truthy(), nil)
		}
		return nil
	})
	stop := Boot().Call("work", name, Bytes(request), listener)
	return func() {
		stop.Invoke()
		listener.Release()
	}
}

// ServeJobs offers the defined jobs to web/js/work.js. Call it first: in a worker it never returns.
func ServeJobs() {
	running := map[int]func() ([]byte, bool, error){}
	tasks := Window().Get("Object").New()
	offer := func(name string, call func(id int, args []Value)) {
		tasks.Set(name, goapp.FuncOf(func(_ Value, args []Value) any {
			call(args[0].Int(), args[1:])
			return nil
		}))
	}
	offer("add", func(id int, args []Value) { running[id] = job.Begin(args[0].String(), GoBytes(args[1])) })
	offer("drop", func(id int, _ []Value) { delete(running, id) })
	offer("step", func(id int, args []Value) {
		reports, done, err := running[id]()
		answer := args[0]
		if answer.Set("done", done); done {
			delete(running, id)
		}
		if err != nil {
			answer.Set("error", err.Error())
		} else if reports != nil {
			answer.Set("report", Bytes(reports))
		}
	})
	Window().Set("magicTasks", tasks)
	if !Document().Truthy() {
		select {}
	}
}

package worker

import (
	"errors"

	goapp "github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Start begins a task; it works only in a browser. onReport gets each report, and
// always a last call with done set, whose report may be nil; or else onFail ends
// the task. Neither is called during Start or after cancel. They run outside
// go-app's events, so ask for a redraw in them. Cancelling again, or late, does nothing.
func (j Job) Start(request []byte, onReport func(report []byte, done bool), onFail func(error)) (cancel func()) {
	var listener goapp.Func
	listener = goapp.FuncOf(func(_ goapp.Value, args []goapp.Value) any {
		answer := args[0]
		done := answer.Get("done").Truthy()
		if done {
			listener.Release()
		}
		if problem := answer.Get("error"); problem.Truthy() {
			onFail(errors.New(problem.String()))
		} else {
			onReport(toGo(answer.Get("report")), done)
		}
		return nil
	})
	stop := goapp.Window().Get("magicBoot").Call("work", j.name, toJS(request), listener)
	return func() {
		stop.Invoke()
		listener.Release()
	}
}

// Serve offers the defined tasks to web/js/work.js. Call it first in main: in a
// worker it never returns.
func Serve() {
	if !goapp.IsClient {
		return
	}
	runs := map[int]*run{}
	tasks := goapp.Window().Get("Object").New()
	offer := func(name string, call func(id int, args []goapp.Value)) {
		tasks.Set(name, goapp.FuncOf(func(_ goapp.Value, args []goapp.Value) any {
			call(args[0].Int(), args[1:])
			return nil
		}))
	}
	offer("add", func(id int, args []goapp.Value) { runs[id] = &run{name: args[0].String(), request: toGo(args[1])} })
	offer("drop", func(id int, _ []goapp.Value) { delete(runs, id) })
	offer("step", func(id int, args []goapp.Value) {
		report, done, err := runs[id].step()
		answer := args[0]
		answer.Set("done", done)
		if done {
			delete(runs, id)
		}
		if err != nil {
			answer.Set("error", err.Error())
		} else if report != nil {
			answer.Set("report", toJS(report))
		}
	})
	goapp.Window().Set("magicTasks", tasks)
	if !goapp.Window().Get("document").Truthy() {
		select {}
	}
}

func toJS(data []byte) goapp.Value {
	array := goapp.Window().Get("Uint8Array").New(len(data))
	goapp.CopyBytesToJS(array, data)
	return array
}

func toGo(array goapp.Value) []byte {
	if !array.Truthy() {
		return nil
	}
	data := make([]byte, array.Length())
	goapp.CopyBytesToGo(data, array)
	return data
}

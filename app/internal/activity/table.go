package activity

import (
	"slices"

	"magicsquare/app/internal/job"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic/puzzle"
)

// A Table knows every kind. Make it while packages are initialised, since it defines a job.
type Table struct {
	Kinds []*Kind
	// Make reports a plan's tasks in order, one version after another.
	Make job.Job[Request, Task]
}

// A Request asks for the tasks of the plan that a link sets.
type Request struct {
	Link     string
	Versions int
}

// NewTable returns the table of some kinds.
func NewTable(kinds ...*Kind) *Table {
	t := &Table{Kinds: kinds}
	t.Make = job.Define("tasks", t.making)
	return t
}

func (t *Table) kind(name string) *Kind {
	if i := slices.IndexFunc(t.Kinds, func(k *Kind) bool { return k.Name == name }); i >= 0 {
		return t.Kinds[i]
	}
	return nil
}

// ReadPart reads one item. Its Item is nil if the faults leave none.
func (t *Table) ReadPart(l link.Link) (Part, []link.Fault) {
	part := Part{Kind: t.kind(KindName(l))}
	if part.Kind == nil {
		var names []string
		for _, kind := range t.Kinds {
			names = append(names, kind.Name)
		}
		return part, []link.Fault{{Key: link.Task, Value: l.Get(link.Task), Why: link.NotOneOf(names...)}}
	}
	var faults []link.Fault
	part.Item, faults = part.Kind.Read(l)
	return part, faults
}

// Read returns the plan that a link sets. It has no parts if the faults leave another plan than the one meant.
func (t *Table) Read(l link.Link) (Plan, []link.Fault) {
	text := l.Get(link.Plan)
	if text == "" {
		part, faults := t.ReadPart(l)
		if part.Item == nil {
			return Plan{}, faults
		}
		return Plan{Parts: []Part{part}}, faults
	}
	plan := Plan{Listed: true}
	for _, item := range link.Unnest(text) {
		part, faults := t.ReadPart(item)
		if len(faults) > 0 {
			return Plan{}, faults
		}
		if plan.Parts = append(plan.Parts, part); plan.Count() > MaxTasks {
			return Plan{}, []link.Fault{{Key: link.Plan, Value: text, Why: phrase.Of("practice.plan.too-long", "limit", MaxTasks)}}
		}
	}
	version := 1
	faults := l.Read(link.Text(link.Title, &plan.Name), link.Flag(link.AsksName, &plan.AsksName), link.Whole(link.PlanVersion, &version, 1, puzzle.MaxVersions))
	name := []rune(plan.Name)
	plan.Name, plan.Version = string(name[:min(len(name), MaxName)]), version-1
	return plan, faults
}

func (t *Table) making(r Request) job.Step[Task] {
	plan, _ := t.Read(link.Parse(r.Link))
	var turns []int // the part that makes each task of a version
	steps := make([]job.Step[Task], len(plan.Parts))
	for i, part := range plan.Parts {
		steps[i], turns = part.Tasks(r.Versions), append(turns, slices.Repeat([]int{i}, part.Count())...)
	}
	made := 0
	return func() (*Task, bool, error) {
		i := turns[made%len(turns)]
		task, _, err := steps[i]()
		if task != nil {
			task.Kind = plan.Parts[i].Kind.Name
			made++
		}
		return task, made == len(turns)*r.Versions, err
	}
}

// Open returns a task that Make reported, with no progress.
func (t *Table) Open(task Task) Activity { return t.kind(task.Kind).Open(task) }

// Begin returns work on a plan, with no progress, from the tasks of its Request.
func (t *Table) Begin(plan Plan, tasks []Task) Work {
	tasks = tasks[len(tasks)-plan.Count():]
	if pinner, ok := plan.Parts[0].Item.(Pinner); ok && !plan.Listed {
		plan.Parts = []Part{{plan.Parts[0].Kind, pinner.Pinned(tasks)}}
	}
	w := Work{Plan: plan, Tasks: tasks}
	for _, task := range tasks {
		w.untouched = append(w.untouched, t.Open(task))
	}
	return w.Afresh()
}

package results

import (
	"slices"
	"strings"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/store"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic/words"
)

// A Book is the results that a teacher has collected on this device, for each plan.
type Book struct {
	genres *activity.Table
	shelf  store.Shelf
}

// BookIn returns the book of a storage.
func BookIn(genres *activity.Table, backend store.Backend) Book {
	const mostPlans = 100
	return Book{genres, store.Shelf{Backend: backend, Name: "results", Capacity: mostPlans}}
}

func (b Book) entry(subject string) *store.Entry {
	return store.Find(b.shelf.Entries(), func(e store.Entry) bool { return e.Of == subject })
}

// Of returns the results on a plan, by name.
func (b Book) Of(plan activity.Plan) Report {
	r := Report{Plan: Subject(plan)}
	if e := b.entry(r.Plan); e != nil {
		r.Pupils, _ = parsePupils(e.Text)
	}
	slices.SortStableFunc(r.Pupils, func(p, q Pupil) int { return strings.Compare(strings.ToLower(p.Name), strings.ToLower(q.Name)) })
	return r
}

// A Filed plan is one that has results.
type Filed struct {
	Plan    activity.Plan
	Subject string // as in its Report
	Pupils  int
}

// Plans lists them, the latest first.
func (b Book) Plans() (plans []Filed) {
	for _, e := range b.shelf.Entries() {
		if plan, _ := b.genres.Read(link.Parse(e.Of)); plan.Listed {
			pupils, _ := parsePupils(e.Text)
			plans = append(plans, Filed{plan, e.Of, len(pupils)})
		}
	}
	return plans
}

// A Receipt says what came of one result link.
type Receipt struct {
	Plan       activity.Plan
	New, Known []string      // the pupils' names
	Problem    phrase.Phrase // nothing else is then set
	Trouble    store.Trouble
}

// Collect files every result link in some text under its own plan.
func (b Book) Collect(text string) (receipts []Receipt) {
	const base64url = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	// A mail service may wrap a link in one of its own, and escape it.
	for _, rest := range strings.Split(strings.ReplaceAll(text, "%3D", "="), string(link.Result)+"=")[1:] {
		report, plan, problem := readReport(b.genres, strings.TrimSuffix(rest, strings.TrimLeft(rest, base64url)))
		if problem != nil {
			receipts = append(receipts, Receipt{Problem: problem})
		} else {
			receipts = append(receipts, b.file(plan, report))
		}
	}
	return receipts
}

// file counts a pupil once, and keeps whichever of their results has got further.
func (b Book) file(plan activity.Plan, report Report) Receipt {
	all, receipt := b.Of(plan), Receipt{Plan: plan}
	for _, p := range report.Pupils {
		switch i := slices.IndexFunc(all.Pupils, func(q Pupil) bool { return q.Learner == p.Learner }); {
		case i < 0:
			all.Pupils, receipt.New = append(all.Pupils, p), append(receipt.New, p.Name)
		case p.effort() > all.Pupils[i].effort():
			all.Pupils[i], receipt.New = p, append(receipt.New, p.Name)
		default:
			receipt.Known = append(receipt.Known, p.Name)
		}
	}
	keeper := b.shelf.Begin(all.Plan)
	if e := b.entry(all.Plan); e != nil {
		keeper = b.shelf.Resume(*e)
	}
	receipt.Trouble = keeper.Save(all.text()).Trouble
	return receipt
}

// effort only grows as a pupil works.
func (p Pupil) effort() (total int) {
	for _, m := range p.Marks {
		total += m.Hints + m.Wrong + map[bool]int{true: 1}[m.Begun] + map[bool]int{true: 1}[m.Done]
	}
	return total
}

// In tells the teacher, who is looking at the results of a plan.
func (r Receipt) In(lang words.Lang, shown activity.Plan) string {
	switch {
	case r.Problem != nil:
		return r.Problem(lang)
	case Subject(r.Plan) != Subject(shown) && r.Plan.Title(lang) == shown.Title(lang):
		return lang.Say("results.other-draft", "names", lang.List(slices.Concat(r.New, r.Known)))
	case Subject(r.Plan) != Subject(shown):
		return lang.Say("results.other-plan", "names", lang.List(slices.Concat(r.New, r.Known)), "plan", r.Plan.Title(lang))
	case r.New == nil:
		return lang.Say("results.known", "names", lang.List(r.Known))
	}
	return lang.Say("results.added", "names", lang.List(r.New))
}

// EraseNames removes from a device all that holds a learner's name: collected results, and signed work.
func EraseNames(backend store.Backend) {
	BookIn(nil, backend).shelf.Erase(func(store.Entry) bool { return true })
	activity.ShelfIn(backend).Erase(func(e store.Entry) bool { return link.Parse(e.Of).Get(link.AsksName) != "" })
}

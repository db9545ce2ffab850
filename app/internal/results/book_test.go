package results_test

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"os"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/activity/byhand"
	"magicsquare/app/internal/activity/watch"
	"magicsquare/app/internal/handout/share"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/results"
	"magicsquare/app/internal/store"
)

var genres = activity.NewTable(watch.Genre, byhand.Genre)

func planOf(t *testing.T, text string) activity.Plan {
	t.Helper()
	plan, faults := genres.Read(link.Parse(text))
	if faults != nil {
		t.Fatal(faults)
	}
	return plan
}

const twoTasks = "plan=task:lesson~n:3~method:siamese;method:blocks~n:4&title=Monday&names=1"

func pupil(name string, marks ...results.Mark) results.Pupil {
	return results.Pupil{Learner: activity.Learner{Name: name, ID: "k" + strconv.Itoa(len(name))}, Marks: marks}
}

var (
	perfect = results.Mark{Begun: true, Done: true, Score: 100}
	helped  = results.Mark{Begun: true, Done: true, Score: 40, Hints: 3, Wrong: 1}
	stalled = results.Mark{Begun: true, Wrong: 4}
	class   = []results.Pupil{pupil("=1+1", perfect, stalled), pupil("Élève B; 2", results.Mark{Begun: true}, results.Mark{}), pupil("Pupil C", perfect, helped)}
)

func addressOf(plan string, pupils ...results.Pupil) string {
	return "https://school.example/#v=2&mode=class&" + results.Report{Plan: plan, Pupils: pupils}.Link().String()
}

func TestReleasedResultsAreRead(t *testing.T) {
	for _, name := range []string{"link-v1.txt", "saved-v2.txt"} {
		golden, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		storage := store.Memory{}
		if name == "saved-v2.txt" {
			storage["magicsquare.results"] = string(golden)
		}
		book := results.BookIn(genres, storage)
		book.Collect(string(golden))
		if got := book.Of(planOf(t, twoTasks)).Pupils; len(got) != 3 || !reflect.DeepEqual([]results.Pupil{got[0], got[2], got[1]}, class) {
			t.Errorf("%s holds %+v\n%s", name, got, addressOf(twoTasks, class...))
		}
	}
}

func TestCollectingNamesWhatItCannotCount(t *testing.T) {
	book, plan := results.BookIn(genres, store.Memory{}), planOf(t, twoTasks)
	early, late := addressOf(twoTasks, pupil("A", perfect, results.Mark{})), addressOf(twoTasks+"&version=2", pupil("A", perfect, helped))
	text := strings.Join([]string{
		"Hello (" + early + ").", late + ",", early, "https://mail.example/?url=" + url.QueryEscape(late), late[:len(late)-9],
		addressOf("plan=task:lesson&title=Friday&names=1", pupil("B", perfect)), addressOf(twoTasks, pupil("C", perfect)), "result=2-future",
	}, "\n")
	receipts := book.Collect(text)
	for i, want := range []string{"Added: A.", "Added: A.", "Already here: A.", "Already here: A.", "damaged", "B: this is for another plan, “Friday”", "damaged", "later version"} {
		if got := receipts[i].In("en", plan); !strings.Contains(got, want) {
			t.Errorf("link %d: %q, want %q", i+1, got, want)
		}
	}
	if got := book.Of(plan).Pupils; !reflect.DeepEqual(got, []results.Pupil{pupil("A", perfect, helped)}) || len(book.Plans()) != 2 {
		t.Errorf("the table holds %+v", got)
	}
}

func TestAnyChangedCharacterIsCaught(t *testing.T) {
	address := addressOf(twoTasks, class...)
	for i := strings.Index(address, "=1-") + 3; i < len(address); i++ {
		book := results.BookIn(genres, store.Memory{})
		r := book.Collect(address[:i] + map[bool]string{true: "h", false: "A"}[address[i] == 'A'] + address[i+1:])[0]
		if got := book.Of(planOf(t, twoTasks)).Pupils; r.Problem == nil && !reflect.DeepEqual([]results.Pupil{got[0], got[2], got[1]}, class) {
			t.Fatalf("a change at %d reads as %+v", i, got)
		}
	}
}

func TestTheTableShowsWhatWasHardAndKeepsNamesAsText(t *testing.T) {
	r := results.Report{Pupils: class}
	if r.Hardest() != 1 || !class[0].Stuck() || class[1].Stuck() || !class[2].Stuck() || (results.Report{Pupils: []results.Pupil{pupil("A", perfect)}}).Hardest() != -1 {
		t.Errorf("the hardest is %d", r.Hardest())
	}
	if begun := (results.Report{Pupils: []results.Pupil{pupil("A", results.Mark{Begun: true, Hints: 1})}}); begun.Hardest() != -1 {
		t.Error("a task that is only begun is called hard")
	}
	_, rows, _ := strings.Cut(string(r.CSV("fr", []string{"a", "b"})), "\r\n")
	if want := "'=1+1;100;0;0;;0;4\r\n'Élève B  2;;0;0;;;\r\nPupil C;100;0;0;40;3;1\r\n"; rows != want {
		t.Errorf("got %q", rows)
	}
}

func TestAClassOnOneTabletFitsOneCode(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	var pupils []results.Pupil
	for range 30 {
		p := results.Pupil{Learner: activity.Learner{Name: strconv.FormatUint(dice.Uint64N(1<<40), 36), ID: strconv.FormatUint(dice.Uint64N(1<<30), 36)}}
		for range 12 {
			hints := dice.IntN(4)
			p.Marks = append(p.Marks, results.Mark{Begun: true, Done: true, Score: 100 - 20*hints, Hints: hints, Wrong: dice.IntN(3)})
		}
		pupils = append(pupils, p)
	}
	plan := "plan=" + strings.Repeat("task:unknown~n:4~kind:fractions~level:medium~seed:12345~gen:1;", 12)
	if length := len(addressOf(plan, pupils...)); length > share.MaxQRInHand {
		t.Errorf("30 pupils on 12 tasks take %d characters", length)
	}
}

func TestOneControlErasesEveryName(t *testing.T) {
	storage, plan := store.Memory{}, planOf(t, twoTasks)
	blueprints, _ := genres.Make.Whole(plan.Request())
	signed := genres.Begin(plan, blueprints).Signed(" Zed;\n100% ", "k1")
	if again, ok := signed.Afresh().Restored(signed.Progress()); signed.Progress() != "1;1;:0;k1.Zed%3B+100%25" || !ok || again.Learner != signed.Learner {
		t.Errorf("signed work is saved as %s", signed.Progress())
	}
	activity.ShelfIn(storage).Begin(twoTasks).Save(signed.Progress())
	activity.ShelfIn(storage).Begin("method=blocks&n=4").Save("r:0")
	results.BookIn(genres, storage).Collect(addressOf(twoTasks, results.PupilOf(signed)))
	if results.EraseNames(storage); strings.Contains(fmt.Sprint(storage), "Zed") || len(activity.ShelfIn(storage).Entries()) != 1 {
		t.Errorf("the device holds %v", storage)
	}
}

package shelf

import (
	"os"
	"strconv"
	"testing"

	"magicsquare/app/internal/store"
)

const key = "magicsquare.practice"

func opened(storage store.Backend, id string) (s *Shelf, progress string, trouble store.Trouble) {
	s = New(storage)
	trouble = s.Open(id, func(saved string) bool {
		progress = saved
		return saved != "nonsense"
	})
	return s, progress, trouble
}

func TestReleasedFormat(t *testing.T) {
	golden, err := os.ReadFile("testdata/v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	storage := store.Memory{key: string(golden)}
	s, progress, trouble := opened(storage, "method=siamese&n=5")
	if progress != "rrhr:2" || trouble != store.None || s.Latest() != "method=siamese&n=5" {
		t.Errorf("read %q, %q", progress, trouble)
	}
	if s.Save(progress); storage[key] != string(golden) {
		t.Errorf("wrote %q", storage[key])
	}
}

func TestOnlyTheLatestAreKept(t *testing.T) {
	storage := store.Memory{}
	for i := range Capacity + 1 {
		s, _, _ := opened(storage, strconv.Itoa(i))
		s.Save("work")
	}
	for id, want := range map[string]string{"0": "", "1": "work", strconv.Itoa(Capacity): "work"} {
		if _, progress, _ := opened(storage, id); progress != want {
			t.Errorf("%s holds %q", id, progress)
		}
	}
}

func TestTabsClashOnlyOverOneExercise(t *testing.T) {
	storage := store.Memory{}
	first, _, _ := opened(storage, "a")
	second, _, _ := opened(storage, "a")
	other, _, _ := opened(storage, "b")
	if got := [...]store.Trouble{first.Save("1"), other.Save("2"), first.Save("3"), second.Save("4")}; got != [...]store.Trouble{3: store.Changed} {
		t.Errorf("got %q", got)
	}
	if second.Overwrite("4"); storage[key] != "1:a 4\nb 2\n" || first.Save("5") != store.Changed {
		t.Errorf("the storage holds %q", storage[key])
	}
}

func TestDamageIsSetAsideAndSparesTheRest(t *testing.T) {
	const damaged = "1:a nonsense\nb 2\ntorn"
	storage := store.Memory{key: damaged}
	if _, _, trouble := opened(storage, "a"); trouble != store.Damaged || storage[key+".damaged"] != damaged || storage[key] != "1:b 2\n" {
		t.Errorf("%q, leaving %q", trouble, storage)
	}
}

func TestALaterReleaseIsLeftAlone(t *testing.T) {
	storage := store.Memory{key: "2:anything"}
	if s, _, trouble := opened(storage, "a"); trouble != store.Newer || s.Save("1") != store.Newer || storage[key] != "2:anything" {
		t.Errorf("%q, leaving %q", trouble, storage)
	}
}

package store

import "testing"

func load(s *Slot) (text string, trouble Trouble) {
	trouble = s.Load(func(_ int, saved string) bool {
		text = saved
		return saved != "nonsense"
	})
	return text, trouble
}

func TestTheReleasedEnvelopeOpens(t *testing.T) {
	if text, trouble := load(NewSlot(Memory{"magicsquare.work": "1:a:b"}, "work", 2)); text != "a:b" || trouble != None {
		t.Errorf("got %q, %q", text, trouble)
	}
}

func TestASecondTabIsNeverOverwrittenUnasked(t *testing.T) {
	backend := Memory{}
	first, second := NewSlot(backend, "work", 1), NewSlot(backend, "work", 1)
	if first.Save("one") != None || second.Save("two") != Changed || backend["magicsquare.work"] != "1:one" {
		t.Fatalf("the second tab wrote over the first: %v", backend)
	}
	if second.Overwrite("two") != None || first.Save("three") != Changed {
		t.Fatalf("the first tab missed the change: %v", backend)
	}
	if text, _ := load(first); text != "two" || first.Save("three") != None {
		t.Fatalf("loading did not settle it: %v", backend)
	}
}

func TestALaterReleaseIsLeftAlone(t *testing.T) {
	backend := Memory{"magicsquare.work": "2:future"}
	slot := NewSlot(backend, "work", 1)
	if _, trouble := load(slot); trouble != Newer || slot.Save("now") != Newer || backend["magicsquare.work"] != "2:future" {
		t.Errorf("got %q, %v", trouble, backend)
	}
}

func TestDamagedWorkIsSetAside(t *testing.T) {
	for _, stored := range []string{"{", "x:y", "1:nonsense"} {
		backend := Memory{"magicsquare.work": stored}
		slot := NewSlot(backend, "work", 1)
		if _, trouble := load(slot); trouble != Damaged || slot.Save("fresh") != None || backend["magicsquare.work.damaged"] != stored {
			t.Errorf("%s: got %q, %v", stored, trouble, backend)
		}
	}
}

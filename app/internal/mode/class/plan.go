package class

import (
	"slices"

	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/link"
	"magicsquare/app/internal/store"
	"magicsquare/app/internal/text/phrase"
	"magicsquare/magic/puzzle"
)

// withParts takes the plan's items. One recipe of puzzles is a plain sheet, with a link like those of the first release.
func (s Settings) withParts(parts []activity.Part) Settings {
	plain := len(parts) == 1 && parts[0].Link().Get(link.Generator) != ""
	s.Plan = activity.Plan{Parts: parts, Listed: !plain}
	return s
}

// Handout is the plan as learners get it.
func (s Settings) Handout() activity.Plan {
	return activity.Plan{Parts: s.Plan.Parts, Listed: true, Name: s.PrintedTitle(), AsksName: !s.Anonymous}
}

// Replaced puts an item in a place of the plan, or at its end, or says why not. An item with no seed is given this one.
func (s Settings) Replaced(genres *activity.Table, place int, item link.Link, seed uint64) (Settings, phrase.Phrase) {
	part, faults := genres.ReadPart(link.Link{}.WithSeed(seed).Merge(item).WithInt(link.Generator, puzzle.Version))
	if faults != nil {
		return s, faults[0].In
	}
	parts := slices.Clone(s.Plan.Parts)
	next := s.withParts(slices.Replace(parts, place, min(place+1, len(parts)), part))
	if next.Plan.Count() > activity.MaxActivities {
		return s, phrase.Of("practice.plan.too-long", "limit", activity.MaxActivities)
	}
	return next, nil
}

// Added puts an item at the end of the plan. The sheet that Class opens on makes way for it.
func (s Settings) Added(genres *activity.Table, item link.Link, seed uint64) (Settings, phrase.Phrase) {
	if s.Plan.Link().String() == plainSheet.Link().String() {
		return s.Replaced(genres, 0, item, seed)
	}
	return s.Replaced(genres, len(s.Plan.Parts), item, seed)
}

// Removed takes an item out, unless it is the only one.
func (s Settings) Removed(place int) Settings {
	if len(s.Plan.Parts) == 1 {
		return s
	}
	return s.withParts(slices.Delete(slices.Clone(s.Plan.Parts), place, place+1))
}

// Moved exchanges an item with the next (+1) or the one before (-1).
func (s Settings) Moved(place, by int) Settings {
	parts := slices.Clone(s.Plan.Parts)
	if to := place + by; to >= 0 && to < len(parts) {
		parts[place], parts[to] = parts[to], parts[place]
	}
	return s.withParts(parts)
}

// Fixed counts the items that are not made from a recipe, and so are the same in every version.
func (s Settings) Fixed() (count int) {
	for _, part := range s.Plan.Parts {
		if part.Link().Get(link.Generator) == "" {
			count++
		}
	}
	return count
}

// Reseeded draws other puzzles for every item that is made from a recipe.
func (s Settings) Reseeded(genres *activity.Table, draw func() uint64) Settings {
	for place, part := range s.Plan.Parts {
		if item := part.Link(); item.Get(link.Generator) != "" {
			s, _ = s.Replaced(genres, place, item.Without(link.Seed), draw())
		}
	}
	return s
}

// DraftsIn returns the plans saved in a storage. The Text of each is its link.
func DraftsIn(backend store.Backend) store.Shelf {
	const mostDrafts = 50
	return store.Shelf{Backend: backend, Name: "class", Capacity: mostDrafts}
}

package practice

import (
	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/link"
)

// Met holds the blueprints that a learner has been given. Order 3 has so few that they come round again.
type Met map[string]bool

// Add notes some blueprints.
func (m Met) Add(blueprints []activity.Blueprint) {
	for _, blueprint := range blueprints {
		m[identity(blueprint)] = true
	}
}

// Repeats counts those that were met before.
func (m Met) Repeats(blueprints []activity.Blueprint) (count int) {
	for _, blueprint := range blueprints {
		if m[identity(blueprint)] {
			count++
		}
	}
	return count
}

func identity(blueprint activity.Blueprint) string {
	return blueprint.Genre + " " + link.Parse(blueprint.Link).Without(link.Level, link.Sum).String()
}

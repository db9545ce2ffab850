package practice

import (
	"magicsquare/app/internal/activity"
	"magicsquare/app/internal/link"
)

// Met holds the tasks that a learner has been given. Order 3 has so few that they come round again.
type Met map[string]bool

// Add notes some tasks.
func (m Met) Add(tasks []activity.Task) {
	for _, task := range tasks {
		m[identity(task)] = true
	}
}

// Repeats counts those that were met before.
func (m Met) Repeats(tasks []activity.Task) (count int) {
	for _, task := range tasks {
		if m[identity(task)] {
			count++
		}
	}
	return count
}

func identity(task activity.Task) string {
	return task.Kind + " " + link.Parse(task.Link).Without(link.Level, link.Sum).String()
}

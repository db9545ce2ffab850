package link

import (
	"maps"
	"slices"
)

// Names lists the keys, for the boot script, which reads the link before the app does.
func Names() []string { return slices.Sorted(maps.Keys(known)) }

package browser

import "magicsquare/app/internal/store"

// Storage is the browser's local storage, as a store.Backend.
type Storage struct{}

var _ store.Backend = Storage{}

// Get implements store.Backend.
func (Storage) Get(key string) (value string) {
	Try(func() {
		if item := Window().Get("localStorage").Call("getItem", key); item.Truthy() {
			value = item.String()
		}
	})
	return value
}

// Set implements store.Backend.
func (Storage) Set(key, value string) store.Trouble {
	stored := Try(func() { Window().Get("localStorage").Call("setItem", key, value) })
	switch {
	case StorageBlocked():
		return store.Blocked
	case !stored:
		return store.Full
	}
	return store.None
}

// StorageBlocked reports that what is stored lasts only as long as the page.
func StorageBlocked() bool { return !Boot().Get("storageIsReal").Truthy() }

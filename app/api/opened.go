package api

import "slices"

// OfferMore adds files to those that wait. Windows and macOS hand over files that were opened together one by one.
func (a *App) OfferMore(paths ...string) {
	shown, _ := a.folders.shown()
	if a.folders.isSample(shown) || len(a.inbox.waiting().Files) == 0 {
		a.Offer(paths...)
		return
	}
	a.inbox.extend(onDisk(slices.DeleteFunc(slices.Clone(paths), a.inbox.holds)))
}

package repeats

import (
	"context"
	"fmt"
	"time"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// timeLayout is how the owner's times are written: by the shop's clock, like the sheet's.
const timeLayout = "2006-01-02T15:04"

// Times are what only she knows of an incident. Any may be empty.
type Times struct {
	Detected  string `json:"detected"`
	Mitigated string `json:"mitigated"`
	Resolved  string `json:"resolved"`
}

func (t Times) inOrder() []string { return []string{t.Detected, t.Mitigated, t.Resolved} }

func (i Incident) times() store.Setting[Times] {
	return store.Setting[Times]{Name: fmt.Sprint("repeats.times.", i.ID)}
}

// SetTimes keeps her times for the incident's report.
func (i Incident) SetTimes(ctx context.Context, db *store.DB, times Times) error {
	start, _ := i.start()
	for _, text := range times.inOrder() {
		at, err := time.Parse(timeLayout, text)
		switch {
		case text == "":
		case err != nil || len(text) != len(timeLayout): // they are compared as text
			return shop.Fail(shop.Usage, "repeats.bad_time", nil)
		case at.Before(start):
			return shop.Fail(shop.Usage, "repeats.too_early", shop.Facts{"Start": start.Format(shownLayout)})
		}
	}
	if times.Resolved != "" && times.Resolved < max(times.Detected, times.Mitigated) {
		return shop.Fail(shop.Usage, "repeats.resolved_last", nil)
	}
	return i.times().Set(ctx, db, times)
}

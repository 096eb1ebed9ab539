package runner

import (
	"time"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// earlyBy lets a tick that comes every five minutes find a sheet due, though the last download took a while.
const earlyBy = 45 * time.Second

// isDue reports whether unattended work refreshes a sheet now. A clock that was set back does not prolong a wait.
func isDue(c store.Connection, now time.Time, bounds Bounds) bool {
	elapsed := now.Sub(c.CheckedAt).Abs()
	var code shop.Code
	if c.Why != nil {
		code = c.Why.Code
	}
	switch {
	case code == shop.Restored, elapsed < c.Wait:
		return false
	case code == shop.UnfinishedImport:
		return !c.Importing || !bounds.WatchedOnly // the window leaves her own import for her to resume
	case bounds.Opening && code != shop.RateLimited, c.Importing && code == "":
		return true
	case c.Failures > 0:
		return elapsed >= waitAfter(c.Failures)
	}
	return elapsed >= time.Duration(c.EveryMinutes)*time.Minute-earlyBy
}

package insights

import (
	"context"
	"time"
)

// RecentDays is how many days a comment stays recent, counted to the data's last date or to today, whichever is earlier.
const RecentDays = 45

// presentDay returns the day that recency is counted to, or 0 in data with no dates.
func (l *lineTable) presentDay(now time.Time) dayCode { return min(l.lastDay, dayOf(now)) }

// recentTest returns whether a day is recent. A stray date never is, and no date is only where the data has none.
func (l *lineTable) recentTest(now time.Time) func(dayCode) bool {
	if l.lastDay == 0 {
		return func(dayCode) bool { return true }
	}
	first := dayOf(l.presentDay(now).time().AddDate(0, 0, 1-RecentDays))
	return func(day dayCode) bool { return first <= day && day <= l.lastDay }
}

// RecentUrgent returns the recent comments that name an urgent problem, newest first.
func (e *Engine) RecentUrgent(ctx context.Context) ([]UrgentComment, error) {
	s, err := e.current(ctx)
	if err != nil {
		return nil, err
	}
	var found []UrgentComment
	isRecent := s.recentTest(e.db.Now())
	for _, i := range s.newest {
		if !s.counts[i].comment || !isRecent(s.day[i]) {
			continue
		}
		for _, code := range s.summaryAt(int(i)).problems {
			if problem := s.catalog[code]; problem.Urgent {
				found = append(found, UrgentComment{Line: s.id[i], TextID: s.texts.ids[s.text[i]], Date: s.day[i].String(), Problem: problem.Key})
			}
		}
	}
	return found, nil
}

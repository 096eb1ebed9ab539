package keeping_test

import (
	"slices"
	"testing"
	"time"

	"tanda/backend/keeping"
	"tanda/backend/shop"
)

func (s erasing) wantEvents(newestFirst ...shop.EventKind) []shop.Event {
	s.t.Helper()
	events, err := s.db.Events().All(s.t.Context())
	s.must(err)
	if !slices.EqualFunc(events, newestFirst, func(event shop.Event, kind shop.EventKind) bool { return event.Kind == kind }) {
		s.t.Fatalf("the history has %+v, want %v", events, newestFirst)
	}
	return events
}

func TestErasuresBackupsAndRestoresOutliveARestore(t *testing.T) {
	s := newErasing(t)
	now := time.Date(2026, 4, 1, 9, 0, 0, 0, time.UTC)
	s.db.Now = func() time.Time { return now }
	s.importRows(withPhones, herOrder, otherOrder)
	keeping.RecordBackup(t.Context(), s.db, keeping.Contents{})
	backup, madeAt := s.backup(), now
	keeping.RecordBackup(t.Context(), s.db, keeping.Contents{})
	now = now.Add(time.Hour)
	s.forget()
	erasedAt := now

	now = now.Add(time.Hour)
	s.restore(backup)
	s.restore(backup)
	events := s.wantEvents(shop.EventRestore, shop.EventRestore, shop.EventErasure, shop.EventBackup, shop.EventBackup)
	if restore := events[0]; restore.Orders != 2 || !restore.At.Equal(now) || !restore.BackupMadeAt.Equal(madeAt) {
		t.Errorf("the restore is %+v", restore)
	}
	if erasure := events[2]; erasure != (shop.Event{Kind: shop.EventErasure, At: erasedAt}) {
		t.Errorf("the erasure is %+v", erasure)
	}

	laptop := newErasing(t)
	laptop.restore(backup)
	laptop.wantEvents(shop.EventRestore, shop.EventBackup)
}

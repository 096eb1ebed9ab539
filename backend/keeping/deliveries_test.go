package keeping_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/keeping"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/webhook"
)

const otherPhone = "55 0000 0013"

// deliver queues an order as the listener does, and says whether its key had come before.
func (s erasing) deliver(key, number, phone, comment string, cents int64) (repeat bool) {
	s.t.Helper()
	customer, err := keeping.Pseudonym(s.t.Context(), s.db, phone)
	s.must(err)
	row := shop.DeliveredRow{Fields: []shop.Field{shop.FieldDate}, Values: shop.Values{
		Number: number, Date: "2026-03-20", Product: "Concha", Amount: shop.Some(cents), Customer: customer, Comment: comment,
	}}
	repeats, err := s.db.Deliveries().Receive(s.t.Context(), shop.Delivery{Key: key, Rows: []shop.DeliveredRow{row}})
	s.must(err)
	return repeats[0]
}

func (s erasing) drain() {
	s.t.Helper()
	_, err := importer.New(s.db).ImportDeliveries(s.t.Context())
	s.must(err)
}

// wantSales imports what waits, and wants so many orders of so much.
func (s erasing) wantSales(orders int, cents int64) {
	s.t.Helper()
	s.drain()
	if got := s.totals(); got.Orders != orders || got.TotalCents != cents {
		s.t.Errorf("got %d orders of %d cents, want %d of %d", got.Orders, got.TotalCents, orders, cents)
	}
	s.wantSound()
}

func (s erasing) wantQueue(want shop.DeliveryCounts) {
	s.t.Helper()
	got, err := s.db.Deliveries().Counts(s.t.Context())
	s.must(err)
	if got != want {
		s.t.Errorf("the queue has %+v, want %+v", got, want)
	}
}

func TestAnErasureReachesDeliveriesImportedOrWaiting(t *testing.T) {
	s := newErasing(t)
	s.deliver("a", "W1", herPhone, hersAlone, 100)
	s.drain()
	s.deliver("b", "W2", herPhone, "otra vez "+herWord, 20)
	s.deliver("c", "W3", otherPhone, "todo muy rico", 3)
	s.forget()
	s.wantGone()
	if !s.deliver("a", "W1", herPhone, hersAlone, 100) {
		t.Error("the repeat of an erased delivery was taken for a new one")
	}
	s.wantSales(3, 123)
	s.importRows(withoutPhones, "W2,2026-03-20,Concha,0.20,otra vez "+herWord)
	s.wantGone()
	s.wantComments("todo muy rico")
}

func TestADeliveryThatCrossesAnErasureIsSweptAfterItsImport(t *testing.T) {
	s := newErasing(t)
	s.forget()
	s.deliver("a", "W1", herPhone, hersAlone, 100)
	s.wantSales(1, 100)
	s.wantGone()
}

func TestARestoreLosesNoDelivery(t *testing.T) {
	s := newErasing(t)
	s.importRows(withPhones, otherOrder)
	older := s.backup()
	s.deliver("a", "W1", herPhone, "", 100)
	s.drain()
	s.deliver("b", "W2", herPhone, "", 20)
	backup := s.backup()
	s.deliver("c", "W2", herPhone, "", 40) // a correction
	s.drain()
	s.deliver("d", "W3", herPhone, "", 3)

	replaced := s.restore(backup).Copy
	s.wantQueue(shop.DeliveryCounts{Accepted: 4, Waiting: 3})
	s.wantSales(4, 3143)
	for _, file := range [][]byte{older, s.read(replaced)} {
		s.restore(file)
		s.wantSales(4, 3143)
		s.wantQueue(shop.DeliveryCounts{Accepted: 4})
	}
}

func TestABackupTakesTheQueueToAnotherComputerWithoutTheToken(t *testing.T) {
	s := newErasing(t)
	settings, err := webhook.TurnOn(t.Context(), s.db, 0, false)
	s.must(err)
	s.deliver("a", "W1", herPhone, "", 100)
	s.drain()
	s.deliver("a", "W1", herPhone, "", 100)
	s.deliver("b", "W2", herPhone, "", 20)
	backup := s.backup()
	archive, err := zip.NewReader(bytes.NewReader(backup), int64(len(backup)))
	s.must(err)
	for _, file := range archive.File {
		content, err := fs.ReadFile(archive, file.Name)
		s.must(err)
		if bytes.Contains(content, []byte(settings.Token)) {
			t.Errorf("the token is in %s", file.Name)
		}
	}

	other := newErasing(t)
	other.restore(backup)
	other.wantQueue(shop.DeliveryCounts{Accepted: 2, Repeated: 1, Waiting: 1})
	if !other.deliver("a", "W1", herPhone, "", 100) {
		t.Error("a repeat was taken for a new delivery")
	}
	other.wantSales(2, 120)
	if got, err := other.db.WebhookSettings(t.Context()); err != nil || got.On {
		t.Errorf("on the other computer the webhook is %+v, %v", got, err)
	}
	s.restore(backup)
	if got, err := s.db.WebhookSettings(t.Context()); err != nil || got != settings {
		t.Errorf("the restore left the webhook as %+v, %v", got, err)
	}
}

func TestDeliveriesOfAnotherKeyFollowTheBackupsAndCanStillBeErased(t *testing.T) {
	old, s := newErasing(t), newErasing(t)
	old.deliver("a", "W1", otherPhone, "", 100)
	s.deliver("b", "W1", otherPhone, "", 200) // a correction
	s.deliver("c", "W2", herPhone, hersAlone, 20)
	s.drain()
	s.restore(old.backup())
	s.wantSales(2, 220)

	moved := newErasing(t)
	moved.restore(s.backup())
	for _, s := range []erasing{s, moved} {
		if forgotten := s.forget(); forgotten.Orders != 1 {
			t.Errorf("erased %+v", forgotten)
		}
		s.wantGone()
	}
}

func TestARestoreBringsBackNoErasedDelivery(t *testing.T) {
	s := newErasing(t)
	s.deliver("a", "W1", herPhone, hersAlone, 100)
	backup := s.backup()
	s.forget()
	s.must(s.db.Close())
	s.must(os.Remove(s.file(store.WebhookFile)))
	s = s.openAgain()
	s.restore(backup)
	s.wantSales(1, 100)
	s.wantGone()
}

func (s erasing) openAgain() erasing {
	s.t.Helper()
	db, err := keeping.Open(s.t.Context(), s.db.Folder())
	s.must(err)
	s.t.Cleanup(func() { s.must(db.Close()) })
	return erasing{s.t, db}
}

func TestStartingOverImportsTheDeliveriesAgain(t *testing.T) {
	s := newErasing(t)
	s.deliver("a", "W1", herPhone, "", 100)
	s.drain()
	s.must(errors.Join(s.db.Close(), os.Remove(s.file(store.DatabaseFile))))
	_, err := keeping.StartOver(t.Context(), s.db.Folder())
	s.must(err)
	s.openAgain().wantSales(1, 100)
}

func TestADamagedQueueIsNamedAndComesBackFromABackup(t *testing.T) {
	s := newErasing(t)
	s.importRows(withPhones, otherOrder)
	s.deliver("a", "W1", herPhone, "", 100)
	backup, queue := s.backup(), s.file(store.WebhookFile)
	s.must(errors.Join(s.db.Close(), os.WriteFile(queue, bytes.Repeat([]byte("no database "), 100), 0o600)))
	s = s.openAgain()
	_, err := s.db.Check(t.Context())
	if failure, coded := errors.AsType[*shop.Error](err); !coded || failure.Message != "deliveries.damaged" {
		t.Errorf("the check gave %v", err)
	}
	if restored, err := keeping.RestoreFolder(t.Context(), s.db.Folder(), inMemory(backup)); err != nil || restored.Damaged {
		t.Errorf("the restore gave %+v, %v", restored, err)
	}
	s.must(errors.Join(s.db.Close(), os.Remove(queue)))
	s.openAgain().wantSales(2, 3100)
}

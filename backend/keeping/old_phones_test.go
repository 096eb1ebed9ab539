package keeping_test

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tanda/backend/claude/claudetest"
	"tanda/backend/keeping"
	"tanda/backend/labeler"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
)

// Format 5 stored these rows as they are written. To do the same, they are imported with a word in the place
// of each phone, and the phones are then put back.
const (
	ownPhone    = "2220000076"
	erasedPhone = "5500000012"
)

var leakyRows = []string{
	withPhones,
	"1Pown,2026-03-13,Concha,20,2220000076,mi pedido own-1 llegó frío",
	"B2,2026-03-13,Rol folio own02,30,2220000076,orden own02",
	"B2,2026-03-13,Telera,6,2220000076,orden [teléfono]02",
	"B3,2026-03-14,Rol,ref own03,2220000076,",
	"Perased01,2026-03-15,Bolillo,5,5500000012,",
	"B5,2026-03-16,Bolillo,5,5500000013,todo muy rico",
}

func withRealPhones(rows []string) []string {
	return strings.Split(strings.NewReplacer("own", ownPhone, "erased", erasedPhone).Replace(strings.Join(rows, "\n")), "\n")
}

// leak turns a closed database into what format 5 would have made of the real phones.
func (s erasing) leak(database string) {
	s.t.Helper()
	storetest.Age(s.t, database, 5)
	statements := fmt.Sprintf("UPDATE erased_traces SET trace = %d WHERE trace = %d;",
		shop.Trace("P"+erasedPhone+"01", "2026-03-15", ""), shop.Trace("Perased01", "2026-03-15", ""))
	for table, columns := range map[string]string{
		"lines": "number product", "former_lines": "number product", "rows_aside": "cell", "texts": "body", "corrections": "number",
	} {
		for column := range strings.FieldsSeq(columns) {
			statements += fmt.Sprintf("UPDATE %s SET %s = replace(replace(%[2]s, 'own', '%s'), 'erased', '%s');", table, column, ownPhone, erasedPhone)
		}
	}
	s.run(database, statements)
}

// upgraded is the next start of the program, after change has had the closed database.
func (s erasing) upgraded(change func(database string)) erasing {
	s.t.Helper()
	s.must(s.db.Close())
	change(s.file(store.DatabaseFile))
	db, err := keeping.Open(s.t.Context(), s.db.Folder())
	s.must(err)
	s.t.Cleanup(func() { s.must(db.Close()) })
	return erasing{s.t, db}
}

// newLeaky has an undo record, a reject and an erased customer, and has sent its comments to Claude.
func newLeaky(t *testing.T) erasing {
	s := newErasing(t)
	s.importRows(withPhones, "1Pown,2026-03-13,Concha,15,2220000076,folio own09")
	s.importRows(leakyRows...)
	s.forget()
	s.send()
	return s
}

func (s erasing) wantNoPhones() {
	s.t.Helper()
	for _, phone := range []string{ownPhone, erasedPhone} {
		if found := s.holding(phone); len(found) > 0 {
			s.t.Errorf("%s is in %v", phone, found)
		}
	}
	s.wantSound()
}

func (s erasing) wantNothingNew() {
	s.t.Helper()
	if again := s.importRows(withRealPhones(leakyRows)...); again.Unchanged != 5 || again.Removed != 0 {
		s.t.Errorf("the same file again: %+v", again.Counts)
	}
	s.wantComments("mi pedido [teléfono]-1 llegó frío", "orden [teléfono]02", "todo muy rico")
	s.wantLabelled(4)
	s.wantNoPhones()
}

func TestPhonesThatFormat5StoredAreRemoved(t *testing.T) {
	fake := claudetest.Start(t)
	s := newLeaky(t)
	s.collect()
	spent := s.budget()
	s = s.upgraded(s.leak)
	s.wantNoPhones()
	if copies, _ := filepath.Glob(s.file("copies/format-5-*.db")); len(copies) != 1 {
		t.Errorf("the copies from before the migration are %v", copies)
	}
	s.wantNothingNew()
	_ = s.labeler().Consent(t.Context(), labeler.Job{})
	s.collect()
	if len(fake.Sizes()) != 1 || s.budget().SpentUSD != spent.SpentUSD {
		t.Errorf("batches of %v were sent, and the budget is %+v", fake.Sizes(), s.budget())
	}

	s.importRows(withoutPhones, "P"+erasedPhone+"01,2026-03-15,Bolillo,5,"+hersAlone)
	s.wantGone()
	for s.totals().Orders > 1 {
		s.undo()
	}
	s.wantComments("folio [teléfono]09")
	s.wantNoPhones()
}

func TestABatchInFlightOutlivesTheRemovalOfItsPhones(t *testing.T) {
	fake := claudetest.Start(t)
	fake.RunFor(time.Hour)
	s := newLeaky(t)
	s = s.upgraded(s.leak)
	fake.Advance(2 * time.Hour)
	s.collect()
	s.wantNothingNew()
}

func TestABackupOfFormat5LosesItsPhones(t *testing.T) {
	claudetest.Start(t)
	s := newLeaky(t)
	s.collect()
	laptop := newErasing(t)
	laptop.restore(s.backupOf(s.leak))
	laptop.wantNothingNew()
}

func TestHerCorrectionFollowsAHiddenID(t *testing.T) {
	s := newErasing(t)
	s.importRows(leakyRows...)
	s = s.upgraded(func(database string) {
		s.leak(database)
		s.run(database, "INSERT INTO corrections (source_id, number, scope, topic, tone) VALUES (1, '1P"+ownPhone+"', '', 'precio', 'neutro')")
	})
	got, err := store.Column[string](t.Context(), s.db.Reader(), "SELECT comment FROM labelled_lines WHERE labelled_by = 'owner'")
	if s.must(err); !slices.Equal(got, []string{"mi pedido [teléfono]-1 llegó frío"}) {
		t.Errorf("her label is on %q", got)
	}
	s.wantNoPhones()
}

func TestCheckNoticesARowsOwnPhone(t *testing.T) {
	for _, statement := range []string{
		"UPDATE lines SET number = 'P2220000076'", "UPDATE lines SET product = 'folio 222000007601'", "UPDATE texts SET body = '222+000+0076'",
	} {
		s := newErasing(t)
		s.importRows(withPhones, "A1,2026-03-13,Concha,20,2220000076,rico")
		s.run(s.file(store.DatabaseFile), statement)
		breaches, err := s.db.Check(t.Context())
		if s.must(err); !slices.Equal(breaches, []store.Breach{{Name: "no_phones", Offenders: 1}}) {
			t.Errorf("after %s, check finds %v", statement, breaches)
		}
	}
}

func TestAnErasureKeepsASafetyCopyOfEachOlderFormat(t *testing.T) {
	for _, format := range storetest.OlderFormats(t) {
		s := newErasing(t)
		// Her order has a line of someone else's, so it must be recounted.
		s.importRows(withPhones, herOrder, "A1,2026-03-13,Rol,30,5500000014,", otherOrder)
		path, err := s.db.SafetyCopy(t.Context(), "before")
		s.must(err)
		storetest.Age(t, path, format)
		if deleted := s.forget().DeletedCopies; len(deleted) > 0 {
			t.Fatalf("the copy of format %d was deleted", format)
		}
		s.wantGone()

		folder := t.TempDir()
		s.must(os.Rename(path, filepath.Join(folder, store.DatabaseFile)))
		db, err := keeping.Open(t.Context(), folder)
		s.must(err)
		opened := erasing{t, db}
		opened.wantComments("todo muy rico")
		opened.wantSound()
		s.must(db.Close())
	}
}

func (s erasing) run(database, statements string) {
	s.t.Helper()
	file, err := sql.Open("sqlite", database)
	s.must(err)
	_, err = file.ExecContext(s.t.Context(), statements)
	s.must(errors.Join(err, file.Close()))
}

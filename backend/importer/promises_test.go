package importer_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// Two months of a sheet whose orders have lines far apart, and which corrects, adds and drops some.
func twoMonths() (first, second string) {
	var a, b strings.Builder
	for _, product := range []string{"Concha", "Rol", "Concha"} {
		for n := range 8 {
			fmt.Fprintf(&a, "A%d,2026-03-%02d,web,%s,1,%d,5500004817,nota %d\n", n, n+1, product, 20+len(product), n%3)
			if product == "Concha" || n%2 == 0 {
				fmt.Fprintf(&b, "A%d,2026-03-%02d,web,%s,1,%d,5500004817,nota %d\n", n+4, n+5, product, 20+len(product)+n%2, (n+4)%3)
			}
		}
	}
	return header + a.String(), header + b.String() + "A99,ayer,web,Rol,1,38,,\n,2026-03-30,web,Rol,1,38,,\n,2026-03-30,web,Rol,1,38,,\n"
}

func TestPromiseStopAnywhere(t *testing.T) {
	first, second := twoMonths()
	options := importer.Options{ChunkRows: 5}
	clean := newShop(t)
	clean.importCSV(first)
	want := clean.importFile(clean.file("pedidos.csv", second), options)
	if got := outcomes(want.Counts); got != "12 added, 4 updated, 6 unchanged, 1 rejected, 2 removed" {
		t.Fatalf("the clean run gave %s", got)
	}

	for failing := 1; failing <= want.Chunks+1; failing++ {
		s := newShop(t)
		s.importCSV(first)
		file, commits, crash := s.file("pedidos.csv", second), 0, errors.New("crash")
		s.db.BeforeCommit = func() error {
			commits++
			if commits >= failing {
				return crash
			}
			return nil
		}
		if _, err := s.Import(t.Context(), file, options, importer.Run{}); !errors.Is(err, crash) {
			t.Fatalf("commit %d: got %v", failing, err)
		}
		s.db.BeforeCommit = nil
		s.check()
		if stopped, _, _ := s.db.Imports().Unfinished(t.Context()); stopped.Chunks != max(failing-2, 0) {
			t.Errorf("commit %d: %d chunks were kept", failing, stopped.Chunks)
		}
		got, err := s.Import(t.Context(), file, options, importer.Run{})
		if err != nil || got.Counts != want.Counts || !slices.Equal(s.contents(), clean.contents()) {
			t.Errorf("commit %d: resumed to %+v, %v; want %+v and the same lines", failing, got.Counts, err, want.Counts)
		}
		s.check()
	}
}

func TestPromiseTwiceIsOnce(t *testing.T) {
	first, _ := twoMonths()
	s := newShop(t)
	s.importCSV(first)
	before := s.lines()
	rows := strings.SplitAfter(first, "\n")[1:]
	slices.Reverse(rows)
	again := strings.ReplaceAll(strings.ToUpper(header)+strings.Join(rows, ""), ",", ";")
	if got := outcomes(s.importCSV(again).Counts); got != "24 unchanged" || !slices.Equal(s.lines(), before) {
		t.Errorf("got %s, or other lines", got)
	}
}

//tanda:race
func TestPromiseEveryRowIsAccountedFor(t *testing.T) {
	s := newShop(t)
	s.importCSV(header + "A1,2026-03-13,web,Concha,1,22,,\nA2,2026-03-13,web,Rol,1,38,,\n")
	record := s.importCSV("Pedidos de marzo\n\n" + header +
		"A1,2026-03-13,web,Concha,1,22,,\n" +
		"A2,2026-03-13,web,Rol,2,76,,\n" +
		"A3,2026-03-14 10:00,web,Rol,1,38,,\n" +
		"A3,2026-03-14 10:01,web,Rol,1,38,,\n" +
		"A3,2026-03-14 10:02,web,Rol,2,76,,\n\n" +
		"SEGUNDA QUINCENA\n" + header +
		"A4,el martes,web,Rol,1,38,,\n" +
		"A5,2026-03-16,web,Rol,1,pendiente,,\n" +
		"2.00001E+15,2026-03-16,web,Rol,1,38,,\n" +
		"A7,2026-03-16,web,Pay,1,$1,149.00,,gracias\n" +
		"A8,2026-03-16,web,Rol,1,38,,rico, gracias\n" +
		"Total marzo,,,,,180,,\n")
	var got []string
	for _, outcome := range []shop.Outcome{shop.Added, shop.Updated, shop.Unchanged, shop.Copy, shop.Skipped, shop.Rejected} {
		rows, err := s.db.Imports().Rows(t.Context(), record.ID, outcome, 0, 100)
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range rows {
			line := fmt.Sprintf("%02d %s %s%s", row.Row, row.Outcome, row.Reason, row.Values.Comment)
			if row.Before != nil {
				line += fmt.Sprint(row.Before.Amount.V, " to ", row.Values.Amount.V)
			}
			got = append(got, strings.TrimSpace(line+" "+row.Cell))
		}
	}
	slices.Sort(got)
	want := []string{
		"04 unchanged", "05 updated 3800 to 7600", "06 added", "07 copy exact_copy", "08 copy differing_copy",
		"10 skipped not_an_order", "11 skipped repeated_header", "12 rejected bad_date el martes",
		"13 rejected bad_amount pendiente", "14 rejected rounded_id 2.00001E+15", "15 rejected extra_cells",
		"16 added rico, gracias", "17 skipped totals_row",
	}
	if !slices.Equal(got, want) || record.Rows != len(want) {
		t.Errorf("of %d rows, got\n%s", record.Rows, strings.Join(got, "\n"))
	}
	if record.SumCents != 17400 || record.StatedCents != shop.Some[int64](18000) {
		t.Errorf("our sum is %d, and hers %v", record.SumCents, record.StatedCents)
	}
}

func TestPromiseNoPhoneIsStored(t *testing.T) {
	s := newShop(t)
	s.importFile(s.file("Chat con +52 55 0000 4810.csv", "Pedido,Fecha,Canal,Producto,Cantidad,Total,Teléfono,Nombre,Domicilio,Comentario\n"+
		"A1,2026-03-13,tel 55 0000 4811,Pastel para 55 0000 4812,1,22,55 0000 4813,Zoila Quintero,Calle Secreta 4,Soy Zoila: 55 0000 4814\n"+
		"A1,2026-03-13,tel 55 0000 4811,Pastel para 55 0000 4812,1,22,55 0000 4813,,,otro 55 0000 4815\n"+
		"A2,55 0000 4816,web,Rol,1,22,,,,\n"+
		"A3,2026-03-13,web,Rol,5500004817,5500004818,,,,\n"+
		"5500004819,2026-03-13,web,Rol,1,22,,,,escribe a zq@example.com\n"), importer.Options{})
	s.neverWrote("0000 481", "550000481", "Zoila", "Secreta", "example.com")
	if line := s.lines()[0]; line.Comment != "Soy [nombre]: [teléfono]" || line.Customer == "" {
		t.Errorf("stored %+v", line)
	}
}

//tanda:race
func TestAnUnfinishedImport(t *testing.T) {
	first, second := twoMonths()
	const name = "Chat con +52 55 0000 4810.csv" // found again, though its phone is not stored
	paused := func(t *testing.T) *testShop {
		s := newShop(t)
		ctx, pause := context.WithCancel(t.Context())
		defer pause()
		record, err := s.Import(ctx, s.file(name, first), importer.Options{ChunkRows: 5}, importer.Run{
			Progress: func(record shop.Import) {
				if record.Chunks == 2 {
					pause()
				}
			},
		})
		if err != nil || record.State != shop.ImportPaused || s.totals().Lines != 10 {
			t.Fatalf("got %+v, %v", record, err)
		}
		return s
	}
	resume := func(s *testShop) shop.Code {
		_, err := s.Resume(s.t.Context(), "", importer.Run{})
		return shop.CodeOf(err)
	}

	t.Run("resumes once", func(t *testing.T) {
		if s := paused(t); resume(s) != "" || s.totals().Lines != 24 || resume(s) != shop.NotFound {
			t.Errorf("got %+v", s.totals())
		}
	})
	t.Run("makes another file wait", func(t *testing.T) {
		s := paused(t)
		if _, err := s.Import(t.Context(), s.file("otro.csv", second), importer.Options{}, importer.Run{}); shop.CodeOf(err) != shop.UnfinishedImport {
			t.Errorf("got %v", err)
		}
	})
	t.Run("is replaced by its changed file", func(t *testing.T) {
		s := paused(t)
		changed := s.file(name, first+"B1,2026-03-20,web,Rol,1,38,,\n")
		if code := resume(s); code != shop.FileChanged {
			t.Errorf("resume gave %q", code)
		}
		if got := outcomes(s.importFile(changed, importer.Options{}).Counts); got != "15 added, 10 unchanged" {
			t.Errorf("got %s", got)
		}
	})
	t.Run("goes on under another name", func(t *testing.T) {
		s := paused(t)
		if err := os.Remove(filepath.Join(s.files, name)); err != nil || resume(s) != shop.FileMissing {
			t.Errorf("the file was not missed: %v", err)
		}
		record, err := s.Import(t.Context(), s.file("movido.csv", first), importer.Options{}, importer.Run{})
		if err != nil || outcomes(record.Counts) != "24 added" || record.Chunks != 5 {
			t.Errorf("got %+v, %v", record, err)
		}
	})
	t.Run("keeps a second writer out", func(t *testing.T) {
		s := paused(t)
		release, err := s.db.Lock(store.Importing)
		if err != nil {
			t.Fatal(err)
		}
		defer release()
		if code := resume(s); code != shop.Busy {
			t.Errorf("got %q", code)
		}
	})
}

//tanda:race
func TestAFileThatChangesWhileItIsRead(t *testing.T) {
	first, second := twoMonths()
	s := newShop(t)
	record, err := s.Import(t.Context(), s.file("pedidos.csv", first), importer.Options{ChunkRows: 5}, importer.Run{
		Progress: func(record shop.Import) {
			if record.Chunks == 1 {
				s.file("pedidos.csv", second)
			}
		},
	})
	if shop.CodeOf(err) != shop.FileChanged || record.State != shop.ImportPaused || s.totals().Lines != 5 {
		t.Errorf("got %+v, %v", record, err)
	}
}

package importer_test

import (
	"testing"

	"tanda/backend/importer"
	"tanda/backend/shop"
)

func pausedUpload(t *testing.T) (*testShop, importer.File) {
	t.Helper()
	s, file := newShop(t), importer.InMemory("abril.csv", []byte(earlyApril))
	if _, err := s.Import(t.Context(), file, importer.Options{DateOrder: shop.DayFirst, ChunkRows: 1}, importer.Run{MaxChunks: 1}); err != nil {
		t.Fatal(err)
	}
	return s, file
}

func TestResumingRefusesAnotherFileOfTheSameName(t *testing.T) {
	s, file := pausedUpload(t)
	other := importer.InMemory(file.Name(), []byte("Fecha,Total\n2026-05-13,9\n"))
	if _, err := s.ResumeFrom(t.Context(), other, "", importer.Run{}); shop.CodeOf(err) != shop.FileChanged {
		t.Fatalf("got %v", err)
	}
	if record, err := s.ResumeFrom(t.Context(), file, "", importer.Run{}); err != nil || record.Added != 4 || s.totals().Lines != 4 {
		t.Errorf("ended as %+v: %v", record, err)
	}
}

func TestThePreviewOfAnUnfinishedFileIsReadAsItBegan(t *testing.T) {
	s, file := pausedUpload(t)
	preview, err := s.Preview(t.Context(), file, monthFirst)
	if err != nil || !preview.Continues || preview.DateOrder != shop.DayFirst || preview.Examples[0].Values.Date != "2026-04-03" {
		t.Fatalf("previewed %+v: %v", preview, err)
	}
	s.importFile(file, monthFirst)
}

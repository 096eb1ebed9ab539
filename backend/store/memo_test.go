package store_test

import (
	"testing"

	"tanda/backend/importer"
	"tanda/backend/labeler"
	"tanda/backend/shop"
)

func (c corrector) wantPriced(when string, requests int) {
	c.t.Helper()
	estimate, err := c.labeler.Estimate(c.t.Context(), labeler.Scope{}, labeler.Tokens{})
	if err != nil || estimate.Requests != requests {
		c.t.Errorf("%s: %d texts are priced, want %d (%v)", when, estimate.Requests, requests, err)
	}
}

func TestARememberedEstimateFollowsEveryChange(t *testing.T) {
	c := newCorrector(t)
	c.wantPriced("at first", 2)
	c.take(commentedOrders + "5,2026-03-17,Concha,20,Muy cara\n")
	c.wantPriced("after an import", 3)
	c.correct("4", dear, false)
	c.wantPriced("after a correction", 2)
	c.fake.End("Muy cara", "invalid_request_error")
	c.send(labeler.Scope{})
	c.wantPriced("in flight", 0)
	_, err := c.labeler.Step(t.Context())
	c.must(err)
	c.wantPriced("after a free failure", 1)
}

func TestARememberedEstimateStandsOnlyWhileAnImportRuns(t *testing.T) {
	c := newCorrector(t)
	c.wantPriced("at first", 2)
	file := importer.InMemory("pedidos.csv", []byte(commentedOrders+"5,2026-03-17,Concha,20,Muy cara\n6,2026-03-17,Concha,20,Fría\n"))
	_, err := importer.New(c.db).Import(t.Context(), file, importer.Options{ChunkRows: 5}, importer.Run{
		MaxChunks: 1, Progress: func(shop.Import) { c.wantPriced("during the import", 2) },
	})
	c.must(err)
	c.wantPriced("once it is paused", 3)
}

func TestARememberedEstimateDoesNotOutlastAnUndo(t *testing.T) {
	c := newCorrector(t)
	c.take(commentedOrders + "5,2026-03-17,Concha,20,Muy cara\n")
	c.wantPriced("at first", 3)
	_, err := c.db.Imports().Undo(t.Context(), 2)
	c.must(err)
	file := importer.InMemory("pedidos.csv", []byte(commentedOrders+"6,2026-03-17,Concha,20,\n7,2026-03-17,Concha,20,\n"))
	_, err = importer.New(c.db).Import(t.Context(), file, importer.Options{ChunkRows: 5}, importer.Run{
		MaxChunks: 1, Progress: func(shop.Import) { c.wantPriced("during the next import", 2) },
	})
	c.must(err)
}

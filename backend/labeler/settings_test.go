package labeler

import (
	"reflect"
	"slices"
	"testing"
	"time"
)

func TestTheStoredSettingsKeepTheirNames(t *testing.T) {
	const (
		goldenLimits = `{"monthly_usd":3.5,"auto_send":true}`
		goldenPrices = `{"as_of":"2026-03-02","pesos_per_usd":19,"models":[{"id":"m","name":"M","input_usd":1,"output_usd":2}]}`
	)
	limits := Limits{MonthlyUSD: 3.5, AutoSend: true}
	prices := Prices{AsOf: "2026-03-02", PesosPerUSD: 19, Models: []Price{{ID: "m", Name: "M", InputUSD: 1, OutputUSD: 2}}}

	s := newScene(t, 0)
	s.db.Now = func() time.Time { return time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC) }
	s.must(s.SetLimits(t.Context(), limits))
	s.must(s.SetPrices(t.Context(), prices))
	stored := s.column("SELECT value FROM settings WHERE name IN ('limits', 'prices') ORDER BY name")
	if !slices.Equal(stored, []string{goldenLimits, goldenPrices}) {
		t.Errorf("stored %q", stored)
	}

	budget, err := s.Budget(t.Context())
	s.must(err)
	read, err := s.Prices(t.Context())
	s.must(err)
	read.Models = read.Models[:1] // the built-in models follow hers
	if budget.Limits != limits || !reflect.DeepEqual(read, prices) {
		t.Errorf("read %+v and %+v", budget.Limits, read)
	}
}

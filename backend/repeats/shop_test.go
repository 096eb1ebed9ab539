package repeats_test

import (
	"strings"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/repeats"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
)

const (
	withIDs = "Pedido,Fecha,Producto,Total,Teléfono,Comentario\n"
	noIDs   = "Fecha,Producto,Total,Teléfono\n"

	// burst has three real orders in six rows, which are rows 2 to 7 of its sheet.
	burst = withIDs + `W-901,2026-02-28 10:03:03,Concha,20,5500000001,soy alérgica a la nuez
W-901,2026-02-28 10:03:20,Concha,20,5500000001,soy alérgica a la nuez
W-901,2026-02-28 10:04:00,Concha,20,5500000001,soy alérgica a la nuez
W-902,2026-02-28 10:06:00,Bolillo,5,5500000002,
W-903,2026-02-28 10:12:00,Rosca,300,5500000003,
W-903,2026-02-28 10:12:30,Rosca,300,5500000003,
`
)

// testShop is a data folder, with the detector run after each import.
type testShop struct {
	t  *testing.T
	db *store.DB
}

func newShop(t *testing.T) testShop {
	t.Helper()
	t.Parallel()
	return testShop{t, storetest.Open(t)}
}

func (s testShop) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s testShop) take(csv string) shop.Import {
	s.t.Helper()
	record, err := importer.New(s.db).Import(s.t.Context(), importer.InMemory("pedidos.csv", []byte(csv)), importer.Options{}, importer.Run{})
	s.must(err)
	s.must(repeats.Detect(s.t.Context(), s.db))
	return record
}

func (s testShop) read() repeats.Repeats {
	s.t.Helper()
	found, err := repeats.Read(s.t.Context(), s.db)
	s.must(err)
	return found
}

func (s testShop) study() repeats.IncidentAnalysis {
	s.t.Helper()
	incident, err := s.read().Incident(0)
	s.must(err)
	study, err := incident.Examine(s.t.Context(), s.db)
	s.must(err)
	return study
}

// wantAlerts takes the states of all the alerts that were ever raised, newest first.
func (s testShop) wantAlerts(want string) []shop.Alert {
	s.t.Helper()
	alerts, err := s.db.Alerts().All(s.t.Context())
	s.must(err)
	var states []string
	for _, alert := range alerts {
		states = append(states, string(alert.State))
	}
	if got := strings.Join(states, " "); got != want {
		s.t.Fatalf("alerts: %q, want %q", got, want)
	}
	return alerts
}

// wantSales also runs the database's check.
func (s testShop) wantSales(orders int, cents int64) {
	s.t.Helper()
	totals, err := s.db.Totals(s.t.Context())
	s.must(err)
	if totals.Orders != orders || totals.TotalCents != cents {
		s.t.Errorf("%d orders for %d cents, want %d for %d", totals.Orders, totals.TotalCents, orders, cents)
	}
	if breaches, err := s.db.Check(s.t.Context()); err != nil || len(breaches) > 0 {
		s.t.Errorf("check: %v, %v", breaches, err)
	}
}

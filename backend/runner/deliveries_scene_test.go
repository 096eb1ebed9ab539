package runner

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"tanda/backend/importer"
	"tanda/backend/shop"
	"tanda/backend/store/storetest"
)

const arrivalDay = "2026-03-20"

// sceneWithoutServices sets nothing in the environment, so its tests can run in parallel.
func sceneWithoutServices(t *testing.T) *scene {
	t.Helper()
	s := &scene{t: t, db: storetest.Open(t), now: time.Date(2026, 3, 20, 9, 0, 0, 0, time.UTC)}
	s.db.Now = func() time.Time { return s.now }
	return s
}

// deliveredRow reads "id=1, total=20" as the webhook would have left it.
func deliveredRow(text string) shop.DeliveredRow {
	row := shop.DeliveredRow{Values: shop.Values{Date: arrivalDay}}
	for pair := range strings.SplitSeq(text, ", ") {
		name, value, _ := strings.Cut(pair, "=")
		row.Fields = append(row.Fields, shop.Field(name))
		texts := map[string]*string{
			"id": &row.Number, "date": &row.Date, "time": &row.Time, "branch": &row.Branch,
			"product": &row.Product, "phone": &row.Customer, "comment": &row.Comment,
		}
		if target := texts[name]; target != nil {
			*target = value
		} else if name == "status" {
			row.Cancelled = value == "cancelled"
		} else {
			pesos, _ := strconv.ParseInt(value, 10, 64)
			row.Amount = shop.Maybe[int64]{V: 100 * pesos, Valid: true}
		}
	}
	return row
}

// deliver queues each body under a key of its own. Semicolons part the rows of a body.
func (s *scene) deliver(bodies ...string) {
	s.t.Helper()
	for _, body := range bodies {
		counts, err := s.db.Deliveries().Counts(s.t.Context())
		s.must(err)
		delivery := shop.Delivery{Key: fmt.Sprint("key-", counts.Accepted)}
		for row := range strings.SplitSeq(body, "; ") {
			delivery.Rows = append(delivery.Rows, deliveredRow(row))
		}
		_, err = s.db.Deliveries().Receive(s.t.Context(), delivery)
		s.must(err)
	}
}

func (s *scene) drain(bodies ...string) {
	s.t.Helper()
	s.deliver(bodies...)
	if state, err := ImportDeliveries(s.t.Context(), s.db, nil); state != Worked || err != nil {
		s.t.Fatalf("importing the deliveries was %s: %v", state, err)
	}
}

// importRows is her own import of rows under these headers.
func (s *scene) importRows(options importer.Options, rows ...string) shop.Import {
	s.t.Helper()
	content := "Pedido,Fecha,Producto,Total\n" + strings.Join(rows, "\n")
	record, err := importer.New(s.db).Import(s.t.Context(), importer.InMemory("pedidos.csv", []byte(content)), options, importer.Run{})
	s.must(err)
	return record
}

func (s *scene) undoLastFile() shop.Undo {
	s.t.Helper()
	next, err := s.db.Imports().NextUndo(s.t.Context())
	s.must(err)
	undo, err := s.db.Imports().Undo(s.t.Context(), next.Import)
	s.must(err)
	return undo
}

// wantLines wants each line as its number, product, pesos that count and comment, and the data to be sound.
func (s *scene) wantLines(want ...string) {
	s.t.Helper()
	s.want(`SELECT concat_ws(' ', nullif(number, ''), nullif(product, ''), total_cents / 100, (SELECT body FROM texts t WHERE t.id = text_id))
		FROM lines ORDER BY id`, want...)
	s.wantSound()
}

func (s *scene) wantSound() {
	s.t.Helper()
	if breaches, err := s.db.Check(s.t.Context()); len(breaches) > 0 || err != nil {
		s.t.Fatalf("check found %v (%v)", breaches, err)
	}
}

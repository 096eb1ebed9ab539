package keeping_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/keeping"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// Orders of several lines come again with other phones or none, in two sources that share their numbers.
func TestACustomerIsCountedAsSheWouldBeErased(t *testing.T) {
	s, random := newErasing(t), rand.New(rand.NewPCG(3, 4))
	phones := []string{"5500000011", "5500000012", "5500000013", "", ""}
	unnamed := 0
	for file := range 6 {
		rows := []string{withPhones}
		for range 40 {
			order := random.IntN(25)
			rows = append(rows, fmt.Sprintf("A%d,2026-03-%02d,Pan %c,20,%s,muy rico %d",
				order, order+1, 'a'+random.IntN(4), phones[random.IntN(len(phones))], random.IntN(8)))
		}
		sheet := importer.InMemory("pedidos.csv", []byte(strings.Join(rows, "\n")))
		_, err := importer.New(s.db).Import(t.Context(), sheet, importer.Options{Source: fmt.Sprint("caja ", file%2)}, importer.Run{})
		s.must(err)
		for _, phone := range phones[:3] {
			lines, err := keeping.LinesToErase(t.Context(), s.db, keeping.Person{Phone: phone})
			s.must(err)
			var want shop.CustomerCounts
			var withoutPhone int
			s.must(store.One(t.Context(), s.db.Reader(), []any{&want.Orders, &want.Comments, &withoutPhone}, `
				SELECT count(DISTINCT order_id), sum(counts_comment), sum(customer = '')
				FROM lines WHERE id IN (SELECT value FROM json_each(?))`, store.List(lines)))
			unnamed += withoutPhone
			if got, err := keeping.FindCustomer(t.Context(), s.db, keeping.Person{Phone: phone}); err != nil || got != want {
				t.Errorf("after file %d, %s has %+v, want %+v (%v)", file, phone, got, want, err)
			}
		}
	}
	if unnamed == 0 {
		t.Error("no line without a phone was anyone's")
	}
}

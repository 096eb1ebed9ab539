package runner

import (
	"testing"
	"time"

	"tanda/backend/importer"
	"tanda/backend/shop"
)

func TestAFileInDoubtWaitsForHer(t *testing.T) {
	s := newScene(t)
	path := s.save("pedidos.csv", orders(1, 3, 10)+"Total,,500,\n", time.Hour)
	s.tick(Worked)
	s.tick(Idle)
	s.wantSales(0, 0)
	s.wantHeld(shop.InDoubt)
	s.wantAlerts("watch.doubt open")

	_, err := importer.New(s.db).Import(t.Context(), importer.OnDisk(path), importer.Options{}, importer.Run{})
	s.must(err)
	s.wantHeld()
}

func TestOnlyAnEmptyTandaTakesAFileOfAnUnknownSource(t *testing.T) {
	s := newScene(t)
	s.save("pedidos.csv", orders(1, 3, 10), 3*time.Hour)
	s.save("otra.csv", "Día,Artículo,Importe\n2026-03-14,Bolsas,5000\n", 2*time.Hour)
	s.save("abril.csv", orders(4, 5, 10), time.Hour)
	s.tick(Worked)
	s.wantImports("pedidos.csv", "abril.csv")
	s.wantHeld(shop.UnknownSource)
	s.wantAlerts("doubt.stranger open")
}

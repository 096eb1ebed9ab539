package importer_test

import "testing"

func TestARowsOwnPhoneIsStoredNowhere(t *testing.T) {
	const csv = header + `WA2220000076,2026-03-13,web,Concha,1,22,222 000 0076,mi pedido 2220000076-1 llegó frío
222-000-0076/2,2026-03-13,ref 222000007601,Concha,1,22,2220000076,https://x.example/?t=222%20000%200076
P222000007603,2026-03-13,web,Pastel folio 222000007603,1,22,+522220000076,
P222000007603,2026-03-13,web,Rol,1,30,,orden 222000007603
A4,2026-03-13,web,Concha,1,ref 222000007604,2220000076,
A5,2026-03-13,web,Concha,1,22,2220000076,
`
	s := newShop(t)
	if got := outcomes(s.importCSV(csv).Counts); got != "5 added, 1 rejected" || s.totals().Orders != 4 {
		t.Errorf("got %s, in %d orders", got, s.totals().Orders)
	}
	s.neverWrote("2220000076", "222-000-0076", "222%20000")
	if got := outcomes(s.importCSV(csv + "\n").Counts); got != "5 unchanged, 1 rejected" {
		t.Errorf("the same rows again: %s", got)
	}
}

func TestAHiddenIDIsKnownInAFileWithNoPhones(t *testing.T) {
	s := newShop(t)
	s.importCSV("Pedido,Fecha,Producto,Total,Teléfono\nP2220000076,2026-03-13,Concha,22,2220000076\n")
	if got := outcomes(s.importCSV("Pedido,Fecha,Producto,Total\nP2220000076,2026-03-13,Concha,22\n").Counts); got != "1 unchanged" {
		t.Errorf("got %s", got)
	}
	s.neverWrote("2220000076")
}

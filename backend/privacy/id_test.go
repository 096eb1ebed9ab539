package privacy_test

import (
	"testing"

	"tanda/backend/privacy"
)

func TestIDsThatHoldAContactAreKnown(t *testing.T) {
	for id, want := range map[string]bool{
		"5500004817": true, "5215500004817": true, "+52 55 0000 4817": true, "whatsapp:+5215500004817": true,
		"WA-5500004817": true, "5500004817_2": true, "Ana 55 0000 4817": true, "ana@example.com": true,
		"1003": false, "#1001": false, "1-1001": false, "TL-20240301-0001": false, "Pedido 12": false,
		"1000000123": false, "2026031301": false, "2000009876543211": false, "SMcc5641774315509def7": false,
	} {
		if got := privacy.IsPhoneID(id) || privacy.HidesContact(id); got != want {
			t.Errorf("%q: got %v, want %v", id, got, want)
		}
	}
}

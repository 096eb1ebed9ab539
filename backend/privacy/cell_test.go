package privacy_test

import (
	"testing"

	"tanda/backend/privacy"
)

func TestWholeCells(t *testing.T) {
	for _, c := range []struct {
		phone, dialled bool
		cells          []string
	}{
		{true, true, []string{
			"55 0000 4817", "(55) 0000-4817", "'+525500004817", "whatsapp:+5215500004817", "5215500004817@c.us", "Tel. 55-0000-4817",
			"415.555.0133", "+34 600 000 481", "5000-4817", "06 39 98 12 34", "\u202a+52 55 0000 4817\u202c", "55 0000 4817 ext 2",
		}},
		{true, false, []string{"5500004817", " '5500004817 ", "5500004817.0", "5215500004817", "50004817"}},
		{false, false, []string{
			"", "1003", "TL-20240301-0001", "20240301-0001", "2024-000481", "2024-4817", "1001-4817", "0001-00004817", "2026-03-13", "20260313", "13/03/2026 10:30",
			"2000009876543211", "702-4817002-4817003", "481700234817", "5,500,004,817", "123456789.50", "$5500004", "#5500004817", "llamar al 5500004817",
		}},
	} {
		for _, cell := range c.cells {
			if phone, dialled := privacy.IsPhone(cell), privacy.LooksDialled(cell); phone != c.phone || dialled != c.dialled {
				t.Errorf("%q: IsPhone = %v, LooksDialled = %v; want %v, %v", cell, phone, dialled, c.phone, c.dialled)
			}
		}
	}
}

func TestOneCustomerHasOnePseudonym(t *testing.T) {
	hasher := privacy.NewKey().Hasher()
	seen := map[string]bool{"": true}
	for _, cells := range [][]string{
		{
			"5500004817", "5500004817.0", "'55 0000 4817", "+52 1 (55) 0000-4817", "+525500004817", "044 55 0000 4817", "045.55.0000.4817", "01 55 0000 4817",
			"0052 55 0000 4817", "whatsapp:+5215500004817", "5215500004817@c.us", "a1234567@example.com, 55 0000 4817", "55 0000 4817 / 55 0000 4818",
			"55 0000 4817 ext. 3", "５５００００４８１７", "5.500004817E+09", "5,500,004,817", "5500004817 (casa)",
		},
		{"5500004818"},
		{"+1 415 555 0133", "(415) 555-0133", "1-415-555-0133"},
		{"+34 600 000 481", "0034600000481", "34600000481"},
		{"+45 0000 4817"},
		{"4500004817"},
		{"5000-4817", "50004817"},
	} {
		first := hasher.Customer(cells[0])
		if seen[first] || len(first) != 16 {
			t.Errorf("%q has no pseudonym of its own: %q", cells[0], first)
		}
		seen[first] = true
		for _, cell := range cells {
			if hasher.Customer(cell) != first {
				t.Errorf("%q is not the customer %q", cell, cells[0])
			}
		}
	}
	// A filler or a rounded number would make one customer of many people.
	for _, cell := range []string{"", "no tiene", "0", "1003", "a@example.com", "2026-03-13", "0000000000", "999 999 9999", "5.21550E+12"} {
		if got := hasher.Customer(cell); got != "" {
			t.Errorf("Customer(%q) = %q, want none", cell, got)
		}
	}
}

// Hashes are stored, so a change to either of these would split customers and double orders.
func TestHashesAreStable(t *testing.T) {
	hasher := privacy.Key{1}.Hasher()
	if got := hasher.Customer("55 0000 4817"); got != "61423e93e438e94f" {
		t.Errorf("Customer = %s", got)
	}
	if got := hasher.Sum("a", "bc"); got != "134c2e34a66bc3b9" {
		t.Errorf("Sum = %s", got)
	}
}

func TestHashesDependOnKeyAndFraming(t *testing.T) {
	hasher := privacy.NewKey().Hasher()
	seen := map[string]bool{}
	for i, sum := range []string{
		hasher.Sum(), hasher.Sum(""), hasher.Sum("", ""), hasher.Sum("ab", "c"), hasher.Sum("a", "bc"), hasher.Sum("abc"),
		hasher.Sum("5500004817"), hasher.Customer("5500004817"), privacy.NewKey().Hasher().Customer("5500004817"),
	} {
		if seen[sum] {
			t.Errorf("hash %d repeats an earlier one", i)
		}
		seen[sum] = true
	}
}

func BenchmarkHasher(b *testing.B) {
	hasher := privacy.NewKey().Hasher()
	for _, cell := range []string{"+52 55 0000 4817", "whatsapp:+5215500004817"} {
		b.Run(cell, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				hasher.Customer(cell)
			}
		})
	}
	b.Run("Sum", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			hasher.Sum("2026-03-13", "Mostrador", "Concha", "2", "3600")
		}
	})
}

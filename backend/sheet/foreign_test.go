package sheet

import "testing"

func TestAChatIsKnownByItsFirstLine(t *testing.T) {
	for text, want := range map[string]bool{
		"2/3/26, 9:05\u202fa.\u00a0m. - Ana: Hola\n":       true,
		"02/03/2026 21:05 - +52 55 0000 4817: Hola\n":      true,
		"\u200e[3/2/26, 9:05:33 PM] Ana: Hi\n":             true,
		"[21:05, 2/3/2026] Ana: Hola\n":                    true,
		"02/03/2026 21:05,Concha,22\n":                     false,
		"02/03/2026 09:00 - 10:00,Concha,22\n":             false,
		"Nota,Total\n\"dijo:\n[21:05, 2/3/2026] Ana: Hola": false,
	} {
		if isChat([]byte(text)) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

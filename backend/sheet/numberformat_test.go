package sheet

import "testing"

func TestACurrencysLettersMakeNoDate(t *testing.T) {
	for code, want := range map[string]meaning{
		"#,##0.00 MXN": quantity, "#,##0 USD": quantity, "S/ #,##0.00": quantity, "RD$0.00": quantity, "Estándar": quantity,
		"yyyy-mm-dd 00:00": day, "d/m/y": day, "mm:ss.0": timeOfDay,
	} {
		if got := parseNumberFormat(code).meaning; got != want {
			t.Errorf("%q means %d, want %d", code, got, want)
		}
	}
}

package export

import (
	"testing"

	"tanda/backend/shop"
	"tanda/backend/words"
)

func TestAWeekIsSetAgainstTheSameDaysOfTheOneBefore(t *testing.T) {
	s := shopWith(t,
		order{"2026-02-23", "Rol", "100", ""}, order{"2026-03-01", "Rol", "200", ""},
		order{"2026-03-03", "Rol", "150", ""})
	expectInReportOf(t, s, ReportOptions{Week: "2026-W10"},
		"Informe de la semana", "2 al 8 de marzo de 2026", "$150 <small>▲ 50%", "semana del 23 feb: $100", "de la semana anterior")
	s.Language = words.English
	expectInReportOf(t, s, ReportOptions{Week: "2026-03-01"}, "February 23 to March 1, 2026", "$300")
}

func TestWeeksAreReadAsTheCalendarNumbersThem(t *testing.T) {
	for text, want := range map[string]string{
		"2026-W01": "2026-W01", "2026-s7": "2026-W07", "2026-W53": "2026-W53", "2025-12-29": "2026-W01", "2027-01-03": "2026-W53",
	} {
		if week, err := parseWeek(text); err != nil || week.key() != want {
			t.Errorf("%s is %s, %v", text, week.key(), err)
		}
	}
	for _, text := range []string{"2025-W53", "2026-W00", "2026-03", "2026-02-30", "pasada"} {
		if _, err := parseWeek(text); shop.CodeOf(err) != shop.Usage {
			t.Errorf("%s gives %v", text, err)
		}
	}
}

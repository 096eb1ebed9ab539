package repeats_test

import (
	"strings"
	"testing"

	"tanda/backend/repeats"
	"tanda/backend/shop"
	"tanda/backend/words"
)

func (s testShop) report(language words.Language) string {
	s.t.Helper()
	var text strings.Builder
	s.must(repeats.Report{IncidentAnalysis: s.study(), Language: language}.Write(&text))
	return text.String()
}

func wantInOrder(t *testing.T, report string, parts ...string) {
	t.Helper()
	for rest := report; len(parts) > 0; parts = parts[1:] {
		var found bool
		_, rest, found = strings.Cut(rest, parts[0])
		if !found {
			t.Fatalf("%q is missing or out of place in:\n%s", parts[0], report)
		}
	}
}

func TestTheReportCountsHerTimesFromTheFirstCopy(t *testing.T) {
	s := newShop(t)
	s.take(burst)
	s.must(s.study().SetTimes(t.Context(), s.db, repeats.Times{Detected: "2026-02-28T10:41", Resolved: "2026-03-01T12:08"}))
	wantInOrder(t, s.report(words.English),
		"6 rows for 3 real orders", "overstated | $340.00",
		"2026-02-28 10:03:20 | **First copy**", "2026-02-28 10:12:30 | **Last copy**", "2026-02-28 10:41 | **The problem is detected**",
		"Time to detect | 38 min", "Time to mitigate | _To fill in_", "Time to resolve | 26 h 5 min",
		"## Five whys", "## Trigger", "root cause", "## What went well", "Kind (corrects, prevents, detects) | Owner | Date",
		"**pedidos.csv**: 3–4, 7")
}

func TestImpossibleTimesAreRefused(t *testing.T) {
	s := newShop(t)
	s.take(burst)
	for _, times := range []repeats.Times{
		{Detected: "10:41"},
		{Detected: "2026-03-01T9:41"},
		{Detected: "2026-02-28T10:02"},
		{Detected: "2026-02-28T10:41", Resolved: "2026-02-28T10:30"},
	} {
		if err := s.study().SetTimes(t.Context(), s.db, times); shop.CodeOf(err) != shop.Usage || s.study().Times != (repeats.Times{}) {
			t.Errorf("%+v: %v", times, err)
		}
	}
}

func TestTheReportHoldsNothingPersonal(t *testing.T) {
	s := newShop(t)
	s.take(strings.ReplaceAll(burst, "Rosca", "Rosca para ana@example.com 55 0000 0003"))
	pseudonym := ""
	s.must(s.db.Reader().QueryRowContext(t.Context(), "SELECT customer FROM lines LIMIT 1").Scan(&pseudonym))
	for _, language := range []words.Language{words.Spanish, words.English} {
		report := s.report(language)
		wantInOrder(t, report, "Rosca para")
		for _, personal := range []string{"0000", "example", "alérgica", "W-901", pseudonym} {
			if strings.Contains(report, personal) {
				t.Errorf("%q is in:\n%s", personal, report)
			}
		}
	}
}

func TestHerTextStaysTextInTheReport(t *testing.T) {
	s := newShop(t)
	s.take(strings.ReplaceAll(burst, "Rosca", "\"Rosca | <b>\n# *de* ![a](http://x) `reyes`\""))
	wantInOrder(t, s.report(words.English), "| An order of Rosca \\| \\<b\\> \\# \\*de\\* \\!\\[a\\](http\\://x) \\`reyes\\` is written in 2 rows |\n")
}

package columns

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"testing"
)

func TestPlainDatesReadAsAnyOther(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	oneOf := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	part := func() string { return oneOf("2026", "26", "03", "3", "13", "31", "0", "0012", "24", "60", "") }
	read := 0
	for range 50_000 {
		text := part() + oneOf("/", "-") + part() + oneOf("/", "-", " ") + part()
		for _, mark := range []string{" ", ":", ":", ":"}[:random.IntN(5)] {
			text += mark + part()
		}
		if got := parsePlainDate(text); got.readable() {
			read++
			if want := parseDateTime(text); got != want {
				t.Fatalf("%q: got %v, want %v", text, got, want)
			}
		}
	}
	if read < 100 {
		t.Errorf("only %d dates were plain", read)
	}
}

func TestPlainFiguresAreExact(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 50_000 {
		text := fmt.Sprintf("%d.%02d", random.Int64N(1<<random.IntN(40)), random.IntN(100))
		want, _ := strconv.ParseFloat(text, 64)
		if got, ok := parsePlainFigure(text); !ok || got.withPoint != want || got.ambiguous() {
			t.Fatalf("%s: got %v", text, got)
		}
	}
}

package columns

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"tanda/backend/shop"
)

var (
	//go:embed dates.toml
	datesFile string

	dateWords = sync.OnceValue(func() *dateVocabulary { return decode[dateVocabulary](datesFile) })
)

type dateVocabulary struct {
	Ago, Last, Around phrases
	NotOfRows         phrases `toml:"not_of_rows"`
	Days, Counts      map[string]int
	Units             []timeUnit
}

type timeUnit struct {
	Names        phrases
	Days, Months int
	Precision    shop.DatePrecision
}

// age is how long ago something was written.
type age struct {
	days, months int
	precision    shop.DatePrecision
}

// parseAge reads "hace 2 semanas", "a month ago" or "ayer".
func parseAge(text string) (_ age, ok bool) {
	known, folded := dateWords(), fold(text)
	words := slices.DeleteFunc(strings.Fields(folded), known.Around.has)
	if days, found := known.Days[strings.Join(words, " ")]; found {
		return age{days: days}, true
	}
	var unit *timeUnit
	count, past := 1, false
	for _, word := range words {
		number, err := strconv.Atoi(word)
		named := slices.IndexFunc(known.Units, func(u timeUnit) bool { return u.Names.has(word) })
		switch {
		case err == nil && number < 1000 && unit == nil:
			count = number
		case known.Counts[word] > 0 && unit == nil:
			count = known.Counts[word]
		case named >= 0 && unit == nil:
			unit = &known.Units[named]
		case known.Ago.has(word) || known.Last.has(word):
			past = true
		default:
			return age{}, false
		}
	}
	if unit == nil || !past {
		return age{}, false
	}
	return age{days: count * unit.Days, months: count * unit.Months, precision: unit.Precision}, true
}

// before returns the day that long before another. A month before the 31st of March is the last of February.
func (a age) before(day Day) Day {
	lastOfMonth := time.Date(day.year(), time.Month(day.month()-a.months+1), 0, 0, 0, 0, 0, time.UTC)
	return DayOf(lastOfMonth.AddDate(0, 0, min(day.ofMonth()-lastOfMonth.Day(), 0)-a.days))
}

package sample_test

import (
	"slices"
	"testing"
	"time"

	"tanda/backend/sample"
)

func complains(o sample.Order) bool { return o.Tone == "negativo" }

func TestDetailsKeepTheSalesAndComments(t *testing.T) {
	plain := slices.Collect(sample.Bakery{Rows: 2000, LongComments: true}.Orders())
	for i, o := range slices.Collect(sample.Bakery{Rows: 2000, LongComments: true, Detailed: true}.Orders()) {
		want := plain[i]
		sameDay := o.At.Format(time.DateOnly) == want.At.Format(time.DateOnly)
		want.At, want.Phone, want.Branch, want.Stars = o.At, o.Phone, o.Branch, o.Stars
		if want.Comment == "" && o.At.Weekday() == time.Saturday {
			want.Comment, want.Topic, want.Tone = o.Comment, o.Topic, o.Tone
		}
		if o != want || !sameDay {
			t.Fatalf("%+v became %+v", plain[i], o)
		}
	}
}

func TestStarsFollowTheToneButForAFew(t *testing.T) {
	rated := func(o sample.Order) bool { return o.Stars > 0 }
	contrary := count(rated, func(o sample.Order) bool { return complains(o) && o.Stars > 3 || o.Tone == "positivo" && o.Stars < 3 })
	silent := count(rated, func(o sample.Order) bool { return o.Comment == "" })
	if all := count(rated); all < 2000 || silent < 300 || contrary < 3 || contrary > 20 {
		t.Errorf("%v ratings, %v with no text, %v against their tone", all, silent, contrary)
	}
}

func TestMorningsAreBusyAndSaturdayMiddayIsBad(t *testing.T) {
	at := func(day time.Weekday, hour int) func(sample.Order) bool {
		return func(o sample.Order) bool { return o.At.Weekday() == day && o.At.Hour() == hour }
	}
	if breakfast, noon := count(at(time.Tuesday, 8)), count(at(time.Tuesday, 12)); breakfast < 3*noon {
		t.Errorf("Tuesdays have %v orders at 8 and %v at 12", breakfast, noon)
	}
	saturday, sunday := at(time.Saturday, 12), at(time.Sunday, 12)
	if bad, usual := count(saturday, complains)/count(saturday), count(sunday, complains)/count(sunday); bad < 2*usual {
		t.Errorf("at noon %.2f complain on Saturdays and %.2f on Sundays", bad, usual)
	}
}

func TestBranchesHaveTheirOwnWeakness(t *testing.T) {
	for branch, topic := range map[string]string{"Roma": "atencion", "Condesa": "entrega"} {
		there := func(o sample.Order) bool { return o.Branch == branch }
		about := func(o sample.Order) bool { return complains(o) && o.Topic == topic }
		if blame, sales := count(there, about)/count(about), count(there)/count(); blame < sales+0.15 {
			t.Errorf("%s has %.2f of the orders and %.2f of the complaints of %s", branch, sales, blame, topic)
		}
	}
}

// The demo's dates, and so its luck, change with the month in which she tries it.
func TestAFewRegularsStopComingWhateverTheMonth(t *testing.T) {
	for month := time.January; month <= time.December; month++ {
		until := time.Date(2026, month, 1, 0, 0, 0, 0, time.UTC)
		orders, last := map[string]int{}, map[string]sample.Order{}
		for o := range sample.Demo(until).Orders() {
			if o.Phone != "" {
				line := o.Phone[len(o.Phone)-4:]
				orders[line]++
				last[line] = o
			}
		}
		var lapsed, complained int
		for line, o := range last {
			if orders[line] >= 4 && o.At.Before(until.AddDate(0, -2, 0)) {
				lapsed++
				if complains(o) {
					complained++
				}
			}
		}
		if lapsed < 8 || lapsed > 30 || complained < 3 || complained == lapsed {
			t.Errorf("until %s: %d lapsed, %d of them after a complaint", month, lapsed, complained)
		}
	}
}

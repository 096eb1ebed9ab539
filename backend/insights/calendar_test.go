package insights

import (
	"testing"
	"time"
)

func TestWeekdaysAgreeWithTheCalendar(t *testing.T) {
	for day := time.Date(1899, 1, 1, 0, 0, 0, 0, time.UTC); day.Year() < 2102; day = day.AddDate(0, 0, 1) {
		if got := dayOf(day).weekday(); got%sunday != int(day.Weekday()) || got == 0 {
			t.Fatalf("%s is weekday %d", day.Format(time.DateOnly), got)
		}
	}
}

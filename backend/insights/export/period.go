package export

import (
	"fmt"
	"regexp"
	"strconv"
	"time"

	"tanda/backend/shop"
)

const monthsInQuarter = 3

var quarterPattern = regexp.MustCompile(`^(\d{4})-[QqTt]([1-4])$`) // T is for trimestre

// period is the calendar month or quarter that a report covers.
type period struct {
	start  time.Time
	months int
}

func parseMonth(text string) (period, error) {
	start, err := time.Parse(monthLayout, text)
	if err != nil {
		return period{}, shop.Fail(shop.NotFound, "report.bad_month", shop.Facts{"Month": text})
	}
	return period{start, 1}, nil
}

func parseQuarter(text string) (period, error) {
	match := quarterPattern.FindStringSubmatch(text)
	if match == nil {
		return period{}, shop.Fail(shop.Usage, "report.bad_quarter", shop.Facts{"Quarter": text})
	}
	year, _ := strconv.Atoi(match[1])
	quarter, _ := strconv.Atoi(match[2])
	return period{time.Date(year, time.Month((quarter-1)*monthsInQuarter+1), 1, 0, 0, 0, 0, time.UTC), monthsInQuarter}, nil
}

func (p period) isQuarter() bool { return p.months == monthsInQuarter }

// key is 2026-02 or 2026-Q1.
func (p period) key() string {
	if p.isQuarter() {
		return fmt.Sprintf("%d-Q%d", p.start.Year(), int(p.start.Month())/monthsInQuarter+1)
	}
	return p.start.Format(monthLayout)
}

// end is the last day.
func (p period) end() time.Time { return p.start.AddDate(0, p.months, -1) }

func (p period) previous() period { return period{p.start.AddDate(0, -p.months, 0), p.months} }

// sameDayBefore returns the day of the previous period that is as far into it, or the last of a shorter month.
func (p period) sameDayBefore(day time.Time) time.Time {
	month := period{day.AddDate(0, 0, 1-day.Day()).AddDate(0, -p.months, 0), 1}
	return month.start.AddDate(0, 0, min(day.Day(), month.end().Day())-1)
}

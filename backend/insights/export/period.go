package export

import (
	"regexp"
	"strconv"
	"time"

	"tanda/backend/insights"
	"tanda/backend/shop"
)

const (
	monthsInQuarter = 3
	daysInWeek      = 7
)

var (
	quarterPattern = regexp.MustCompile(`^(\d{4})-[QqTt]([1-4])$`) // T is for trimestre
	weekPattern    = regexp.MustCompile(`^(\d{4})-[WwSs](\d\d?)$`) // S is for semana
)

// period is the calendar week, month or quarter that a report covers.
type period struct {
	start  time.Time
	months int // 0 for a week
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

// parseWeek reads an ISO week, or any day of one.
func parseWeek(text string) (period, error) {
	day, err := time.Parse(time.DateOnly, text)
	valid := err == nil
	if match := weekPattern.FindStringSubmatch(text); match != nil {
		const inFirstWeek = 4 // of January, in every year
		year, _ := strconv.Atoi(match[1])
		week, _ := strconv.Atoi(match[2])
		day = time.Date(year, time.January, inFirstWeek+(week-1)*daysInWeek, 0, 0, 0, 0, time.UTC)
		_, found := day.ISOWeek()
		valid = found == week
	}
	if !valid {
		return period{}, shop.Fail(shop.Usage, "report.bad_week", shop.Facts{"Week": text})
	}
	sinceMonday := (int(day.Weekday()) + daysInWeek - 1) % daysInWeek
	return period{start: day.AddDate(0, 0, -sinceMonday)}, nil
}

func (p period) unit() insights.PeriodUnit {
	switch p.months {
	case 0:
		return insights.ByWeek
	case monthsInQuarter:
		return insights.ByQuarter
	}
	return insights.ByMonth
}

// key is 2026-W07, 2026-02 or 2026-Q1.
func (p period) key() string { return p.unit().Key(p.start) }

// moved returns the period so many later.
func (p period) moved(count int) period {
	if p.unit() == insights.ByWeek {
		return period{start: p.start.AddDate(0, 0, count*daysInWeek)}
	}
	return period{p.start.AddDate(0, count*p.months, 0), p.months}
}

// end is the last day.
func (p period) end() time.Time { return p.moved(1).start.AddDate(0, 0, -1) }

func (p period) previous() period { return p.moved(-1) }

func monthOf(day time.Time) period { return period{day.AddDate(0, 0, 1-day.Day()), 1} }

// sameDayBefore returns the day of the previous period that is as far into it, or the last of a shorter month.
func (p period) sameDayBefore(day time.Time) time.Time {
	if p.unit() == insights.ByWeek {
		return day.AddDate(0, 0, -daysInWeek)
	}
	month := monthOf(day).moved(-p.months)
	return month.start.AddDate(0, 0, min(day.Day(), month.end().Day())-1)
}

package insights

// slot is an hour of a weekday. With no hour it is the whole day, and with no weekday that hour of every day.
type slot struct {
	weekday int
	hour    hourCode
}

// stretch is a slot, or several hours in a row.
type stretch struct {
	weekday int       // 0 for every day
	hours   hourRange // the zero value for whole days
}

func (s slot) alone() stretch { return stretch{s.weekday, hourRange{max(s.hour, 0), s.hour + 1}} }

func (s stretch) isTimed() bool { return s.hours != hourRange{} }

func (s stretch) covers(at slot) bool {
	return (s.weekday == 0 || s.weekday == at.weekday) && s.hours.has(at.hour)
}

func (s stretch) narrow(f Filter) Filter {
	if s.weekday != 0 {
		f.Weekday = s.weekday
	}
	if s.isTimed() {
		f.Hour = s.hours.String()
	}
	return f
}

// weekGrid holds something for each slot.
type weekGrid[T any] [sunday + 1][hoursInDay + 1]T

func (g *weekGrid[T]) at(s slot) *T { return &g[s.weekday][s.hour-noHour] }

func (l *lineTable) slotAt(i int) slot { return slot{l.weekdayAt(int32(i)), l.hourAt(int32(i))} }

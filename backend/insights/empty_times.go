package insights

// clockCount is what the times of one source are like. A clock is a time as the number 173000.
type clockCount struct {
	clock                int64 // of the first line
	day                  dayCode
	otherClock, otherDay bool // some line's differs from the first's
	midnight, nearIt     int  // lines at 00:00:00, and the others from 23:00 to 02:00
}

// dropEmptyTimes forgets the times that a program wrote for want of real ones: the same time on every day of a source,
// and midnight sharp where the hours around it do not show a shop that is open then.
func (l *lineTable) dropEmptyTimes(moments []int64) {
	const clockDigits, lateHour, earlyHour = 1_000_000, 23, 1
	sources := map[int32]*clockCount{}
	for i, hour := range l.hour {
		if hour == noHour {
			continue
		}
		clock, c := moments[i]%clockDigits, sources[l.source[i]]
		if c == nil {
			c = &clockCount{clock: clock, day: l.day[i]}
			sources[l.source[i]] = c
		}
		c.otherClock, c.otherDay = c.otherClock || clock != c.clock, c.otherDay || l.day[i] != c.day
		if clock == 0 {
			c.midnight++
		} else if hour >= lateHour || hour <= earlyHour {
			c.nearIt++
		}
	}
	for i, hour := range l.hour {
		if hour == noHour {
			continue
		}
		if c := sources[l.source[i]]; c.otherDay && !c.otherClock || moments[i]%clockDigits == 0 && c.midnight > c.nearIt {
			l.hour[i] = noHour
		}
		l.choices.HasTimes = l.choices.HasTimes || l.hourAt(int32(i)) != noHour
	}
}

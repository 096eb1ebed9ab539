package insights

// clockSpread is how the times of one source vary.
type clockSpread struct {
	clock                int32 // of its first line, as the number 173000
	day                  dayCode
	otherClock, otherDay bool // some line's differs from the first's
}

// findHours leaves out the times of a source that has the same one on every day. A program wrote it for want of
// real ones, as when midnight is moved to another time zone. Midnight itself is never stored.
func (l *lineTable) findHours(clocks []int32) {
	sources := make([]*clockSpread, len(l.sources.shown))
	for i, clock := range clocks {
		if clock == noClock {
			continue
		}
		c := sources[l.source[i]]
		if c == nil {
			c = &clockSpread{clock: clock, day: l.day[i]}
			sources[l.source[i]] = c
		}
		c.otherClock, c.otherDay = c.otherClock || clock != c.clock, c.otherDay || l.day[i] != c.day
	}
	l.hour = make([]hourCode, len(clocks))
	for i, clock := range clocks {
		l.hour[i] = hourCode(clock / 10000)
		if c := sources[l.source[i]]; clock == noClock || c.otherDay && !c.otherClock {
			l.hour[i] = noHour
		}
		l.choices.HasDays = l.choices.HasDays || l.day[i] != 0 && l.precision[i] == exactDay
		l.choices.HasTimes = l.choices.HasTimes || l.hourAt(int32(i)) != noHour
	}
}

package insights

// clockSpread is how the times of one source vary.
type clockSpread struct {
	clock                int64 // of its first line, as the number 173000
	day                  dayCode
	otherClock, otherDay bool // some line's differs from the first's
}

// dropEmptyTimes forgets the times of a source that has the same one on every day. A program wrote it for want of
// real ones, as when midnight is moved to another time zone. Midnight itself is never stored.
func (l *lineTable) dropEmptyTimes(moments []int64) {
	const clockDigits = 1_000_000
	sources := make([]*clockSpread, len(l.sources.shown))
	for i, hour := range l.hour {
		if hour == noHour {
			continue
		}
		clock, c := moments[i]%clockDigits, sources[l.source[i]]
		if c == nil {
			c = &clockSpread{clock: clock, day: l.day[i]}
			sources[l.source[i]] = c
		}
		c.otherClock, c.otherDay = c.otherClock || clock != c.clock, c.otherDay || l.day[i] != c.day
	}
	for i, source := range l.source {
		if c := sources[source]; c != nil && c.otherDay && !c.otherClock {
			l.hour[i] = noHour
		}
		l.choices.HasTimes = l.choices.HasTimes || l.hourAt(int32(i)) != noHour
	}
}

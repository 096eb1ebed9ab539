package insights

import (
	"context"

	"tanda/backend/words"
)

// untimedPerStray sets when times are too few for a grid, as where summer time turned a few midnights into 01:00.
const untimedPerStray = 20

// When sums up by weekday and hour what matches the filter, with its findings in that language.
func (e *Engine) When(ctx context.Context, filter Filter, language words.Language) (When, error) {
	s, err := e.selectLines(ctx, filter)
	if err != nil {
		return When{}, err
	}
	w := When{Approximate: s.tooVague, Stale: s.stale}
	grid := s.addUpSlots(&w)
	cell := func(at slot) WhenCell {
		return WhenCell{Sales: grid.at(at).sales(), ToneCount: grid.at(at).tones.figures(), Filter: at.alone().narrow(filter)}
	}
	days := func(hour hourCode) (cells []WhenCell) {
		for weekday := 1; weekday <= sunday; weekday++ {
			cells = append(cells, cell(slot{weekday, hour}))
		}
		return cells
	}
	if *grid == (weekGrid[tally]{}) {
		return w, nil
	}
	w.Week = days(noHour)
	for hour := range hourCode(hoursInDay) {
		if all := cell(slot{hour: hour}); all.Sales != (Sales{}) || all.Comments > 0 {
			w.Hours = append(w.Hours, WhenHour{Hour: hour.String(), Days: days(hour), All: all})
		}
	}
	if w.timed*untimedPerStray < w.Untimed {
		w.Hours = nil
	}
	w.Findings, w.Comparisons = findingWriter{s, language}.badSlots()
	return w, nil
}

// addUpSlots also counts in w what has no slot.
func (s *selection) addUpSlots(w *When) *weekGrid[tally] {
	var grid weekGrid[tally]
	for i, marks := range s.marks {
		if marks&(saleMark|commentMark) == 0 {
			continue
		}
		at := s.slotAt(i)
		s.countLeftOut(w, i, at)
		if at.weekday == 0 {
			continue
		}
		s.addToSlot(grid.at(slot{at.weekday, noHour}), i)
		if at.hour != noHour {
			s.addToSlot(grid.at(at), i)
			s.addToSlot(grid.at(slot{hour: at.hour}), i)
		}
	}
	return &grid
}

func (s *selection) addToSlot(t *tally, i int) {
	if s.marks[i]&saleMark != 0 {
		t.addSale(s.cents[i], s.orderAt(i))
	}
	if s.marks[i]&commentMark != 0 {
		t.tones[s.toneAt(i)]++
	}
}

func (s *selection) countLeftOut(w *When, i int, at slot) {
	review := s.counts[i].review
	switch {
	case !review && s.orderAt(i) == notAnOrder: // another line stands for its order
		return
	case s.day[i] == 0:
		w.Undated++
		return
	case at.weekday == 0:
		w.Approximate++
		return
	case at.hour == noHour:
		w.Untimed++
	default:
		w.timed++
	}
	if review {
		w.Reviews++
	}
}

package planner

import (
	"cmp"
	"slices"

	"tanda/backend/columns"
	"tanda/backend/importer/parse"
	"tanda/backend/shop"
)

// chooseDating decides how a sheet's rows are dated, given the sheets before it. It fails with a question if
// the dates have no year and nothing tells it.
func chooseDating(table columns.Table, layout columns.Layout, before []columns.Layout, chosen ColumnChoices, last parse.Reading) (columns.Dating, error) {
	saved, remembered := columns.DayOf(chosen.SavedAt), firstDating(last.Layouts)
	dating, signs := table.GuessDating(layout, saved)
	switch {
	case chosen.FillDates != nil:
		dating.Fill, dating.FillChosen = *chosen.FillDates, true
	case remembered.Fill || remembered.FillChosen:
		dating.Fill, dating.FillChosen = remembered.Fill, remembered.FillChosen
	case last.Edition == 0: // or else its undated rows are stored, and with a date they would look new
		dating.Fill = table.DateGaps(layout).Plainly
	}
	if signs.Example == "" {
		return dating, nil
	}
	if chosen.Year != 0 && columns.Day(101).InYear(chosen.Year) == 0 {
		return dating, shop.Fail(shop.Usage, "dating.bad_year", shop.Facts{"Year": chosen.Year})
	}
	var tabBefore columns.Day
	for _, l := range before {
		tabBefore = cmp.Or(l.Dating.First, tabBefore)
	}
	dating.Year = cmp.Or(yearFollowing(tabBefore, signs.Day, signs.Stated), chosen.Year, signs.Stated, yearFollowing(remembered.First, signs.Day, 0))
	if dating.Year == 0 && tabBefore != 0 {
		dating.Year = firstDating(before).Year
	}
	if dating.Year == 0 {
		likely := signs.Day.LatestBy(cmp.Or(signs.Last.LatestBy(saved), saved))
		return dating, shop.Fail(shop.YearNeeded, "dating.year_needed", shop.Facts{
			"Example": parse.Excerpt(signs.Example), "Row": signs.Row, "Year": int(cmp.Or(likely, saved).In(shop.Yearly)),
		})
	}
	dating.First = signs.Day.InYear(dating.Year)
	return dating, nil
}

// yearFollowing returns the year of a day that comes soon after a known date or shortly before it, or else 0.
// A year that the sheet states needs no such help.
func yearFollowing(known, day columns.Day, stated int) int {
	const daysBefore, daysAfter = 62, 155
	near := day.NearestTo(known)
	if known == 0 || near == 0 || stated != 0 {
		return 0
	}
	if apart := columns.DaysApart(near, known); apart > daysAfter || near < known && apart > daysBefore {
		return 0
	}
	return int(near.In(shop.Yearly))
}

// firstDating returns that of the first sheet that needed any.
func firstDating(layouts []columns.Layout) columns.Dating {
	at := slices.IndexFunc(layouts, func(l columns.Layout) bool { return l.Dating != columns.Dating{} })
	if at < 0 {
		return columns.Dating{}
	}
	return layouts[at].Dating
}

// datingRivals offers the date of the row above to a book that leaves many dates empty, and not plainly for that reason.
func datingRivals(tables []columns.Table, _ ColumnChoices, r, _ parse.Reading) []columns.Rival {
	for _, layout := range r.Layouts {
		if layout.Dating.Fill || layout.Dating.FillChosen {
			continue
		}
		if gaps := tables[layout.Sheet].DateGaps(layout); gaps.Row != 0 {
			return []columns.Rival{{
				About: shop.Subject(shop.FieldDate), Message: "dating.fill", Facts: shop.Facts{"Row": gaps.Row},
				ChosenLabel: "dating.leave_undated", Label: "dating.fill_from_above",
				Chosen: columns.Change{FillDates: new(false)}, Change: columns.Change{FillDates: new(true)},
			}}
		}
	}
	return nil
}

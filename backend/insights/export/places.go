package export

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/words"
)

// placeTable is the branches or the sources, with the ids of its title and of the heading over their names.
type placeTable struct {
	title, heading string
	insights.PlaceTable
}

// comparedPlaces returns the tables that have something to compare, the branches first.
func comparedPlaces(places insights.Places) []placeTable {
	return slices.DeleteFunc([]placeTable{
		{"places.branches", "places.branch", places.Branches},
		{"places.sources", "places.source", places.Sources},
	}, func(table placeTable) bool { return len(table.Rows) < 2 })
}

// placeColumns leaves out those in which no row has anything.
func placeColumns(n names, table placeTable) []columnOf[insights.Place] {
	type place = insights.Place
	all := []columnOf[place]{
		{table.heading, text, 28, func(p *place) any { return cmp.Or(p.Name, n.Say("places.unnamed", nil)) }},
		{"export.figure.sales", amount, 15, func(p *place) any { return onlyIf(p.SalesCents != 0, units(shop.Some(p.SalesCents))) }},
		{"export.figure.orders", tally, 12, func(p *place) any { return onlyIf(p.Orders > 0, p.Orders) }},
		{"export.figure.reviews", tally, 12, func(p *place) any { return onlyIf(p.Reviews > 0, p.Reviews) }},
		{"places.stars", amount, 12, func(p *place) any { return onlyIf(p.Stars.Ratings > 0, p.Stars.Mean) }},
		{"places.ratings", tally, 16, func(p *place) any { return onlyIf(p.Stars.Ratings > 0, p.Stars.Ratings) }},
		{"export.figure.comments", tally, 15, func(p *place) any { return onlyIf(p.Comments > 0, p.Comments) }},
		{"export.figure.complaints", tally, 13, func(p *place) any { return onlyIf(p.Labelled > 0, p.Negative) }},
		{"places.problem", text, 40, func(p *place) any { return onlyIf(p.Problem != nil, topProblem(p)) }},
	}
	return slices.DeleteFunc(all, func(c columnOf[place]) bool {
		return !slices.ContainsFunc(table.Rows, func(p place) bool { return c.value(&p) != nil })
	})
}

func onlyIf(known bool, value any) any {
	if !known {
		return nil
	}
	return value
}

func topProblem(p *insights.Place) string {
	if p.Problem == nil {
		return ""
	}
	return withCount(p.Problem.Name, p.Problem.Comments)
}

func (b *book) addPlaces(places insights.Places) error {
	for _, table := range comparedPlaces(places) {
		rows := table.Rows
		if table.More > 0 {
			rows = append(rows, insights.Place{Name: b.names.Say("places.more", shop.Facts{"More": table.More})})
		}
		if err := addTable(b, table.title, placeColumns(b.names, table), rows); err != nil {
			return err
		}
	}
	return nil
}

// placesOnPage is the report's table. A column that is empty in every row is not shown.
type placesOnPage struct {
	Title, More                              string
	Rows                                     []placeOnPage
	HasSales, HasOrders, HasStars, HasLabels bool
}

type placeOnPage struct {
	Name, Sales, Orders, Stars, Complaints, Problem string
}

// placeTable returns nil if there is nothing to compare, or if the actions and the fixes leave no room on the sheet.
func (r *Report) placeTable(actions int) *placesOnPage {
	const rowsPerAction, rowsPerFix, fewestRows = 5, 2, 3
	room := rowsPerAction*(maxActions-actions) + rowsPerFix*(maxFixes-len(r.fixes)) - 1 // the headings take one
	tables := comparedPlaces(r.places)
	if len(tables) == 0 || room < fewestRows {
		return nil
	}
	table := tables[0]
	page := &placesOnPage{Title: r.names.Say(table.title, nil)}
	if len(table.Rows) > room {
		page.More = r.names.Say("places.more", shop.Facts{"More": table.More + len(table.Rows) - (room - 1)})
		table.Rows = table.Rows[:room-1]
	}
	for _, p := range table.Rows {
		row := placeOnPage{Name: cmp.Or(p.Name, r.names.Say("places.unnamed", nil)), Problem: topProblem(&p)}
		if p.SalesCents != 0 {
			row.Sales, page.HasSales = wholeMoney(p.SalesCents), true
		}
		if p.Orders > 0 {
			row.Orders, page.HasOrders = words.Number(p.Orders), true
		}
		if p.Stars.Ratings > 0 {
			row.Stars, page.HasStars = withCount(fmt.Sprintf("%.1f", math.Round(10*p.Stars.Mean)/10), p.Stars.Ratings), true
		}
		if p.Labelled > 0 {
			row.Complaints, page.HasLabels = r.complaints(insights.Headline{ToneCount: p.ToneCount}), true
		}
		page.Rows = append(page.Rows, row)
	}
	return page
}

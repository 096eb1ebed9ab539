package export

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/xuri/excelize/v2"

	"tanda/backend/insights"
	"tanda/backend/shop"
)

const (
	summaryColumns = 7  // the charts stand to their right
	chartRows      = 17 // of the default height, with a gap below
)

// summary fills the first sheet from the top down.
type summary struct {
	*book
	sheet     string
	row       int // the last one written
	nextChart int // the row where it goes
	err       error
}

func (b *book) addSummary(overview insights.Overview, filter insights.Filter) error {
	say := b.names.Say
	s := &summary{book: b, sheet: say("export.sheet.summary", nil)}
	s.err = errors.Join(
		b.SetSheetName(b.GetSheetName(0), s.sheet),
		b.SetSheetView(s.sheet, 0, &excelize.ViewOptions{ShowGridLines: new(false)}),
		b.printOnePageWide(s.sheet),
		b.SetColWidth(s.sheet, "A", "A", 30),
		b.SetColWidth(s.sheet, "B", "G", 15),
	)
	s.add(excelize.Cell{StyleID: b.styles.title, Value: say("export.title", shop.Facts{"OnlyReviews": overview.Headline.OnlyReviews()})})
	s.add(b.cell(text, cmp.Or(b.names.filter(filter), say("export.filter.none", nil))))
	s.add(b.cell(text, b.names.provisional(overview.Headline)))
	s.nextChart = s.row + 2
	s.addHeadline(overview.Headline)
	s.addTopics(overview.Topics)
	s.addMonths(overview)
	s.addStars(overview.Stars)
	return s.err
}

func (s *summary) add(cells ...any) {
	s.row++
	for i, cell := range cells {
		if cell, filled := cell.(excelize.Cell); filled {
			at := reference(i+1, s.row)
			s.err = errors.Join(s.err, s.SetCellValue(s.sheet, at, cell.Value), s.SetCellStyle(s.sheet, at, at, cell.StyleID))
		}
	}
}

// addHeadings starts a table, and returns its first row. All columns but the first hold figures.
func (s *summary) addHeadings(first string, others ...string) int {
	cells := []any{excelize.Cell{StyleID: s.styles.heading, Value: s.names.Say(first, nil)}}
	for _, id := range others {
		cells = append(cells, excelize.Cell{StyleID: s.styles.headingOver, Value: s.names.Say(id, nil)})
	}
	s.row++
	s.add(cells...)
	return s.row
}

func (s *summary) addHeadline(h insights.Headline) {
	s.addHeadings("export.sheet.summary", "export.column.total")
	sells := !h.OnlyReviews()
	for _, figure := range []struct {
		name  string
		cell  any
		shown bool
	}{
		{"export.figure.sales", s.money(h.SalesCents), sells},
		{"export.figure.orders", s.cell(tally, h.Orders), sells},
		{"export.figure.ticket", s.money(h.TicketCents), sells},
		{"export.figure.customers", s.cell(tally, h.Customers), sells},
		{"export.figure.returning", s.cell(tally, h.Returning), sells},
		{"export.figure.reviews", s.cell(tally, h.Reviews), h.Reviews > 0},
		{"export.figure.comments", s.cell(tally, h.Comments), true},
		{"export.figure.complaints", s.cell(tally, h.Negative), true},
	} {
		if figure.shown {
			s.add(s.cell(text, s.names.Say(figure.name, nil)), figure.cell)
		}
	}
}

func (s *summary) addTopics(topics []insights.TopicCount) {
	if len(topics) == 0 {
		return
	}
	top := s.addHeadings("export.column.topic", "export.tone.positivo", "export.tone.neutro", "export.tone.negativo",
		"export.column.total", "export.figure.complaint_share")
	for _, t := range topics {
		s.add(s.cell(text, s.names.topics[t.Topic]), s.cell(tally, t.Positive), s.cell(tally, t.Neutral), s.cell(tally, t.Negative),
			s.cell(tally, t.Labelled), s.complaintShare(t.ToneCount))
	}
	s.addChart("export.chart.topics", excelize.ColStacked,
		s.series(top, "B", positiveColour), s.series(top, "C", neutralColour), s.series(top, "D", negativeColour))
}

func (s *summary) addMonths(overview insights.Overview) {
	if len(overview.Months) == 0 {
		return
	}
	if overview.Headline.OnlyReviews() {
		s.addCommentMonths(overview.Months)
		return
	}
	top := s.addHeadings("export.column.month", "export.figure.sales", "export.figure.orders", "export.figure.ticket",
		"export.figure.comments", "export.figure.complaints", "export.figure.complaint_share")
	for _, m := range overview.Months {
		s.add(s.cell(month, m.Month), s.money(m.SalesCents), s.cell(tally, m.Orders), s.money(m.TicketCents),
			s.cell(tally, m.Comments), s.cell(tally, m.Negative), s.complaintShare(m.ToneCount))
	}
	if overview.Choices.HasAmounts {
		s.addChart("export.chart.sales", excelize.Col, s.series(top, "B", accentColour))
	} else {
		s.addChart("export.chart.orders", excelize.Col, s.series(top, "C", accentColour))
	}
}

func (s *summary) addCommentMonths(months []insights.MonthFigures) {
	top := s.addHeadings("export.column.month", "export.figure.comments", "export.figure.complaints", "export.figure.complaint_share")
	for _, m := range months {
		s.add(s.cell(month, m.Month), s.cell(tally, m.Comments), s.cell(tally, m.Negative), s.complaintShare(m.ToneCount))
	}
	s.addChart("export.chart.comments", excelize.Col, s.series(top, "B", accentColour))
}

func (s *summary) money(cents int64) any { return s.cell(amount, units(shop.Some(cents))) }

func (s *summary) complaintShare(count insights.ToneCount) any {
	if count.Labelled == 0 {
		return nil
	}
	return s.cell(share, ratio(count.Negative, count.Labelled))
}

// series is a column of the table that was just written, whose headings are in the row top.
func (s *summary) series(top int, column, colour string) excelize.ChartSeries {
	cells := func(column string) string {
		return fmt.Sprintf("'%s'!$%s$%d:$%[2]s$%[4]d", s.sheet, column, top+1, s.row)
	}
	return excelize.ChartSeries{
		Name: fmt.Sprintf("'%s'!$%s$%d", s.sheet, column, top), Categories: cells("A"), Values: cells(column), Fill: solid(colour),
	}
}

func (s *summary) addChart(title string, shape excelize.ChartType, series ...excelize.ChartSeries) {
	labels := excelize.Font{Color: labelColour}      // the library's own are almost white
	slanted := excelize.Alignment{TextRotation: -45} // or two years of months overlap
	s.err = errors.Join(s.err, s.AddChart(s.sheet, reference(summaryColumns+1, s.nextChart), &excelize.Chart{
		Type: shape, Series: series, VaryColors: new(false), GapWidth: new(uint(60)),
		Title:     excelize.ChartTitle{Paragraph: []excelize.RichTextRun{{Text: s.names.Say(title, nil)}}},
		Format:    excelize.GraphicOptions{OffsetX: 24},
		Dimension: excelize.ChartDimension{Width: 560, Height: 300},
		XAxis:     excelize.ChartAxis{Font: labels, Alignment: slanted, NumFmt: excelize.ChartNumFmt{CustomNumFmt: "mmm yy"}},
		YAxis:     excelize.ChartAxis{Font: labels, MajorGridLines: true, NumFmt: excelize.ChartNumFmt{CustomNumFmt: "#,##0"}},
	}))
	s.nextChart += chartRows
}

package export

import (
	_ "embed" // the page and its style
	"fmt"
	"html/template"
	"io"
	"math"
	"time"

	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/words"
)

var (
	//go:embed report_page.html
	pageSource string
	//go:embed report_page.css
	pageStyle string

	pageTemplate = template.Must(template.New("report").Funcs(template.FuncMap{
		"style":   func() template.CSS { return template.CSS(pageStyle) },
		"number":  words.Number,
		"percent": percent,
	}).Parse(pageSource))
)

// page is a Report in words, and in lengths from 0 to 100.
type page struct {
	Language                    words.Language
	Title, Period, Filter       string
	Partial, Provisional, Basis string
	Labelled                    bool
	Actions                     []action
	AlsoNamed                   string
	Stars                       *starSummary
	Fixes                       []Fix
	Figures                     []figure
	Findings                    []insights.Finding
	Topics                      []topicBar
	MoreTopics                  string
	Strengths                   []strength
	Suggestions                 []insights.Repeated
	Trends                      []trend
	Products                    []product
	Places                      *placesOnPage
}

type strength struct {
	Name, Quote string
}

// figure is a headline number beside that of the period before.
type figure struct {
	Name, Value, Change, Before string
}

type product struct {
	Name, Sales string
	Orders      int
}

// Say gives the template its fixed words.
func (p page) Say(id string) string { return p.Language.Say(id, nil) }

// Write writes the report as one HTML page that needs no other file, and prints on one sheet.
func (r *Report) Write(w io.Writer) error {
	n, now := r.names, r.current
	p := page{
		Language: n.Language,
		Title:    n.Say("report."+string(r.Unit())+".title", nil), Period: n.period(r.period),
		Filter: n.filter(r.filter), Partial: r.partial(), Provisional: n.provisional(now.Headline),
		Basis: n.Say("report.basis", shop.Facts{
			"Date": n.day(r.made.Format(time.DateOnly)), "Comments": now.Headline.Comments, "Labelled": now.Headline.Labelled,
			"OnlyReviews": now.Headline.OnlyReviews(),
		}),
		Labelled: now.Headline.Labelled > 0,
		Actions:  r.actions(), AlsoNamed: r.alsoNamed(),
		Stars: r.starSummary(), Figures: r.figures(), Findings: r.findings(), Topics: r.topicBars(), Trends: r.trends(),
		Strengths: r.strengths(), Suggestions: first(maxSuggestions, now.Suggestions),
	}
	p.Places = r.placeTable(len(p.Actions))
	for _, fix := range r.fixes {
		fix.Date = n.day(fix.Date)
		p.Fixes = append(p.Fixes, fix)
	}
	if more := len(now.Topics) - maxTopics; more > 0 {
		p.MoreTopics = n.Say("report.more_topics", shop.Facts{"Count": more})
	}
	for _, group := range first(maxProducts, now.Products) {
		if group.Orders == 0 {
			continue
		}
		best := product{Name: group.Name, Orders: group.Orders}
		if now.Choices.HasAmounts {
			best.Sales = words.Money(group.SalesCents)
		}
		p.Products = append(p.Products, best)
	}
	return pageTemplate.Execute(w, p)
}

// partial says that the orders stop before the period does, if they do.
func (r *Report) partial() string {
	if r.lastDay.IsZero() {
		return ""
	}
	return r.names.Say("report."+string(r.Unit())+".partial", shop.Facts{"Date": r.names.day(r.lastDay.Format(time.DateOnly)), "Day": r.lastDay.Day()})
}

func (r *Report) strengths() []strength {
	var strengths []strength
	for _, praised := range first(maxStrengths, r.current.Strengths) {
		s := strength{Name: withCount(r.names.topics[praised.Topic], praised.Comments)}
		if len(praised.Quotes) > 0 {
			s.Quote = praised.Quotes[0].Text
		}
		strengths = append(strengths, s)
	}
	return strengths
}

// figures leaves out those for which her sheets have no column.
func (r *Report) figures() []figure {
	now, before, has := r.current.Headline, r.previous.Headline, r.current.Choices
	var figures []figure
	add := func(known bool, name, value, former, change string) {
		if !known {
			return
		}
		facts := shop.Facts{"Period": r.names.shortPeriod(r.period.previous()), "Value": former}
		f := figure{r.names.Say(name, nil), value, change, r.names.Say("report.before", facts)}
		if before.Orders+before.Reviews == 0 || former == "" {
			f.Change, f.Before = "", r.names.Say("report.nothing_before", facts)
		} else if r.previousIsIncomplete() {
			f.Change, f.Before = "", r.names.Say("report.incomplete_before", facts)
		}
		figures = append(figures, f)
	}
	sells := !now.OnlyReviews()
	formerSales := func(value string) string {
		if before.Orders == 0 {
			return ""
		}
		return value
	}
	add(sells && has.HasAmounts, "export.figure.sales", wholeMoney(now.SalesCents), formerSales(wholeMoney(before.SalesCents)), growth(now.SalesCents, before.SalesCents))
	add(sells, "export.figure.orders", words.Number(now.Orders), formerSales(words.Number(before.Orders)), growth(now.Orders, before.Orders))
	add(sells && has.HasAmounts, "export.figure.ticket", words.Money(now.TicketCents), formerSales(words.Money(before.TicketCents)), growth(now.TicketCents, before.TicketCents))
	add(sells && has.HasCustomers, "export.figure.returning", words.Number(now.Returning), formerSales(words.Number(before.Returning)), growth(now.Returning, before.Returning))
	add(!sells, "export.figure.reviews", words.Number(now.Reviews), words.Number(before.Reviews), growth(now.Reviews, before.Reviews))
	// Comments are a sample of what customers think, so only a finding may call their difference a change.
	add(now.Labelled > 0, "export.figure.complaints", r.complaints(now), r.complaints(before), "")
	return figures
}

func (r *Report) complaints(h insights.Headline) string {
	if h.Labelled == 0 {
		return ""
	}
	return r.names.Say("report.share", shop.Facts{"Part": h.Negative, "Whole": h.Labelled})
}

func growth[T int | int64](now, before T) string {
	change := int(math.Round(100 * ratio(now-before, before)))
	switch {
	case change > 0:
		return "▲ " + words.Number(change) + "%"
	case change < 0:
		return "▼ " + words.Number(-change) + "%"
	}
	return ""
}

func percent(length float64) string { return fmt.Sprintf("%.1f%%", length) }

func wholeMoney(cents int64) string {
	if cents < 0 {
		return "-" + wholeMoney(-cents)
	}
	return "$" + words.Number(int((cents+50)/100))
}

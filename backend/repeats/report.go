package repeats

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"time"

	"tanda/backend/privacy"
	"tanda/backend/shop"
	"tanda/backend/words"
)

const (
	shownLayout  = "2006-01-02 15:04"
	listedOrders = 200
)

// Report is the blameless report of an incident, in Markdown. It names no customer, comment or order
// id, since an id may stand for a phone: rows go by their numbers in the sheet.
type Report struct {
	IncidentAnalysis
	Language words.Language
}

// Write writes the whole report.
func (r Report) Write(w io.Writer) error {
	say := r.Language.Say
	_, err := io.WriteString(w, strings.Join([]string{
		say("incident.title", shop.Facts{"From": r.From, "To": r.To}),
		say("incident.summary", shop.Facts{"Rows": r.Rows, "Real": r.RealOrders, "Extra": r.ExtraRows, "Orders": r.Orders}),
		say("incident.impact", shop.Facts{
			"Rows": r.Rows, "Real": r.RealOrders, "Extra": r.ExtraRows, "Orders": r.Orders, "Customers": r.Customers, "Sales": r.sales(),
		}),
		say("incident.timeline", nil) + r.timeline(),
		r.response(),
		say("incident.to_fill", nil),
		say("incident.rows", nil) + r.rowsToClean(),
	}, "\n\n")+"\n")
	return err
}

func (r Report) sales() string {
	if !r.Overstated.Valid {
		return r.Language.Say("incident.no_amounts", nil)
	}
	return words.Money(r.Overstated.V)
}

func (r Report) timeline() string {
	say := r.Language.Say
	type entry struct{ when, what string }
	var entries []entry
	add := func(when, what string) {
		when = strings.TrimSpace(strings.Replace(when, "T", " ", 1))
		if when != "" {
			entries = append(entries, entry{when, what})
		}
	}
	for _, order := range r.Repeated[:min(len(r.Repeated), listedOrders)] {
		if extra := figuresOf([]Order{order}).ExtraRows; extra > 0 {
			add(order.Original.when(), say("incident.arrives", shop.Facts{"Product": escape(order.Original.Product), "Times": extra + 1}))
		}
	}
	first, last := r.bounds()
	add(first.when(), say("incident.first_copy", nil))
	if r.ExtraRows > 1 {
		add(last.when(), say("incident.last_copy", nil))
	}
	add(r.Times.Detected, say("incident.detected", nil))
	add(r.Times.Mitigated, say("incident.mitigated", nil))
	add(r.Times.Resolved, say("incident.resolved", nil))
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.when, b.when) })
	var table strings.Builder
	for _, e := range entries {
		fmt.Fprintf(&table, "\n| %s | %s |", e.when, e.what)
	}
	return table.String()
}

// response gives the time from the first copy to each of hers.
func (r Report) response() string {
	start, timed := r.start()
	since := func(text string) string {
		at, err := time.Parse(timeLayout, text)
		if err != nil || !timed {
			return r.Language.Say("incident.blank", nil)
		}
		minutes := int(at.Sub(start).Minutes())
		if minutes < 60 {
			return fmt.Sprintf("%d min", minutes)
		}
		return fmt.Sprintf("%d h %d min", minutes/60, minutes%60)
	}
	return r.Language.Say("incident.response", shop.Facts{
		"Detect": since(r.Times.Detected), "Mitigate": since(r.Times.Mitigated), "Resolve": since(r.Times.Resolved),
	})
}

func (r Report) rowsToClean() string {
	if len(r.ToClean) == 0 {
		return "\n\n" + r.Language.Say("incident.clean", nil)
	}
	var list strings.Builder
	for _, rows := range r.ToClean {
		fmt.Fprintf(&list, "\n- **%s**: %s", escape(rows.Place), rows.Numbers)
	}
	return "\n" + list.String()
}

var markup = regexp.MustCompile("[\\\\`*_\\[\\]<>|#!~&$:]|\\bwww\\.")

// escape keeps her text on one line, and from being read as Markdown, HTML or a link.
func escape(text string) string {
	return markup.ReplaceAllStringFunc(strings.Join(strings.Fields(privacy.Redact(text)), " "), func(mark string) string {
		return mark[:len(mark)-1] + `\` + mark[len(mark)-1:]
	})
}

package api

import (
	"context"
	"io"
	"time"

	"tanda/backend/insights"
	"tanda/backend/insights/export"
	"tanda/backend/shop"
)

// ExportRequest asks for the lines that match a filter, as a file.
type ExportRequest struct {
	Format export.Format   `json:"format"`
	Filter insights.Filter `json:"filter"`
}

// ReportRequest asks for the printable report of a month, which takes the place of the filter's dates.
type ReportRequest struct {
	Month  string          `json:"month"` // one of export/months; empty for the latest
	Filter insights.Filter `json:"filter"`
}

type exportRoutes struct {
	saver
}

func (e exportRoutes) register(r routes) {
	handleSaving(r, "export/lines", e.saver, inShown(e.folders, e.lines))
	handleSaving(r, "export/report", e.saver, inShown(e.folders, e.report))
	handle(r, "export/months", inShown(e.folders, e.months))
}

func (e exportRoutes) selection(shown *folder, filter insights.Filter) export.Selection {
	return export.Selection{DB: shown.db, Insights: shown.insights, Filter: filter, Language: e.preferences.language()}
}

func (e exportRoutes) lines(ctx context.Context, shown *folder, request ExportRequest) (document, error) {
	selection := e.selection(shown, request.Filter)
	name := selection.Language.Say("export.file", shop.Facts{"Date": shown.db.Now().Format(time.DateOnly)})
	return document{name + "." + string(request.Format), func(w io.Writer) error {
		_, err := selection.Write(ctx, w, request.Format)
		return err
	}}, nil
}

func (e exportRoutes) months(ctx context.Context, shown *folder, filter insights.Filter) ([]string, error) {
	return e.selection(shown, filter).Months(ctx)
}

func (e exportRoutes) report(ctx context.Context, shown *folder, request ReportRequest) (document, error) {
	selection := e.selection(shown, request.Filter)
	report, err := selection.Report(ctx, request.Month)
	if err != nil {
		return document{}, err
	}
	return document{selection.Language.Say("report.file", shop.Facts{"Month": report.Month}), report.Write}, nil
}

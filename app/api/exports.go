package api

import (
	"context"
	"io"
	"time"

	"tanda/backend/fixes"
	"tanda/backend/insights"
	"tanda/backend/insights/export"
	"tanda/backend/shop"
)

// ExportRequest asks for the lines that match a filter, as a file.
type ExportRequest struct {
	Format export.Format   `json:"format"`
	Filter insights.Filter `json:"filter"`
}

// ReportRequest asks for the printable report of a week, a month or a quarter, which takes the place of the filter's dates.
type ReportRequest struct {
	Month   string          `json:"month"`             // one of export/months; empty for the latest
	Quarter string          `json:"quarter,omitempty"` // 2026-Q1, in place of a month
	Week    string          `json:"week,omitempty"`    // 2026-W11 or any of its days, likewise
	Filter  insights.Filter `json:"filter"`
}

type exportRoutes struct {
	saver
}

func (e exportRoutes) register(r routes) {
	handleSaving(r, "export/lines", e.saver, inShown(e.folders, e.lines))
	handleSaving(r, "export/report", e.saver, inShown(e.folders, e.report))
	handle(r, "export/months", inShown(e.folders, e.months))
	handle(r, "export/digest", inShown(e.folders, e.digest))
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

func (e exportRoutes) digest(ctx context.Context, shown *folder, filter insights.Filter) (string, error) {
	selection := e.selection(shown, filter)
	fixed, err := fixes.ForExport(ctx, selection)
	if err != nil {
		return "", err
	}
	return selection.Digest(ctx, fixed)
}

func (e exportRoutes) report(ctx context.Context, shown *folder, request ReportRequest) (document, error) {
	selection := e.selection(shown, request.Filter)
	fixed, err := fixes.ForExport(ctx, selection)
	if err != nil {
		return document{}, err
	}
	report, err := selection.Report(ctx, export.ReportOptions{Month: request.Month, Quarter: request.Quarter, Week: request.Week, Fixes: fixed})
	if err != nil {
		return document{}, err
	}
	return document{selection.Language.Say("report.file", shop.Facts{"Period": report.Period()}), report.Write}, nil
}

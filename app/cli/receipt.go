package cli

import (
	"context"
	"strings"

	"github.com/schollz/progressbar/v3"

	"tanda/backend/importer"
	"tanda/backend/shop"
	"tanda/backend/store"
)

const rejectsShown = 20

// receipt is what import and resume print.
type receipt struct {
	State shop.ImportState `json:"state"`
	shop.Counts
	DryRun      bool              `json:"dry_run"`
	Source      string            `json:"source"`
	Kind        shop.Kind         `json:"kind"`
	Doubts      []printedDoubt    `json:"doubts"`
	LeftOut     []string          `json:"sheets_left_out,omitempty"`
	SumCents    int64             `json:"sum_cents"`
	StatedCents shop.Maybe[int64] `json:"stated_cents"`
	Absent      int               `json:"absent"`
	Rejects     []shop.RowReport  `json:"first_rejected"`
}

func (c *console) printImport(ctx context.Context, db *store.DB, record shop.Import) error {
	rejects, err := db.Imports().Rows(ctx, record.ID, shop.Rejected, 0, rejectsShown)
	if err != nil {
		return err
	}
	return c.printReceipt(record.File, receipt{
		State: record.State, Counts: record.Counts, Source: record.Source, LeftOut: record.SheetsLeftOut,
		SumCents: record.SumCents, StatedCents: record.StatedCents, Absent: record.Absent, Rejects: rejects,
		Kind: record.Kind, Doubts: c.printedDoubts(record.Doubts),
	})
}

func (c *console) printPreview(preview importer.Preview, err error) error {
	doubts := importer.Unworded(preview.Doubts)
	c.warnOf(doubts)
	if err != nil {
		return err
	}
	if preview.Question != nil {
		return preview.Question.Err
	}
	r := receipt{
		State: shop.ImportDone, DryRun: true, Counts: preview.Counts, Source: preview.Source,
		SumCents: preview.SumCents, StatedCents: preview.StatedCents, Absent: preview.Absent, Rejects: []shop.RowReport{},
		Kind: preview.Kind, Doubts: c.printedDoubts(doubts),
	}
	for _, sheet := range preview.Sheets {
		if !sheet.Taken {
			r.LeftOut = append(r.LeftOut, sheet.Name)
		}
	}
	for _, row := range preview.Listed {
		if row.Outcome == shop.Rejected && len(r.Rejects) < rejectsShown {
			r.Rejects = append(r.Rejects, row)
		}
	}
	return c.printReceipt(preview.File, r)
}

func (c *console) printReceipt(file string, r receipt) error {
	facts := shop.Facts{"File": file, "Receipt": r, "Count": r.Absent}
	lines := []string{c.lang.Say(r.headline(), facts), c.lang.Say("receipt.counts", facts)}
	if r.StatedCents.Valid {
		lines = append(lines, c.lang.Say("receipt.sums", facts))
	}
	if len(r.LeftOut) > 0 {
		lines = append(lines, c.lang.Say("receipt.left_out", shop.Facts{"Sheets": strings.Join(r.LeftOut, ", ")}))
	}
	if r.Absent > 0 {
		lines = append(lines, c.lang.Say("receipt.absent", facts))
	}
	for _, row := range r.Rejects {
		reason := c.lang.Say("reason."+string(row.Reason), shop.Facts{"Cell": row.Cell})
		lines = append(lines, c.lang.Say("receipt.reject", shop.Facts{"Sheet": row.Sheet, "Row": row.Row, "Reason": reason}))
	}
	return c.print(r, lines...)
}

func (r receipt) headline() string {
	switch {
	case r.DryRun:
		return "receipt.dry_run"
	case r.State == shop.ImportPaused:
		return "receipt.paused"
	case r.Added+r.Updated+r.Unchanged == 0:
		return "receipt.nothing_stored"
	}
	return "receipt.done"
}

// progressBar returns what draws an import's progress, or nil where there is no terminal.
func (c *console) progressBar() func(shop.Import) {
	if !isTerminal(c.stderr) {
		return nil
	}
	var bar *progressbar.ProgressBar
	return func(record shop.Import) {
		if bar == nil {
			bar = progressbar.NewOptions(max(record.FileRows, 1), progressbar.OptionSetWriter(c.stderr),
				progressbar.OptionSetDescription(printable(record.File)), progressbar.OptionShowCount(), progressbar.OptionClearOnFinish())
		}
		_ = bar.Set(record.Rows) // a bar that cannot be drawn stops no import
	}
}

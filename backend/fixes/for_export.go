package fixes

import (
	"context"

	"tanda/backend/insights/export"
)

// ForExport returns all the fixes of the selection's shop, as its report and its digest take them.
func ForExport(ctx context.Context, selection export.Selection) ([]export.Fix, error) {
	outcomes, err := List(ctx, selection.DB, selection.Insights, selection.Language)
	var fixes []export.Fix
	for _, o := range outcomes {
		fixes = append(fixes, export.Fix{
			Problem: o.Name, Date: o.Date, Note: o.Note, Verdict: o.Title, Sentence: o.Sentence,
			Better: o.Verdict.tentative() == LooksBetter, Worse: o.Verdict.tentative() == LooksWorse,
		})
	}
	return fixes, err
}

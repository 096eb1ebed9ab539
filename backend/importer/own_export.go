package importer

import (
	"context"
	"slices"

	"tanda/backend/columns"
	"tanda/backend/importer/input"
	"tanda/backend/shop"
)

// exportHeadings are, in each language, the columns that Tanda adds to the orders that it exports.
// Her exports outlive a release, so a heading that has been released stays here even if exports drop it.
var exportHeadings = [][]string{
	{"Tema", "Tono", "Clasificado por", "Seudónimo", "Origen"},
	{"Topic", "Tone", "Labelled by", "Pseudonym", "Source"},
}

// isOwnExport allows for one of those columns having been deleted or renamed.
func isOwnExport(table columns.Table) bool {
	return slices.ContainsFunc(exportHeadings, func(headings []string) bool {
		missing := slices.DeleteFunc(slices.Clone(headings), func(heading string) bool { return slices.Contains(table.Headers, heading) })
		return len(missing) <= 1
	})
}

// refuseOwnExport keeps Tanda's exports from doubling the stored orders. An export mixes sources and has no phones,
// so its rows cannot be matched to them. It may fill an empty Tanda, and that same file may then come again.
func (im *Importer) refuseOwnExport(ctx context.Context, snapshot input.Snapshot, tables []columns.Table) error {
	if !slices.ContainsFunc(tables, isOwnExport) {
		return nil
	}
	hasLines, _, err := im.db.Holds(ctx)
	if err != nil || !hasLines {
		return err
	}
	imports, err := im.db.Imports().All(ctx)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(imports, func(i shop.Import) bool { return i.Hash == snapshot.Version() && i.State != shop.ImportUndone }) {
		return nil
	}
	return shop.Fail(shop.UnsupportedFile, "export.imported_back", shop.Facts{"File": snapshot.Origin().Name})
}

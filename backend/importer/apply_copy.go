package importer

import (
	"context"

	"tanda/backend/importer/parse"
)

// ApplyCopy makes a copy that differs the row that counts, and the row that counted a copy. As in an
// import, the columns that its file lacked leave the stored values alone.
func (im *Importer) ApplyCopy(ctx context.Context, importID int64, position int) error {
	stored, err := im.db.Repeats().ReadingOf(ctx, importID)
	if err != nil {
		return err
	}
	reading, err := parse.DecodeReading(stored)
	if err != nil {
		return err
	}
	fields := parse.SetOf(reading.Fields())
	fields.ID = false // the two may differ in their leading zeros
	return im.db.Repeats().ApplyCopy(ctx, importID, position, fields.Overlay)
}

package importer

import (
	"context"
	"encoding/json"
)

// ApplyCopy makes a copy that differs the row that counts, and the row that counted a copy. As in an
// import, the columns that its file lacked leave the stored values alone.
func (im *Importer) ApplyCopy(ctx context.Context, importID int64, position int) error {
	stored, err := im.db.Repeats().ReadingOf(ctx, importID)
	if err != nil {
		return err
	}
	var r reading
	if err := json.Unmarshal(stored, &r); err != nil {
		return err
	}
	fields := setOfList(r.fields())
	fields.id = false // the two may differ in their leading zeros
	return im.db.Repeats().ApplyCopy(ctx, importID, position, fields.overlay)
}

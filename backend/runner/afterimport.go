package runner

import (
	"context"

	"tanda/backend/repeats"
	"tanda/backend/store"
)

// AfterImport is what follows an import, from the command line, the window or a tick. It catches up
// on imports that a kill kept it from, and costs next to nothing when there is none.
func AfterImport(ctx context.Context, db *store.DB) error {
	return repeats.Detect(ctx, db)
}

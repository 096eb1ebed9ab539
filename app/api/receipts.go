package api

import (
	"context"

	"tanda/backend/shop"
)

// RowsRequest asks for the rows behind a number of the receipt.
type RowsRequest struct {
	ImportID
	Page
	Outcome shop.Outcome `json:"outcome"`
}

// AbsentRequest asks for the stored rows with no id that an import's file no longer holds.
type AbsentRequest struct {
	ImportID
	Page
}

// AbsentDecision removes or keeps all of those rows.
type AbsentDecision struct {
	ImportID
	Remove bool `json:"remove"`
}

// receiptRoutes open the numbers of a finished import.
type receiptRoutes struct {
	folders *folders
}

func (s receiptRoutes) register(r routes) {
	handle(r, "import/rows", inShown(s.folders, s.rows))
	handle(r, "import/absent", inShown(s.folders, s.absent))
	handle(r, "import/decide-absent", inShown(s.folders, s.decideAbsent))
}

func (receiptRoutes) rows(ctx context.Context, shown *folder, request RowsRequest) ([]shop.RowReport, error) {
	offset, limit := request.bounded()
	return shown.db.Imports().Rows(ctx, request.Import, request.Outcome, offset, limit)
}

func (receiptRoutes) absent(ctx context.Context, shown *folder, request AbsentRequest) ([]shop.Values, error) {
	offset, limit := request.bounded()
	return shown.db.Imports().Absent(ctx, request.Import, offset, limit)
}

func (receiptRoutes) decideAbsent(ctx context.Context, shown *folder, request AbsentDecision) (shop.Import, error) {
	if err := shown.db.Imports().DecideAbsent(ctx, request.Import, request.Remove); err != nil {
		return shop.Import{}, err
	}
	return shown.db.Imports().Get(ctx, request.Import)
}

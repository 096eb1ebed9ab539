package api

import (
	"context"

	"tanda/backend/problems"
	"tanda/backend/shop"
)

// LineID names a stored line.
type LineID struct {
	Line int64 `json:"line"`
}

// CorrectionUndo takes back one change to her labels, when it is sent to corrections/undo.
type CorrectionUndo struct {
	Displaced []shop.FormerLabel `json:"displaced"`
}

type correctionRoutes struct {
	folders *folders
}

func (c correctionRoutes) register(r routes) {
	handle(r, "corrections/correct", inShown(c.folders, c.correct))
	handle(r, "corrections/mentions", inShown(c.folders, c.correctMentions))
	handle(r, "corrections/withdraw", inShown(c.folders, c.withdraw))
	handle(r, "corrections/undo", inShown(c.folders, c.undo))
	handle(r, "corrections/agreement", inShown(c.folders, c.agreement))
}

func (correctionRoutes) correct(ctx context.Context, shown *folder, correction shop.Correction) (CorrectionUndo, error) {
	displaced, err := shown.db.Corrections().Correct(ctx, correction)
	return CorrectionUndo{displaced}, err
}

func (correctionRoutes) correctMentions(ctx context.Context, shown *folder, correction shop.MentionsCorrection) (CorrectionUndo, error) {
	displaced, err := problems.CorrectMentions(ctx, shown.db, correction)
	return CorrectionUndo{displaced}, err
}

func (correctionRoutes) withdraw(ctx context.Context, shown *folder, request LineID) (CorrectionUndo, error) {
	displaced, err := shown.db.Corrections().Withdraw(ctx, request.Line)
	return CorrectionUndo{displaced}, err
}

func (correctionRoutes) undo(ctx context.Context, shown *folder, request CorrectionUndo) (None, error) {
	return None{}, shown.db.Corrections().Restore(ctx, request.Displaced)
}

func (correctionRoutes) agreement(ctx context.Context, shown *folder, _ None) (shop.Agreement, error) {
	return shown.insights.Agreement(ctx)
}

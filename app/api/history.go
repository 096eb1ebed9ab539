package api

import (
	"context"

	"tanda/backend/runner"
	"tanda/backend/shop"
)

// History is all that has happened to the data.
type History struct {
	Imports  []shop.Import `json:"imports"`
	Batches  []shop.Batch  `json:"batches"`
	Alerts   []SaidAlert   `json:"alerts"`
	Events   []shop.Event  `json:"events"`
	Undoable int64         `json:"undoable"` // the import that undo would take back, or 0
}

// SaidAlert is an alert in her language.
type SaidAlert struct {
	shop.Alert
	Text    string `json:"text"`
	Problem string `json:"problem,omitempty"` // the key of the one that an urgent alert leads to
	Sheet   bool   `json:"sheet,omitzero"`    // it is about a connected sheet
}

// AlertID names an alert.
type AlertID struct {
	Alert int64 `json:"alert"`
}

// OpenAlerts counts the alerts that ask for attention.
type OpenAlerts struct {
	Count int `json:"count"`
}

type historyRoutes struct {
	folders     *folders
	preferences *preferences
}

func (h historyRoutes) register(r routes) {
	handle(r, "history/list", inShown(h.folders, h.list))
	handle(r, "history/next-undo", inShown(h.folders, h.nextUndo))
	handle(r, "history/undo", inShown(h.folders, h.undo))
	handle(r, "alerts/open", inShown(h.folders, h.open))
	handle(r, "alerts/dismiss", inShown(h.folders, h.dismiss))
}

func (h historyRoutes) list(ctx context.Context, shown *folder, _ None) (history History, err error) {
	// She may have just corrected or undone an urgent comment. After a failure the background work tries again.
	_ = runner.UpdateUrgentAlerts(ctx, shown.db, shown.insights)
	history.Imports, err = shown.db.Imports().All(ctx)
	if err != nil {
		return history, err
	}
	history.Batches, err = shown.db.Batches().All(ctx)
	if err != nil {
		return history, err
	}
	history.Events, err = shown.db.Events().All(ctx)
	if err != nil {
		return history, err
	}
	history.Undoable, err = shown.db.Imports().Undoable(ctx)
	if err != nil {
		return history, err
	}
	alerts, err := shown.db.Alerts().All(ctx)
	history.Alerts = make([]SaidAlert, len(alerts))
	for i, alert := range alerts {
		problem, _ := alert.Facts["Problem"].(string)
		history.Alerts[i] = SaidAlert{alert, h.preferences.language().Say(alert.Message, alert.Facts), problem, runner.IsAboutSheet(alert)}
	}
	return history, err
}

func (historyRoutes) nextUndo(ctx context.Context, shown *folder, _ None) (shop.Undo, error) {
	return shown.db.Imports().NextUndo(ctx)
}

func (historyRoutes) undo(ctx context.Context, shown *folder, request ImportID) (shop.Undo, error) {
	return shown.db.Imports().Undo(ctx, request.Import)
}

func (historyRoutes) open(ctx context.Context, shown *folder, _ None) (OpenAlerts, error) {
	open, err := shown.db.Alerts().Open(ctx)
	return OpenAlerts{len(open)}, err
}

func (h historyRoutes) dismiss(ctx context.Context, shown *folder, request AlertID) (OpenAlerts, error) {
	if err := shown.db.Alerts().Dismiss(ctx, request.Alert); err != nil {
		return OpenAlerts{}, err
	}
	return h.open(ctx, shown, None{})
}

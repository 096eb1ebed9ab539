package api

import (
	"context"
	"time"

	"tanda/backend/runner"
	"tanda/backend/shop"
)

// SheetID names a connected Google Sheet.
type SheetID struct {
	ID int64 `json:"id"`
}

// ConnectedSheet is a Google Sheet that is refreshed by itself. Its link is a secret, and never returns to the page.
type ConnectedSheet struct {
	SheetID
	Name     string     `json:"name"`
	Private  bool       `json:"private"` // it is read through a service account
	Often    bool       `json:"often"`   // it is checked every five minutes, and not hourly
	SyncedAt *time.Time `json:"synced_at"`
	Held     bool       `json:"held"` // its changes wait for her
	Why      *Failure   `json:"why"`  // it is held, or its last refresh failed
}

// ConnectedSheets lists them, oldest first.
type ConnectedSheets struct {
	Sheets []ConnectedSheet `json:"sheets"`
}

// SheetInterval chooses how often a sheet is checked.
type SheetInterval struct {
	SheetID
	Often bool `json:"often"`
}

// sheetRoutes work on the shown folder, so that the sample shows none of her sheets.
type sheetRoutes struct {
	folders     *folders
	preferences *preferences
}

func (s sheetRoutes) register(r routes) {
	handle(r, "sheets/list", inShown(s.folders, s.list))
	handle(r, "sheets/refresh", inShown(s.folders, s.refresh))
	handle(r, "sheets/interval", inShown(s.folders, s.setInterval))
	handle(r, "sheets/disconnect", inShown(s.folders, s.disconnect))
}

func (s sheetRoutes) list(ctx context.Context, shown *folder, _ None) (ConnectedSheets, error) {
	connections, err := runner.Connections(ctx, shown.db)
	var listed ConnectedSheets
	for _, c := range connections {
		sheet := ConnectedSheet{
			SheetID: SheetID{c.ID}, Name: c.Name, Private: c.KeyFile != "", Often: c.EveryMinutes == shop.EveryFiveMinutes,
			SyncedAt: c.SyncedAt, Held: c.State == shop.SyncHeld,
		}
		if c.Why != nil {
			sheet.Why = explain(c.Why, s.preferences.language())
		}
		listed.Sheets = append(listed.Sheets, sheet)
	}
	return listed, err
}

// refresh answers when every sheet has been tried. A sheet's failure is in the list, and is not the call's.
func (s sheetRoutes) refresh(ctx context.Context, shown *folder, _ None) (ConnectedSheets, error) {
	defer s.folders.wake() // to announce its alerts, and send its comments if sending is automatic
	if _, err := shown.imports.Sync(ctx); err != nil {
		return ConnectedSheets{}, err
	}
	return s.list(ctx, shown, None{})
}

func (s sheetRoutes) setInterval(ctx context.Context, shown *folder, request SheetInterval) (ConnectedSheets, error) {
	minutes := shop.Hourly
	if request.Often {
		minutes = shop.EveryFiveMinutes
	}
	if err := runner.SetInterval(ctx, shown.db, request.ID, minutes); err != nil {
		return ConnectedSheets{}, err
	}
	return s.list(ctx, shown, None{})
}

func (s sheetRoutes) disconnect(ctx context.Context, shown *folder, request SheetID) (ConnectedSheets, error) {
	if err := runner.Disconnect(ctx, shown.db, request.ID); err != nil {
		return ConnectedSheets{}, err
	}
	return s.list(ctx, shown, None{})
}

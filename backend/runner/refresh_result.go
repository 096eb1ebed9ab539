package runner

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"tanda/backend/google"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// refreshResult is how one refresh of a sheet ended.
type refreshResult struct {
	state     shop.SyncState
	version   string // if these cells need no more importing
	why       *shop.Error
	transient bool
	wait      time.Duration // that Google asked for
}

// sheetHolds are the failures that wait for her to open the sheet's preview. An empty message keeps the failure's own.
var sheetHolds = map[shop.Code]string{
	shop.AmbiguousDates:   "connection.dates",
	shop.AmbiguousAmounts: "connection.amounts",
	shop.ColumnsNeeded:    "connection.columns",
	shop.IDsReused:        "connection.ids",
	shop.YearNeeded:       "connection.year",
	shop.InDoubt:          "connection.doubt",
	shop.UnknownSource:    "connection.unknown_source",
	shop.RowsMissing:      "",
	shop.UnfinishedImport: "",
}

func afterHerImport(record shop.Import) refreshResult {
	if record.State == shop.ImportPaused {
		return refreshResult{state: shop.SyncHeld, why: shop.Fail(shop.UnfinishedImport, "connection.importing", shop.Facts{"File": record.File})}
	}
	return refreshResult{state: shop.SyncImported, version: record.Hash}
}

func afterRefresh(sheet Sheet, record shop.Import) refreshResult {
	switch {
	case record.ID == 0:
		return refreshResult{state: shop.SyncUnchanged, version: sheet.Version()}
	case record.State == shop.ImportPaused:
		return refreshResult{state: shop.SyncImported}
	}
	return refreshResult{state: shop.SyncImported, version: sheet.Version()}
}

func afterFailure(c store.Connection, failure error) refreshResult {
	why, coded := errors.AsType[*shop.Error](failure)
	if !coded {
		why = shop.Fail(shop.Internal, "tick.keeps_failing", nil)
	}
	if message, held := sheetHolds[why.Code]; held {
		if message != "" { // a question quotes her cells, which are not to be stored
			why = shop.Fail(why.Code, message, shop.Facts{"File": c.Name})
		}
		return refreshResult{state: shop.SyncHeld, why: why}
	}
	transient, wait := google.IsTransient(failure)
	return refreshResult{state: shop.SyncFailed, why: why, transient: transient || isOwnFailure(failure), wait: wait}
}

// isOwnFailure reports whether a failure is this computer's, and says nothing of the sheet.
func isOwnFailure(failure error) bool {
	return slices.Contains([]shop.Code{shop.Internal, shop.DiskFull, shop.CannotWrite, shop.DamagedDatabase}, shop.CodeOf(failure))
}

// recordRefresh stores a result, and brings the sheet's alerts up to date.
func recordRefresh(ctx context.Context, db *store.DB, c store.Connection, result refreshResult) error {
	c.State, c.Version, c.Why, c.Wait = result.state, result.version, result.why, result.wait
	if c.Failures++; !result.transient {
		c.Failures = 0
	}
	if err := db.Connections().RecordRefresh(ctx, c); err != nil {
		return err
	}
	subject := fmt.Sprint(shop.SheetAlertPrefix, c.ID)
	switch {
	case result.version != "":
		return setAlerts(ctx, db, subject+":trouble")
	case result.why == nil, result.why.Code == shop.UnfinishedImport, result.transient && c.Failures < failuresBeforeAlert:
		return nil
	case result.state == shop.SyncHeld:
		return setAlerts(ctx, db, subject+":trouble", newAlert("held", shop.AlertDecision, result.why))
	}
	// What was held still waits, and is not announced again when Google is back.
	return setAlerts(ctx, db, subject+":trouble", keepAlert("held"), newAlert("failed", shop.AlertFile, result.why))
}

// tellOfRejected also catches up on a refresh that was killed, or failed, right after its import's last commit.
func tellOfRejected(ctx context.Context, db *store.DB, c store.Connection, sheet Sheet, record shop.Import) (err error) {
	unrecorded := c.Version != sheet.Version() && (c.Why == nil || isOwnFailure(c.Why))
	if record.ID == 0 && c.LastImport != 0 && unrecorded {
		record, err = db.Imports().Get(ctx, c.LastImport)
	}
	if err != nil || record.State != shop.ImportDone || record.Hash != sheet.Version() {
		return err
	}
	return updateRejectedAlert(ctx, db, c.ID, record)
}

// updateRejectedAlert tells of the rows that a refresh could not read, since nobody saw its receipt.
func updateRejectedAlert(ctx context.Context, db *store.DB, id int64, record shop.Import) error {
	subject := fmt.Sprint(shop.SheetAlertPrefix, id, ":rejected")
	if record.Rejected == 0 {
		return setAlerts(ctx, db, subject)
	}
	return setAlerts(ctx, db, subject, shop.Alert{ // the count is the key, so the same number of bad rows raises no new alert
		Key: fmt.Sprint(record.Rejected), Kind: shop.AlertDecision, Import: record.ID,
		Message: "connection.rejected", Facts: shop.Facts{"File": record.File, "Count": record.Rejected},
	})
}

// IsAboutSheet reports whether an alert is about a connected sheet, and not about a file.
func IsAboutSheet(alert shop.Alert) bool { return strings.HasPrefix(alert.Key, shop.SheetAlertPrefix) }

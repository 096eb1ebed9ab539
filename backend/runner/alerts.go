package runner

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// setAlerts raises the current alerts of a subject, and resolves its others.
// When nothing has changed, nothing is written.
func setAlerts(ctx context.Context, db *store.DB, subject string, current ...shop.Alert) error {
	all, err := db.Alerts().All(ctx)
	if err != nil {
		return err
	}
	prefix, existing := subject+":", map[string]shop.Alert{}
	for _, alert := range all {
		if alert.State != shop.AlertResolved && strings.HasPrefix(alert.Key, prefix) {
			existing[alert.Key] = alert
		}
	}
	for _, alert := range current {
		alert.Key = prefix + alert.Key
		was := existing[alert.Key]
		delete(existing, alert.Key)
		if alert.Message == "" || alert.Message == was.Message && fmt.Sprint(alert.Facts) == fmt.Sprint(was.Facts) {
			continue
		}
		if _, err := db.Alerts().Raise(ctx, alert); err != nil {
			return err
		}
	}
	for key := range existing {
		if err := db.Alerts().Resolve(ctx, key); err != nil {
			return err
		}
	}
	return nil
}

func newAlert(key string, kind shop.AlertKind, cause *shop.Error) shop.Alert {
	return shop.Alert{Key: key, Kind: kind, Message: cause.Message, Facts: cause.Facts}
}

// keepAlert tells setAlerts to leave an alert as it is, whether raised or not.
func keepAlert(key string) shop.Alert { return shop.Alert{Key: key} }

// updateFolderAlerts brings the alerts about the watched folder and its files up to date.
func updateFolderAlerts(ctx context.Context, db *store.DB) error {
	scan, err := scanFolder(ctx, db)
	if err != nil {
		return err
	}
	if scan.missing { // its files' alerts stay, or they would all be new when its disk is back
		return setAlerts(ctx, db, "watched-folder", newAlert("missing", shop.AlertFolder, scan.watching().WhyMissing()))
	}
	if err := setAlerts(ctx, db, "watched-folder"); err != nil {
		return err
	}
	alerts, err := scan.unseenReceipts(ctx, db)
	if err != nil {
		return err
	}
	for _, held := range scan.held() {
		alerts = append(alerts, newAlert(held.ID, holdReasons[held.Code].kind, held.Why()))
	}
	for _, each := range scan.files {
		if each.handled() {
			continue
		}
		retryState, err := db.RetryStates().Of(ctx, each.Fingerprint)
		if err != nil {
			return err
		}
		alert := keepAlert(each.id) // a file that is saved again keeps its alert until it has been read
		if retryState.Failures >= failuresBeforeAlert {
			alert = newAlert(each.id, shop.AlertFile, shop.Fail(shop.FileMissing, "watch.unreadable", shop.Facts{"File": each.name()}))
		}
		alerts = append(alerts, alert)
	}
	return setAlerts(ctx, db, "watched-file", alerts...)
}

// unseenReceipts returns alerts for the rejected and absent rows of the folder's imports, since nobody saw their receipts.
func (f *folder) unseenReceipts(ctx context.Context, db *store.DB) (alerts []shop.Alert, _ error) {
	imports, err := db.Imports().All(ctx)
	reported := map[string]bool{} // only the newest import of each content is reported
	for _, record := range imports {
		at := slices.IndexFunc(f.files, func(each file) bool { return cmp.Or(each.Hash, each.last.Hash) == record.Hash })
		if at < 0 || reported[record.Hash] || record.State != shop.ImportDone {
			continue
		}
		reported[record.Hash] = true
		add := func(key, message string, rows int) {
			alerts = append(alerts, shop.Alert{
				Key: key, Kind: shop.AlertDecision, Import: record.ID,
				Message: message, Facts: shop.Facts{"File": record.File, "Count": rows},
			})
		}
		if record.Absent > 0 {
			add(strconv.FormatInt(record.ID, 10), "watch.absent", record.Absent)
		}
		if record.Rejected > 0 { // the count is in the key, so the same number of bad rows raises no new alert
			add(fmt.Sprintf("%s:rejected:%d", f.files[at].id, record.Rejected), "watch.rejected", record.Rejected)
		}
	}
	return alerts, err
}

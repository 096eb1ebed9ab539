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

// setAlerts makes the current alerts the only ones on a subject: the others have lost their cause.
// When nothing has changed, nothing is written.
func setAlerts(ctx context.Context, db *store.DB, subject string, current ...shop.Alert) error {
	all, err := db.Alerts().All(ctx)
	if err != nil {
		return err
	}
	prefix, standing := subject+":", map[string]shop.Alert{}
	for _, alert := range all {
		if alert.State != shop.AlertResolved && strings.HasPrefix(alert.Key, prefix) {
			standing[alert.Key] = alert
		}
	}
	for _, alert := range current {
		alert.Key = prefix + alert.Key
		was := standing[alert.Key]
		delete(standing, alert.Key)
		if alert.Message == "" || alert.Message == was.Message && fmt.Sprint(alert.Facts) == fmt.Sprint(was.Facts) {
			continue
		}
		if _, err := db.Alerts().Raise(ctx, alert); err != nil {
			return err
		}
	}
	for key := range standing {
		if err := db.Alerts().Resolve(ctx, key); err != nil {
			return err
		}
	}
	return nil
}

func alertOf(key string, kind shop.AlertKind, cause *shop.Error) shop.Alert {
	return shop.Alert{Key: key, Kind: kind, Message: cause.Message, Facts: cause.Facts}
}

// unchanged tells setAlerts to leave an alert as it stands, whether raised or not.
func unchanged(key string) shop.Alert { return shop.Alert{Key: key} }

// alertAboutFolder brings the alerts about the watched folder and its files up to date.
func alertAboutFolder(ctx context.Context, db *store.DB) error {
	seen, err := look(ctx, db)
	if err != nil {
		return err
	}
	if seen.missing { // its files' alerts stay, or they would all be new when its disk is back
		return setAlerts(ctx, db, "watched-folder", alertOf("missing", shop.AlertFolder, seen.watching().WhyMissing()))
	}
	if err := setAlerts(ctx, db, "watched-folder"); err != nil {
		return err
	}
	alerts, err := seen.unseenReceipts(ctx, db)
	if err != nil {
		return err
	}
	for _, held := range seen.held() {
		alerts = append(alerts, alertOf(held.ID, holds[held.Code].kind, held.Why()))
	}
	for _, each := range seen.files {
		if each.settled() {
			continue
		}
		setback, err := db.RetryStates().Of(ctx, each.Fingerprint)
		if err != nil {
			return err
		}
		alert := unchanged(each.id) // a file that is saved again keeps its alert until it has been read
		if setback.Failures >= failuresBeforeAlert {
			alert = alertOf(each.id, shop.AlertFile, shop.Fail(shop.FileMissing, "watch.unreadable", shop.Facts{"File": each.name()}))
		}
		alerts = append(alerts, alert)
	}
	return setAlerts(ctx, db, "watched-file", alerts...)
}

// unseenReceipts are the rejected and the absent rows of the folder's imports, on receipts that nobody saw.
func (f *folder) unseenReceipts(ctx context.Context, db *store.DB) (alerts []shop.Alert, _ error) {
	imports, err := db.Imports().All(ctx)
	told := map[string]bool{} // of the imports of one content, the newest stands for all
	for _, record := range imports {
		at := slices.IndexFunc(f.files, func(each file) bool { return cmp.Or(each.Hash, each.last.Hash) == record.Hash })
		if at < 0 || told[record.Hash] || record.State != shop.ImportDone {
			continue
		}
		told[record.Hash] = true
		tell := func(key, message string, rows int) {
			alerts = append(alerts, shop.Alert{
				Key: key, Kind: shop.AlertDecision, Import: record.ID,
				Message: message, Facts: shop.Facts{"File": record.File, "Count": rows},
			})
		}
		if record.Absent > 0 {
			tell(strconv.FormatInt(record.ID, 10), "watch.absent", record.Absent)
		}
		if record.Rejected > 0 { // a file that is saved daily with as many bad rows is no news
			tell(fmt.Sprintf("%s:rejected:%d", f.files[at].id, record.Rejected), "watch.rejected", record.Rejected)
		}
	}
	return alerts, err
}

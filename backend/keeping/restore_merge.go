package keeping

import (
	"context"
	"database/sql"
	_ "embed"
	"errors"
	"slices"

	"tanda/backend/problems"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// restoreMerge prepares a staged backup to replace the present data. It copies into the backup what must not
// go back in time: erasures, what was paid for, the history of backups, and this computer's settings.
// It writes only to the backup.
type restoreMerge struct {
	backup, present store.File
	presentPath     string
	key             string // the backup's
	sameKey         bool
	recheckErasures bool
	event           shop.Event // the restore itself, for the history
}

func (s *stagedBackup) newMerge(db *store.DB, event shop.Event) *restoreMerge {
	key := s.files.KeyText()
	return &restoreMerge{
		backup:      openFile(db, s.files.Database(), "foreign_keys(1)"),
		present:     openFile(db, s.home.Database()),
		presentPath: s.home.Database(),
		key:         key,
		sameKey:     key == s.home.KeyText(),
		event:       event,
	}
}

func (m *restoreMerge) close() { _, _ = m.backup.Close(), m.present.Close() }

// keepSteps are the steps that read the present data. Erasures come before payments,
// since erasing drops the texts that no row has.
func (m *restoreMerge) keepSteps() []func(context.Context) error {
	return []func(context.Context) error{m.keepErasures, m.keepPayments, m.keepEvents, m.keepConnections, m.keepMachineSettings, m.keepFormerKeys}
}

// execWithPresent runs one transaction on the backup, with the present data attached as the schema "present".
func (m *restoreMerge) execWithPresent(ctx context.Context, statements string, args ...any) error {
	err := m.backup.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, "ATTACH ? AS present", m.presentPath); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, statements, args...)
		return err
	})
	_, detachErr := m.backup.Conn.ExecContext(context.WithoutCancel(ctx), "DETACH present")
	if err != nil {
		return err
	}
	return detachErr
}

func (m *restoreMerge) keepErasures(ctx context.Context) error {
	newer, err := m.erasedOnlyIn(ctx, m.present, m.backup)
	if err != nil {
		return err
	}
	m.recheckErasures = len(newer.Customers) > 0 && !m.sameKey
	if err := erase(ctx, m.backup.DB, newer); err != nil {
		return err
	}
	// The backup's own erasures make a sweep due, to reach the safety copy of the present data.
	// Under another key they would match nobody there.
	return m.execWithPresent(ctx, `
		UPDATE main.erasures SET swept = NOT :same_key;
		INSERT OR REPLACE INTO main.erasures SELECT customer, erased_at, swept OR NOT :same_key FROM present.erasures;
		INSERT OR IGNORE INTO main.erased_traces SELECT trace FROM present.erased_traces`, sql.Named("same_key", m.sameKey))
}

// erasedOnlyIn returns the customers erased in one database and not in the other, with the pseudonyms that the other uses.
func (m *restoreMerge) erasedOnlyIn(ctx context.Context, one, other store.File) (shop.Erased, error) {
	erased, err := one.Erasures().All(ctx)
	known, otherErr := other.Erasures().All(ctx)
	if err := errors.Join(err, otherErr); err != nil {
		return shop.Erased{}, err
	}
	erased.Customers = slices.DeleteFunc(erased.Customers, func(c string) bool { return slices.Contains(known.Customers, c) })
	if m.sameKey || len(erased.Customers) == 0 {
		return erased, nil
	}
	// Under another key, a customer counts as erased if most of their rows match an erased trace.
	traces, margins := store.SetOf(erased.Traces), map[string]int{}
	err = store.EachSheetRow(ctx, other.Conn, func(row store.SheetRow) {
		if traces[row.Trace()] {
			margins[row.Customer]++
		} else if row.Trace() != 0 {
			margins[row.Customer]--
		}
	}, "customer <> ''")
	for customer, margin := range margins {
		if margin > 0 {
			erased.Customers = append(erased.Customers, customer)
		}
	}
	return erased, store.Explain(other.Folder(), err)
}

// mergePaymentsSQL merges each of store.PaidTables.
//
//go:embed restore_payments.sql
var mergePaymentsSQL string

// keepPayments brings over every batch and paid label, but no text of a customer whom the backup had erased.
func (m *restoreMerge) keepPayments(ctx context.Context) error {
	erased, err := m.erasedOnlyIn(ctx, m.backup, m.present)
	if err != nil {
		return err
	}
	erasedTexts := map[int64]bool{}
	if len(erased.Customers) > 0 {
		found, err := findCustomerRows(ctx, m.present.Conn, erased)
		if err != nil {
			return store.Explain(m.present.Folder(), err)
		}
		for _, row := range found.rows {
			erasedTexts[row.TextID] = true
		}
	}
	var builtIn []string // her changes to these go back in time, like her other settings
	for _, problem := range problems.BuiltIn() {
		builtIn = append(builtIn, problem.Key)
	}
	return m.execWithPresent(ctx, mergePaymentsSQL,
		sql.Named("erased_texts", sqlList(erasedTexts)), sql.Named("built_in_problems", store.List(builtIn)))
}

func (m *restoreMerge) keepEvents(ctx context.Context) error {
	return m.execWithPresent(ctx, `INSERT OR IGNORE INTO main.events (nonce, kind, happened_at, orders, backup_made_at)
		SELECT nonce, kind, happened_at, orders, backup_made_at FROM present.events ORDER BY id`)
}

// machineSettings describe this computer rather than her shop.
const machineSettings = "('last_tick', 'last_scheduled_tick', 'schedule_offered', 'preferences')"

func (m *restoreMerge) dropMachineSettings(ctx context.Context) error {
	return exec(ctx, m.backup, "DELETE FROM settings WHERE name IN "+machineSettings)
}

func (m *restoreMerge) keepMachineSettings(ctx context.Context) error {
	if err := m.dropMachineSettings(ctx); err != nil {
		return err
	}
	return m.execWithPresent(ctx, "INSERT INTO main.settings SELECT * FROM present.settings WHERE name IN "+machineSettings)
}

// finish records the restore, puts the key inside the database, and switches off all that runs unattended.
// A consent in the backup may since have been used or withdrawn, and a watched folder would import again
// the files whose data she is replacing.
func (m *restoreMerge) finish(ctx context.Context) error {
	if err := m.backup.Events().Record(ctx, m.event); err != nil {
		return err
	}
	if err := m.prepareDeliveries(ctx); err != nil {
		return err
	}
	return exec(ctx, m.backup, holdConnectionsSQL+`
		UPDATE settings SET value = json_set(value, '$.auto_send', json('false')) WHERE name = 'limits';
		DELETE FROM consents;
		UPDATE jobs SET halt = NULL, halted_at = NULL;
		DELETE FROM settings WHERE name = 'watched_folder';
		DELETE FROM setbacks;
		UPDATE alerts SET announced = 1;
		UPDATE revisions SET token = random(); `+store.CarryKeySQL, m.key)
}

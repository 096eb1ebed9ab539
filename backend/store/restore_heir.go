package store

import (
	"context"
	"database/sql"
	_ "embed"
	"errors"
	"slices"

	"tanda/backend/shop"
)

// heir is a draft that is about to replace the present data. It first takes from that data what must not
// go back in time: erasures, what was paid for, the record of backups, and this computer's settings.
// Each step is one transaction on the draft alone.
type heir struct {
	draft, present  *DB
	key             string // the draft's
	sameKey         bool
	recheckErasures bool
	event           shop.Event // the replacement itself, for the history
}

func (d *Draft) heirOf(db *DB, event shop.Event) *heir {
	key := keyIn(d.Path(""))
	return &heir{
		draft: db.alone(d.Path(DatabaseFile), "foreign_keys(1)"), present: db.alone(db.path()),
		key: key, sameKey: key == keyIn(db.folder), event: event,
	}
}

func (h *heir) close() { _, _ = h.draft.Close(), h.present.Close() }

// keepSteps are the steps that read the present data, in their order.
func (h *heir) keepSteps() []func(context.Context) error {
	return []func(context.Context) error{h.keepErasures, h.keepPayments, h.keepEvents, h.keepMachine}
}

// inherit runs statements on the draft that read the present data, as the schema "present".
func (h *heir) inherit(ctx context.Context, statements string, args ...any) error {
	err := h.draft.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, "ATTACH ? AS present", h.present.path()); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, statements, args...)
		return err
	})
	_, detached := h.draft.writer.ExecContext(context.WithoutCancel(ctx), "DETACH present")
	if err != nil {
		return err
	}
	return detached
}

// keepErasures comes before keepPayments, since erasing drops the texts that no row has.
func (h *heir) keepErasures(ctx context.Context) error {
	newer, err := h.erasedOnlyIn(ctx, h.present, h.draft)
	if err != nil {
		return err
	}
	h.recheckErasures = len(newer.Customers) > 0 && !h.sameKey
	if _, err := h.draft.Erasures().Apply(ctx, newer); err != nil {
		return err
	}
	// The backup's own erasures are due in the copy of the present data, if they can be told there.
	return h.inherit(ctx, `
		UPDATE main.erasures SET swept = NOT :same_key;
		INSERT OR REPLACE INTO main.erasures SELECT customer, erased_at, swept OR NOT :same_key FROM present.erasures;
		INSERT OR IGNORE INTO main.erased_traces SELECT trace FROM present.erased_traces`, sql.Named("same_key", h.sameKey))
}

// erasedOnlyIn returns the customers erased in one database and not in the other, as the other knows them.
func (h *heir) erasedOnlyIn(ctx context.Context, one, other *DB) (shop.Erased, error) {
	erased, err := one.Erasures().All(ctx)
	known, otherErr := other.Erasures().All(ctx)
	if err := errors.Join(err, otherErr); err != nil {
		return shop.Erased{}, err
	}
	erased.Customers = slices.DeleteFunc(erased.Customers, func(c string) bool { return slices.Contains(known.Customers, c) })
	if h.sameKey || len(erased.Customers) == 0 {
		return erased, nil
	}
	// Under another key, a customer is told by having most of their lines among the erased ones.
	var v version
	traces, lead := setOf(erased.Traces), map[string]int{}
	err = Each(ctx, other.readers, v.targets(), func() error {
		if traces[v.trace()] {
			lead[v.customer]++
		} else if v.trace() != 0 {
			lead[v.customer]--
		}
		return nil
	}, selectVersions+"customer <> ''")
	for customer, by := range lead {
		if by > 0 {
			erased.Customers = append(erased.Customers, customer)
		}
	}
	return erased, other.explain(err)
}

//go:embed restore_payments.sql
var keepPayments string

// keepPayments brings over every batch and paid label, but no text of a customer whom the backup had erased.
func (h *heir) keepPayments(ctx context.Context) error {
	erased, err := h.erasedOnlyIn(ctx, h.draft, h.present)
	if err != nil {
		return err
	}
	barred := map[int64]bool{}
	if len(erased.Customers) > 0 {
		theirs, err := findBelongings(ctx, h.present.readers, erased)
		if err != nil {
			return h.present.explain(err)
		}
		for _, v := range theirs.versions {
			barred[v.text] = true
		}
	}
	return h.inherit(ctx, keepPayments, sql.Named("barred", keyList(barred)))
}

func (h *heir) keepEvents(ctx context.Context) error {
	return h.inherit(ctx, `INSERT OR IGNORE INTO main.events (nonce, kind, happened_at, orders, backup_made_at)
		SELECT nonce, kind, happened_at, orders, backup_made_at FROM present.events ORDER BY id`)
}

// machineSettings speak of this computer, not of her shop.
const machineSettings = "('last_tick', 'last_scheduled_tick', 'schedule_offered', 'preferences')"

func (h *heir) dropMachine(ctx context.Context) error {
	return h.draft.exec(ctx, "DELETE FROM settings WHERE name IN "+machineSettings)
}

func (h *heir) keepMachine(ctx context.Context) error {
	if err := h.dropMachine(ctx); err != nil {
		return err
	}
	return h.inherit(ctx, "INSERT INTO main.settings SELECT * FROM present.settings WHERE name IN "+machineSettings)
}

// prepare leaves nothing that acts by itself. A consent in the backup may since have been used or withdrawn,
// and a watched folder would bring back the very files that she is going back on.
func (h *heir) prepare(ctx context.Context) error {
	if err := h.draft.Events().Record(ctx, h.event); err != nil {
		return err
	}
	return h.draft.exec(ctx, `
		UPDATE settings SET value = json_set(value, '$.auto_send', json('false')) WHERE name = 'limits';
		DELETE FROM consents; `+liftHalts+`;
		DELETE FROM settings WHERE name = 'watched_folder';
		DELETE FROM setbacks;
		UPDATE alerts SET announced = 1;
		UPDATE revisions SET token = random(); `+carryKey, h.key)
}

package store

import (
	"context"
	"database/sql"
	"errors"
)

// No transaction spans both databases. So the queue travels inside the main one, as the key does,
// and a restore commits it with this mark. Unpack then brings webhook.db into line.
var unpackDue = Setting[bool]{Name: "deliveries_due"}

const deliveryColumns = "key, received_at, last_at, repeats, state, import_id, reason, rows"

// Snapshot copies the main database to a path, with the queue inside and without the token. It holds up no writer.
func (d Deliveries) Snapshot(ctx context.Context, path string) error {
	source := d.db.openFile(d.db.files().Database())
	_, err := source.Conn.ExecContext(ctx, "VACUUM INTO ?", path)
	if err := errors.Join(err, source.Close()); err != nil || !d.db.HasWebhook() {
		return d.db.explain(err)
	}
	if _, err := d.db.openWebhook(ctx); err != nil {
		return err
	}
	// The queue is read second, so it has every delivery that the lines have.
	snapshot := d.db.openFile(path)
	defer snapshot.Close()
	const carry = "INSERT INTO main.carried_deliveries SELECT id, " + deliveryColumns + " FROM other.deliveries"
	if err := snapshot.execAttached(ctx, d.db.files().Path(WebhookFile), carry); err != nil {
		return d.db.explainWebhook(err)
	}
	return snapshot.Deliveries().eraseCarried(ctx)
}

// PrepareUnpack is for a database that is about to replace the folder's own.
func (d Deliveries) PrepareUnpack(ctx context.Context) error {
	var needed bool
	err := One(ctx, d.db.readers, []any{&needed}, "SELECT ? OR EXISTS (SELECT 1 FROM carried_deliveries)", d.db.HasWebhook())
	if !needed {
		return d.db.explain(err)
	}
	if err := d.eraseCarried(ctx); err != nil {
		return err
	}
	return unpackDue.Set(ctx, d.db, true)
}

// UnpackDue reports whether a restore has yet to reach the queue.
func (d Deliveries) UnpackDue(ctx context.Context) (bool, error) { return unpackDue.Get(ctx, d.db) }

// Unpack completes a restore, if that is due. The queue gains the backup's deliveries, and those that the restored
// lines lack wait again. It can be repeated from any point. The caller holds the Importing lock.
func (d Deliveries) Unpack(ctx context.Context) error {
	if due, err := d.UnpackDue(ctx); !due {
		return err
	}
	if _, err := d.db.openWebhook(ctx); err != nil {
		return err
	}
	queue := d.db.openFile(d.db.files().Path(WebhookFile))
	defer queue.Close()
	if err := queue.execAttached(ctx, d.db.files().Database(), unpackSQL); err != nil {
		return d.db.explainWebhook(err)
	}
	return d.db.exec(ctx, "DELETE FROM carried_deliveries; DELETE FROM settings WHERE name = ?", unpackDue.Name)
}

const unpackSQL = `
	INSERT INTO main.deliveries (` + deliveryColumns + `)
	SELECT ` + deliveryColumns + ` FROM other.carried_deliveries WHERE true ORDER BY id
	ON CONFLICT (key) DO UPDATE SET repeats = excluded.repeats WHERE repeats < excluded.repeats;

	UPDATE main.deliveries SET state = 'waiting', import_id = 0
	WHERE state = 'imported' AND key NOT IN (SELECT key FROM other.imported_deliveries);

	-- Those that the backup lacks came after its own, so they go behind them: a correction must follow its order.
	WITH later AS MATERIALIZED (
		SELECT id FROM main.deliveries WHERE state = 'waiting' AND key NOT IN (SELECT key FROM other.carried_deliveries))
	UPDATE main.deliveries SET id = id + (SELECT max(id) + 1 FROM main.deliveries) - (SELECT min(id) FROM later) WHERE id IN later`

// execAttached runs one transaction that reads another database as the schema "other". It is attached once the
// transaction has begun, so that its writers are not locked out.
func (f File) execAttached(ctx context.Context, path, statements string) error {
	err := f.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, "ATTACH ? AS other", path); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, statements)
		return err
	})
	if err == nil {
		_, err = f.Conn.ExecContext(context.WithoutCancel(ctx), "DETACH other")
	}
	return f.explain(err)
}

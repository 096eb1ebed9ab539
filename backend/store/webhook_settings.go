package store

import (
	"context"
	"database/sql"

	"tanda/backend/shop"
)

// WebhookSettings returns the webhook's settings, which are zero until it is first turned on.
func (db *DB) WebhookSettings(ctx context.Context) (settings shop.WebhookSettings, err error) {
	err = db.readWebhook(ctx, func(q Querier) error { return scanWebhookSettings(ctx, q, &settings) })
	return settings, err
}

// ChangeWebhook edits the webhook's settings, and returns the result.
func (db *DB) ChangeWebhook(ctx context.Context, edit func(*shop.WebhookSettings)) (s shop.WebhookSettings, err error) {
	err = db.writeWebhook(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := scanWebhookSettings(ctx, tx, &s); err != nil {
			return err
		}
		edit(&s)
		_, err := tx.ExecContext(ctx, "INSERT OR REPLACE INTO webhook VALUES (1, ?, ?, ?, ?)", s.On, s.Port, s.Network, s.Token)
		return err
	})
	return s, err
}

func scanWebhookSettings(ctx context.Context, q Querier, s *shop.WebhookSettings) error {
	return One(ctx, q, []any{&s.On, &s.Port, &s.Network, &s.Token}, "SELECT is_on, port, network, token FROM webhook")
}

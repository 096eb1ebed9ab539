package store

import (
	"bytes"
	"context"
	"database/sql"

	"tanda/backend/shop"
)

// labelsOfEqualTexts returns every stored spelling of a comment, each with the label that she has given it, if any.
func labelsOfEqualTexts(ctx context.Context, tx *sql.Tx, comment string) (shop.Displaced, error) {
	var (
		id           int64
		body         sql.RawBytes
		folded, gist []byte
		equal        []int64
		wanted       = shop.AppendGist(nil, shop.AppendFolded(nil, []byte(comment)))
	)
	err := Each(ctx, tx, []any{&id, &body}, func() error {
		folded = shop.AppendFolded(folded[:0], body)
		gist = shop.AppendGist(gist[:0], folded)
		if bytes.Equal(gist, wanted) {
			equal = append(equal, id)
		}
		return nil
	}, "SELECT id, body FROM texts")
	if err != nil {
		return nil, err
	}
	return All(ctx, tx, func(former *shop.FormerLabel) []any { return []any{&former.Text, scanJSON(&former.Label)} }, `
		SELECT value, iif(topic IS NULL, 'null', json_object('topic', topic, 'tone', tone))
		FROM json_each(?) LEFT JOIN owner_labels ON text_id = value`, List(equal))
}

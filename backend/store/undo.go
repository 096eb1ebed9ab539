package store

import (
	"context"
	"database/sql"
	"slices"

	"tanda/backend/shop"
)

// Undoable returns the import that Undo would take back, or 0. Unlike NextUndo, it counts no lines.
func (s Imports) Undoable(ctx context.Context) (int64, error) {
	step, err := Column[int64](ctx, s.db.readers, nextStep)
	return append(step, 0)[0], s.db.explain(err)
}

// NextUndo tells what Undo would take back, and fails as not found if that is nothing.
func (s Imports) NextUndo(ctx context.Context) (shop.Undo, error) {
	undo, _, err := s.nextUndo(ctx)
	return undo, s.db.explain(err)
}

// Undo takes back the import that NextUndo named. If another has come since, it takes back neither.
func (s Imports) Undo(ctx context.Context, id int64) (undo shop.Undo, err error) {
	release, err := s.db.Lock(Importing)
	if err != nil {
		return undo, err
	}
	defer release()
	err = s.db.writeWithoutCache(ctx, func(ctx context.Context, tx *sql.Tx) error {
		var step []int64
		// While this transaction holds the write lock, the readers see what it does.
		if undo, step, err = s.nextUndo(ctx); err != nil {
			return err
		}
		if undo.Import != id {
			return shop.Fail(shop.Refused, "undo.overtaken", shop.Facts{"File": undo.File})
		}
		echoes, err := Column[int64](ctx, tx, echoesOfStep, id, List(step))
		if err != nil {
			return err
		}
		for _, member := range slices.Concat(echoes, step) {
			if err := takeBack(ctx, tx, member); err != nil {
				return err
			}
		}
		if _, err := tx.ExecContext(ctx, dropLooseEnds); err != nil {
			return err
		}
		if err := touch(ctx, tx, labelsRevision); err != nil {
			return err
		}
		return touch(ctx, tx, ordersRevision)
	})
	return undo, err
}

// nextStep selects the imports of the newest undo step that changed anything: a file, and the versions of it
// that it replaced. An unfinished import is always the newest. It counts though it has stored nothing,
// since it blocks other files. Deliveries are passed over.
const nextStep = `
	SELECT id FROM imports WHERE undo_step = (
		SELECT undo_step FROM imports i
		WHERE state <> 'undone' AND NOT delivered AND (state = 'paused' OR added + updated + removed > 0
			OR EXISTS (SELECT 1 FROM former_lines WHERE changed_by = i.id)
			OR copies > 0 AND id IN (SELECT import_id FROM lines WHERE restored))
		ORDER BY id DESC LIMIT 1)
	ORDER BY id DESC`

// undoFigures fills a shop.Undo but for its Removed, in whose place it counts the lines that deliveries have named since.
// A line whose values stay, though what counts of it changes, is not told as reverted.
const undoFigures = `
	WITH step AS (SELECT value FROM json_each(?2)),
	     former AS (SELECT * FROM former_lines WHERE changed_by IN step AND import_id NOT IN step AND id NOT IN (` + namedLater + `))
	SELECT id, file, state = 'paused',
	       (SELECT count(*) FROM lines WHERE id IN (` + namedLater + `) AND import_id IN step),
	       (SELECT count(DISTINCT id) FROM former f WHERE (` + valueColumns + `, text_id) IS NOT
	           (SELECT ` + valueColumns + `, text_id FROM lines WHERE id = f.id) AND id IN (SELECT id FROM lines)),
	       (SELECT count(DISTINCT id) FROM former WHERE id NOT IN (SELECT id FROM lines))
	FROM imports WHERE id = ?1`

// echoesOfStep is the later imports that changed nothing because the step had already stored their rows.
// They go with it, or History would show as imported a file whose rows are gone.
const echoesOfStep = `
	WITH step AS (SELECT value FROM json_each(?2))
	SELECT id FROM imports i WHERE id > ?1 AND state <> 'undone' AND NOT delivered AND EXISTS (
		SELECT 1 FROM row_spans s CROSS JOIN lines l ON l.id BETWEEN first_line AND first_line + length - 1
		WHERE s.import_id = i.id AND (l.import_id IN step OR l.id IN (SELECT id FROM former_lines WHERE changed_by IN step)))`

// nextUndo also returns the imports of the step, newest first.
func (s Imports) nextUndo(ctx context.Context) (u shop.Undo, step []int64, err error) {
	if step, err = Column[int64](ctx, s.db.readers, nextStep); err != nil {
		return u, nil, err
	}
	if len(step) == 0 {
		return u, nil, shop.Fail(shop.NotFound, "undo.nothing", nil)
	}
	var spared int
	err = One(ctx, s.db.readers, []any{&u.Import, &u.File, &u.Unfinished, &spared, &u.Reverted, &u.Returned}, undoFigures, step[0], List(step))
	if err != nil {
		return u, nil, err
	}
	added, err := InHalves(ctx, s.db, func(half Half) (count int, err error) {
		err = One(ctx, half, []any{&count},
			"SELECT count(*) FROM lines WHERE "+half.Has("id", "lines")+" AND import_id IN (SELECT value FROM json_each(?))", List(step))
		return count, err
	})
	u.Removed = added[0] + added[1] - spared
	return u, step, err
}

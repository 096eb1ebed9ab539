package store

import (
	"context"
	"database/sql"
	"reflect"
	"testing"
)

func TestChangesAreCompleteOnlyAlongAnUnbrokenChain(t *testing.T) {
	db := openNewFolder(t)
	write := func(work func(context.Context, *sql.Tx) error) int64 {
		t.Helper()
		if err := db.write(t.Context(), work); err != nil {
			t.Fatal(err)
		}
		revisions, err := ReadRevisions(t.Context(), db.readers)
		if err != nil {
			t.Fatal(err)
		}
		return revisions.Orders
	}
	change := func(subject revisionSubject, lines ...int64) int64 {
		return write(func(ctx context.Context, tx *sql.Tx) error {
			return touchRows(ctx, tx, subject, Changes{Lines: rangesOf(lines)})
		})
	}
	want := func(from, to int64, lines IDRanges) {
		t.Helper()
		got, complete, err := ChangesSince(t.Context(), db.readers, from, to)
		if err != nil || complete != (lines != nil) || complete && !reflect.DeepEqual(got.Lines, lines) {
			t.Errorf("got %v, complete %v, error %v; want %v", got.Lines, complete, err, lines)
		}
	}

	first, second := change(ordersRevision, 1), change(ordersRevision, 7, 8, 3)
	change(labelsRevision, 50)
	third := change(ordersRevision, 4, 8, 20)
	want(first, second, IDRanges{{3, 3}, {7, 8}})
	want(first, third, IDRanges{{3, 4}, {7, 8}, {20, 20}})
	want(third, first, nil)

	unrecorded := write(func(ctx context.Context, tx *sql.Tx) error { return touch(ctx, tx, ordersRevision) })
	fourth := change(ordersRevision, 9)
	want(first, fourth, nil)
	want(unrecorded, fourth, IDRanges{{9, 9}})

	if err := db.exec(t.Context(), "INSERT INTO changes SELECT max(id) + ?, 0, 0, '{}' FROM changes", changesKept); err != nil {
		t.Fatal(err)
	}
	want(unrecorded, change(ordersRevision, 10), nil) // too old to be kept
}

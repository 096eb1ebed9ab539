package labeler

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"tanda/backend/keeping"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// SampleFolder is where the sample's data lives, inside hers.
func (l *Labeler) SampleFolder() string { return filepath.Join(l.payer.Folder(), "sample") }

// ForSample returns the labeler of the data in SampleFolder. Its requests are paid with her money, so it
// keeps to her budget and prices. Her AutoSend does not apply to it.
func (l *Labeler) ForSample(db *store.DB) *Labeler {
	sample := New(db, l.keys)
	sample.payer = l.payer
	return sample
}

// paidBatches lists every batch that counts against her budget: her own and the sample's.
func (l *Labeler) paidBatches(ctx context.Context) ([]shop.Batch, error) {
	own, err := l.payer.Batches().All(ctx)
	if err != nil {
		return nil, err
	}
	sample, err := l.sampleBatches(ctx)
	if err != nil && ctx.Err() == nil {
		err = shop.Fail(shop.CodeOf(err), "claude.sample_unreadable", shop.Facts{"Folder": l.SampleFolder()}).Because(err)
	}
	return append(own, sample...), err
}

// sampleBatches opens the sample each time, since another process may start the sample in the middle of a job of hers.
func (l *Labeler) sampleBatches(ctx context.Context) ([]shop.Batch, error) {
	if l.db != l.payer {
		return l.db.Batches().All(ctx)
	}
	if _, err := os.Stat(l.SampleFolder()); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	sample, err := keeping.Open(ctx, l.SampleFolder())
	if err != nil {
		return nil, err
	}
	batches, err := sample.Batches().All(ctx)
	return batches, errors.Join(err, sample.Close())
}

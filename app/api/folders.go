package api

import (
	"context"
	"errors"
	"os"
	"sync"

	"tanda/backend/insights"
	"tanda/backend/keeping"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/runner"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// folder is an open data folder, with the work that this process does on it.
type folder struct {
	db        *store.DB
	insights  *insights.Engine
	job       importJob
	imports   *runner.ImportRunner
	labelling labelling
	listening listening
}

// folders holds the owner's data and the sample's, and knows which of them the screens show.
type folders struct {
	path        string
	keys        *keychain.Keychain
	labellingMu sync.Mutex // every folder's labelling.mu
	woken       chan None  // see wake

	mu       sync.Mutex
	own      *folder // nil if it did not open
	failure  error   // why not
	sample   *folder // nil until she first tries it
	inSample bool
}

func openFolders(ctx context.Context, path string, keys *keychain.Keychain) *folders {
	f := &folders{woken: make(chan None, 1), path: path, keys: keys}
	f.openAll(ctx)
	return f
}

// whileClosed does work that moves damaged data aside, and then opens what is in its place. Calls wait meanwhile.
func (f *folders) whileClosed(ctx context.Context, work func()) {
	_ = f.close() // damaged data may fail to close too
	f.mu.Lock()
	defer f.mu.Unlock()
	work()
	f.openAll(context.WithoutCancel(ctx))
}

// reconnect tries again a folder that was locked, full, out of reach or missing its database, and reports whether that opened it.
func (f *folders) reconnect(ctx context.Context) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	switch shop.CodeOf(f.failure) {
	case shop.Busy, shop.DiskFull, shop.CannotWrite, shop.DamagedDatabase:
		f.openAll(ctx)
		return f.failure == nil
	}
	return false
}

func (f *folders) openAll(ctx context.Context) {
	f.sample, f.inSample = nil, false
	own := func(db *store.DB) *labeler.Labeler { return labeler.New(db, f.keys) }
	f.own, f.failure = f.open(ctx, f.path, own)
	if f.failure != nil {
		return
	}
	// The sample may have batches to collect. If it does not open, entering it will say why.
	if _, err := os.Stat(f.own.labelling.SampleFolder()); err == nil {
		f.sample, _ = f.openSample(ctx)
	}
}

func (f *folders) open(ctx context.Context, path string, labelerOf func(*store.DB) *labeler.Labeler) (*folder, error) {
	db, err := keeping.Open(ctx, path)
	if err != nil {
		return nil, err
	}
	l := labelerOf(db)
	return &folder{
		db:        db,
		insights:  insights.New(db),
		imports:   runner.ForWindow(db, l),
		labelling: labelling{Labeler: l, mu: &f.labellingMu},
	}, nil
}

func (f *folders) openSample(ctx context.Context) (*folder, error) {
	return f.open(ctx, f.own.labelling.SampleFolder(), f.own.labelling.ForSample)
}

// shown returns the folder that the screens show.
func (f *folders) shown() (*folder, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.inSample {
		return f.sample, nil
	}
	return f.own, f.failure
}

// ownFolder returns the owner's folder.
func (f *folders) ownFolder() (*folder, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.own, f.failure
}

func (f *folders) isSample(open *folder) bool {
	own, _ := f.ownFolder()
	return open != own
}

// all returns the folders that are open.
func (f *folders) all() []*folder {
	f.mu.Lock()
	defer f.mu.Unlock()
	var open []*folder
	for _, each := range []*folder{f.own, f.sample} {
		if each != nil {
			open = append(open, each)
		}
	}
	return open
}

func (f *folders) enterSample(ctx context.Context) (*folder, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	err := f.failure // without her own folder there is no budget to keep to
	if err == nil && f.sample == nil {
		f.sample, err = f.openSample(ctx)
	}
	f.inSample = err == nil
	return f.sample, err
}

func (f *folders) showOwn() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.inSample = false
}

// wake brings the next pass of the background work forward.
func (f *folders) wake() {
	select {
	case f.woken <- None{}:
	default:
	}
}

func (f *folders) close() error {
	var failures []error
	for _, open := range f.all() {
		open.listening.close()
		open.job.pause()
		open.imports.Close()
		open.labelling.mu.Lock() // a submission cut short would leave an unconfirmed batch
		failures = append(failures, open.db.Close())
		open.labelling.mu.Unlock()
	}
	return errors.Join(failures...)
}

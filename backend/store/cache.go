package store

import (
	"context"
	"os"
	"time"

	"tanda/backend/store/cachefile"
)

// CacheFile is the name of the cache in the data folder.
const CacheFile = "results.cache"

const (
	// cachePatience is how long a load or a save waits for another process to finish with the file.
	cachePatience = time.Second
	// cacheLag is by how many rows the cache may fall behind before it is written again. It is well below
	// changesKept, so that the cache stays in reach though each write changes one row.
	cacheLag = changesKept / 2
)

// Cache is a file in which a reader keeps what it read of the orders and labels, to spare the next process the reading.
// It only ever saves time, so its failures are not reported. It holds customers' words: see withoutCache.
type Cache struct{ db *DB }

// Cache returns the data folder's cache.
func (db *DB) Cache() Cache { return Cache{db} }

// cacheHeader starts the file, and says which data it is of.
type cacheHeader struct {
	revisions Revisions
	writer    program
}

func (h *cacheHeader) layout(s *cachefile.Stream) { cachefile.Value(s, h) }

func (h *cacheHeader) before(body cachefile.Layout) cachefile.Layout {
	return func(s *cachefile.Stream) { h.layout(s); body(s) }
}

// program tells one build from another by its executable. A cache depends on much code, such as the folding of
// text and the list of dishes, and nobody has to remember to raise a version number when that changes.
type program struct{ size, modified int64 }

// thisProgram is found at the start, since an update may replace the executable while it runs.
var thisProgram = findProgram()

func findProgram() program {
	path, _ := os.Executable() // an empty path fails below
	file, err := os.Stat(path)
	if err != nil {
		return program{modified: time.Now().UnixNano()} // like no other
	}
	return program{file.Size(), file.ModTime().UnixNano()}
}

// Load fills what body names, and returns the revisions that it was saved with. It finds only a sound cache of
// this program, whose orders ChangesSince can bring up to those that q sees. Otherwise nothing filled may be used.
func (c Cache) Load(ctx context.Context, q Querier, body cachefile.Layout) (saved Revisions, found bool) {
	if !c.exists() {
		return saved, false
	}
	release, err := c.lock(ctx, cachePatience)
	if err != nil {
		return saved, false
	}
	defer release()
	header, err := c.header()
	if err != nil || header.writer != thisProgram || !leadsToPresent(ctx, q, header.revisions) {
		return saved, false
	}
	if err := cachefile.Read(c.path(), header.before(body)); err != nil {
		_ = c.remove() // or its header would pass it off as recent
		return saved, false
	}
	return header.revisions, true
}

// Save writes body as the data of those revisions, unless the cache is recent enough or a save is under way.
// It works in the background, so what body names must never change. Close waits for it.
func (c Cache) Save(ctx context.Context, revisions Revisions, body cachefile.Layout) {
	if !c.db.savingCache.TryLock() {
		return
	}
	go func() {
		defer c.db.savingCache.Unlock()
		ctx := context.WithoutCancel(ctx)
		release, err := c.lock(ctx, cachePatience)
		if err != nil {
			return
		}
		defer release()
		// Someone may have been erased since the data was read. Nobody can be while the lock is held.
		if !c.isRecent(ctx, revisions) && leadsToPresent(ctx, c.db.readers, revisions) {
			_ = cachefile.Write(c.path(), (&cacheHeader{revisions, thisProgram}).before(body))
		}
	}()
}

// Wait returns when no save is under way.
func (c Cache) Wait() {
	c.db.savingCache.Lock()
	defer c.db.savingCache.Unlock()
}

// isRecent reports whether the file is this program's, and few rows short of those revisions.
func (c Cache) isRecent(ctx context.Context, now Revisions) bool {
	header, err := c.header()
	if err != nil || header.writer != thisProgram {
		return false
	}
	var behind int64
	for _, tokens := range [][2]int64{{header.revisions.Orders, now.Orders}, {header.revisions.Labels, now.Labels}} {
		changes, complete, err := ChangesSince(ctx, c.db.readers, tokens[0], tokens[1])
		if err != nil || !complete {
			return false
		}
		for _, ids := range append(changes.Lines, changes.Texts...) {
			behind += ids[1] - ids[0] + 1
		}
	}
	return behind <= cacheLag
}

// leadsToPresent reports whether those revisions' orders lead to the ones that q sees. A failure counts as no.
func leadsToPresent(ctx context.Context, q Querier, earlier Revisions) bool {
	present, err := ReadRevisions(ctx, q)
	if err != nil {
		return false
	}
	leads, _ := leadsTo(ctx, q, earlier.Orders, present.Orders)
	return leads
}

func (c Cache) path() string { return c.db.files().Path(CacheFile) }

func (c Cache) header() (header cacheHeader, err error) {
	err = cachefile.Peek(c.path(), header.layout)
	return header, err
}

package insights

import (
	"context"
	"time"

	"tanda/backend/problems"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// snapshot is the data at one moment. Nothing that it shows is ever changed, so queries need no lock.
type snapshot struct {
	stored storedData
	*lineTable
	stale bool

	topics         topicList
	catalog        problems.Catalog
	summarized     *summaryTable // only for the next snapshot to go on with
	summaries      []summary
	summary        []int32        // by line: its place in summaries
	labels         []label        // by line: the label in force
	corrected      map[int32]bool // the lines whose comment she labelled by itself
	equalCorrected map[int32]int  // by alike code: how many of those lines say it
	agreement      shop.Agreement
}

// update brings s to those revisions, keeping all that it can. After an error s is of no use.
func (s *snapshot) update(ctx context.Context, q store.Querier, to store.Revisions, now time.Time) (err error) {
	// What will be made again is dropped first, so that it is never in memory twice.
	*s = snapshot{stored: s.stored, lineTable: s.lineTable, summarized: s.summarized}
	var earlier timeOrder
	if s.lineTable != nil && to.Orders != s.stored.revisions.Orders {
		earlier, s.lineTable = s.timeOrder, nil
	}
	if s.topics, err = readTopics(ctx, q); err != nil {
		return err
	}
	if s.catalog, err = problems.Load(ctx, q); err != nil {
		return err
	}
	reloaded, err := s.stored.catchUp(ctx, q, to, s.topics)
	if err != nil {
		return err
	}
	if reloaded || !s.summarized.fits(s.topics, s.catalog) {
		s.summarized = newSummaryTable(s.topics, s.catalog)
	}
	if s.lineTable == nil {
		sources, err := readSourceNames(ctx, q)
		if err != nil {
			return err
		}
		s.lineTable = newLineTable(s.stored.lines, s.stored.texts, sources, earlier, now)
	}
	return s.loadLabels(ctx, q)
}

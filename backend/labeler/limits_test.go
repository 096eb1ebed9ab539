package labeler

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tanda/backend/shop"
)

// The service's limits. The queue is that of its lowest tier.
const (
	mostRequestsInBatch = 100_000
	mostBytesInBatch    = 256_000_000
	mostRequestsQueued  = 200_000
)

func TestNoMoreIsSentUntilTheQueueHasRoom(t *testing.T) {
	s := newScene(t, 12)
	s.batchSize, s.maxInFlight = 2, 5
	s.fake.RunFor(time.Hour)
	s.agree()
	s.step()
	s.step()
	s.wantBatches(2, 2, 1)

	s.fake.RunFor(0)
	s.fake.Advance(time.Hour)
	s.must(s.follow())
	s.wantBatches(2, 2, 1, 2, 2, 1, 2)
	s.wantPaidOnce(12)
}

func TestTheHeaviestBatchFitsTheService(t *testing.T) {
	heavy := func(length int) string { return strings.Repeat("&", length) } // escaped twice, it weighs the most
	s := newScene(t, 1)
	s.exec("UPDATE texts SET body = ?", heavy(50_000))
	s.exec("UPDATE topics SET retired = 1")
	for i := range maxTopics {
		s.exec("INSERT INTO topics (key, position, name, description) VALUES (?, 0, ?, ?)",
			fmt.Sprint(strings.Repeat("a", maxNameLength), i), heavy(maxNameLength), heavy(maxDescriptionLength))
	}
	s.must(DescribeShop(t.Context(), s.db, heavy(maxShopLength)))
	s.agree()
	s.step()
	s.wantBatches(1)

	request := len(s.fake.Received())
	if request < maxTopics*maxDescriptionLength || strings.Contains(s.fake.Received(), shop.TopicDelivery) {
		t.Fatalf("a request of %d bytes lacks her topics", request)
	}
	if s.batchSize*request > mostBytesInBatch || s.batchSize > mostRequestsInBatch || s.maxInFlight > mostRequestsQueued {
		t.Errorf("batches of %d requests of %d bytes, %d in flight", s.batchSize, request, s.maxInFlight)
	}
}

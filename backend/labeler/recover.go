package labeler

import (
	"context"
	"slices"
	"time"

	"tanda/backend/claude"
	"tanda/backend/shop"
)

// clockSlack allows for the service's machines not agreeing on the time.
const clockSlack = 10 * time.Minute

// stranger is a batch of the service that is proven not to be the one sent with that nonce.
type stranger struct{ remoteID, nonce string }

// isSought reports whether a batch may yet turn up. A doubtful one may for as long as its answers would last.
func (l *Labeler) isSought(batch shop.Batch) bool {
	return batch.State == shop.BatchUncertain || batch.State == shop.BatchDoubtful && l.now().Before(batch.CollectBy)
}

// seek looks for the batch that an attempt may have made, and collects it if it is found.
func (t turn) seek(ctx context.Context, batch shop.Batch) error {
	client, err := t.clientFor(batch)
	if err != nil {
		return t.orLose(ctx, batch, err)
	}
	remoteID, state, err := t.search(ctx, client, batch)
	switch {
	case err != nil:
		return t.orLose(ctx, batch, err)
	case state == shop.BatchRunning:
		if err := t.db.Batches().Confirm(ctx, batch.ID, remoteID); err != nil {
			return err
		}
		batch.RemoteID = remoteID
		return t.download(ctx, client, batch)
	case state != batch.State && !batch.Resent:
		return t.db.Batches().Searched(ctx, batch.ID, state)
	}
	return nil
}

// search goes through the batches of the same size made since. Only the nonce proves one ours, and it shows only
// once the batch has ended. The state is running if it was found, and doubtful if no batch can be it.
func (t turn) search(ctx context.Context, client *claude.Client, batch shop.Batch) (remoteID string, _ shop.BatchState, _ error) {
	known, err := t.db.Batches().All(ctx)
	if err != nil {
		return "", "", err
	}
	candidates, err := client.Since(ctx, batch.SentAt.Add(-clockSlack))
	if err != nil {
		return "", "", err
	}
	state := shop.BatchDoubtful
	var failure error
	for _, candidate := range slices.Backward(candidates) {
		_, ruledOut := t.strangers.Load(stranger{candidate.ID, batch.Nonce})
		if ruledOut || candidate.Requests != batch.Requests && candidate.Requests != 0 ||
			slices.ContainsFunc(known, func(b shop.Batch) bool { return b.RemoteID == candidate.ID }) {
			continue
		}
		if !candidate.Ended {
			state = shop.BatchUncertain
			continue
		}
		switch ours, err := client.MadeWith(ctx, candidate.ID, batch.Nonce); {
		case err != nil:
			failure = err
		case ours:
			return candidate.ID, shop.BatchRunning, nil
		default:
			t.strangers.Store(stranger{candidate.ID, batch.Nonce}, true)
		}
	}
	return "", state, failure
}

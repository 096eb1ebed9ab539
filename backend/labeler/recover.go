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

// nonceMismatch records that a batch at the service is not the one that was sent with that nonce.
type nonceMismatch struct{ remoteID, nonce string }

// isSearchable reports whether a batch is still worth looking for. A doubtful one is, until its answers would expire.
func (l *Labeler) isSearchable(batch shop.Batch) bool {
	return batch.State == shop.BatchUncertain || batch.State == shop.BatchDoubtful && l.now().Before(batch.CollectBy)
}

// recoverBatch looks at the service for a batch whose submission was not confirmed, and collects it if it is found.
func (s session) recoverBatch(ctx context.Context, batch shop.Batch) error {
	client, err := s.clientFor(batch)
	if err != nil {
		return s.markLostIfExpired(ctx, batch, err)
	}
	remoteID, state, err := s.findRemote(ctx, client, batch)
	switch {
	case err != nil:
		return s.markLostIfExpired(ctx, batch, err)
	case state == shop.BatchRunning:
		if err := s.db.Batches().Confirm(ctx, batch.ID, remoteID); err != nil {
			return err
		}
		batch.RemoteID = remoteID
		return s.download(ctx, client, batch)
	case state != batch.State && !batch.Resent:
		return s.db.Batches().MarkNotFound(ctx, batch.ID, state)
	}
	return nil
}

// findRemote checks the service's batches of the same size that were created since ours was sent. Only the nonce proves
// that one is ours, and it can be read only once that batch has ended. The state returned is running if ours was
// found, uncertain if a candidate has not ended, and doubtful if no candidate is left.
func (s session) findRemote(ctx context.Context, client *claude.Client, batch shop.Batch) (remoteID string, _ shop.BatchState, _ error) {
	known, err := s.db.Batches().All(ctx)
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
		_, ruledOut := s.mismatches.Load(nonceMismatch{candidate.ID, batch.Nonce})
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
			s.mismatches.Store(nonceMismatch{candidate.ID, batch.Nonce}, true)
		}
	}
	return "", state, failure
}

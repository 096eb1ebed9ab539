package labeler

import (
	"cmp"
	"context"
	"slices"

	"tanda/backend/claude"
	"tanda/backend/shop"
)

// collectAll collects the running batches and looks for the unconfirmed ones, oldest first. It returns the first failure.
func (s session) collectAll(ctx context.Context) error {
	batches, failure := s.db.Batches().All(ctx)
	for _, batch := range slices.Backward(batches) {
		// No comment waits for a probe or for a batch that was sent again. Only its cost is missing, and the next step tries again.
		optional := batch.Probe || batch.Resent && batch.State != shop.BatchRunning
		if err := s.update(ctx, batch); !optional {
			failure = cmp.Or(failure, err)
		}
	}
	return failure
}

// update collects a batch if it is running, and looks for it if it is unconfirmed.
func (s session) update(ctx context.Context, batch shop.Batch) error {
	switch {
	case batch.State == shop.BatchRunning:
		return s.markLostIfExpired(ctx, batch, s.collect(ctx, batch))
	case s.isSearchable(batch):
		return s.recoverBatch(ctx, batch)
	}
	return nil
}

func (s session) collect(ctx context.Context, batch shop.Batch) error {
	client, err := s.clientFor(batch)
	if err != nil {
		return err
	}
	remote, err := client.Get(ctx, batch.RemoteID)
	switch {
	case err != nil:
		return err
	case remote.Ended:
		return s.download(ctx, client, batch)
	case batch.Cancelled && !remote.Cancelled:
		return client.Cancel(ctx, batch.RemoteID)
	}
	return nil
}

// download stores whatever arrives. If an answer is missing, the batch stays running and is downloaded again later.
func (s session) download(ctx context.Context, client *claude.Client, batch shop.Batch) error {
	prompt, texts, err := s.db.Batches().Sent(ctx, batch.ID)
	if err != nil {
		return err
	}
	answers, downloadErr := client.Answers(ctx, batch.RemoteID, claude.Submission{Nonce: batch.Nonce, Prompt: prompt, Texts: texts})
	catalog, err := loadCatalog(ctx, s.db)
	if err != nil {
		return err
	}
	matchProposals(answers, catalog)
	collected, err := s.db.Batches().Record(ctx, batch.ID, answers, decideRetry)
	if err != nil || collected {
		return err
	}
	return cmp.Or(downloadErr, error(shop.Fail(shop.ServiceFailed, "claude.incomplete", nil)))
}

// clientFor refuses a key that cannot see the batch, since to it the batch would seem never to have existed.
func (s session) clientFor(batch shop.Batch) (*claude.Client, error) {
	client, err := s.connect()
	if err == nil && !canSee(client, batch) {
		return nil, shop.Fail(shop.BadKey, "claude.other_workspace", shop.Facts{"Workspace": batch.Workspace})
	}
	return client, err
}

func canSee(client *claude.Client, batch shop.Batch) bool {
	return client.Workspace == "" || batch.Workspace == "" || client.Workspace == batch.Workspace
}

// markLostIfExpired marks a batch as lost if the service's clock shows that its answers have expired.
// Otherwise it returns the failure that it was given.
func (s session) markLostIfExpired(ctx context.Context, batch shop.Batch, failure error) error {
	if code := shop.CodeOf(failure); code != shop.ServiceFailed && code != shop.BadKey || !inFlight(batch) {
		return failure
	}
	if client, err := s.connect(); err != nil || ctx.Err() != nil || !client.Clock.After(batch.CollectBy) {
		return failure
	}
	return s.db.Batches().MarkLost(ctx, batch.ID)
}

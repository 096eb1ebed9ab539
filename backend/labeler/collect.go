package labeler

import (
	"cmp"
	"context"
	"slices"

	"tanda/backend/claude"
	"tanda/backend/shop"
)

// collectAll attends to every batch that is not settled, oldest first, and returns the first failure.
func (t turn) collectAll(ctx context.Context) error {
	batches, failure := t.db.Batches().All(ctx)
	for _, batch := range slices.Backward(batches) {
		switch {
		case batch.State == shop.BatchRunning:
			failure = cmp.Or(failure, t.orLose(ctx, batch, t.collect(ctx, batch)))
		case t.isSought(batch) && batch.Resent:
			_ = t.seek(ctx, batch) // only the accounts still wait for it, and the next step looks again
		case t.isSought(batch):
			failure = cmp.Or(failure, t.seek(ctx, batch))
		}
	}
	return failure
}

func (t turn) collect(ctx context.Context, batch shop.Batch) error {
	client, err := t.clientFor(batch)
	if err != nil {
		return err
	}
	remote, err := client.Get(ctx, batch.RemoteID)
	switch {
	case err != nil:
		return err
	case remote.Ended:
		return t.download(ctx, client, batch)
	case batch.Cancelled && !remote.Cancelled:
		return client.Cancel(ctx, batch.RemoteID)
	}
	return nil
}

// download stores whatever arrives. A missing line releases nothing: the batch runs on, and is downloaded again.
func (t turn) download(ctx context.Context, client *claude.Client, batch shop.Batch) error {
	topics, err := t.db.Topics().SentWith(ctx, batch.ID)
	if err != nil {
		return err
	}
	answers, cut := client.Answers(ctx, batch.RemoteID, batch.Nonce, topics)
	collected, err := t.db.Batches().Record(ctx, batch.ID, answers)
	if err != nil || collected {
		return err
	}
	return cmp.Or(cut, error(shop.Fail(shop.ServiceFailed, "claude.incomplete", nil)))
}

// clientFor refuses a key that cannot see the batch, since to it the batch would seem never to have existed.
func (t turn) clientFor(batch shop.Batch) (*claude.Client, error) {
	client, err := t.connect()
	if err == nil && client.Workspace != "" && batch.Workspace != "" && client.Workspace != batch.Workspace {
		return nil, shop.Fail(shop.BadKey, "claude.other_workspace", shop.Facts{"Workspace": batch.Workspace})
	}
	return client, err
}

// orLose passes a failure on, unless the service's own clock shows that the batch's answers are gone for good.
func (t turn) orLose(ctx context.Context, batch shop.Batch, failure error) error {
	if code := shop.CodeOf(failure); code != shop.ServiceFailed && code != shop.BadKey || !inFlight(batch) {
		return failure
	}
	if client, err := t.connect(); err != nil || ctx.Err() != nil || !client.Clock.After(batch.CollectBy) {
		return failure
	}
	return t.db.Batches().Lose(ctx, batch.ID)
}

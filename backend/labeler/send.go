package labeler

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"time"

	"tanda/backend/claude"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// haltDuration is how long an account that could not pay is left alone, unless she says that she has topped it up.
const haltDuration = 6 * time.Hour

// sendAll sends the queue one batch at a time, as far as the budget and the service's limits allow.
func (s session) sendAll(ctx context.Context) error {
	counts, err := s.db.Labels().Counts(ctx)
	if err != nil || counts.Queued == 0 {
		return err
	}
	if err := s.db.Consents().Prune(ctx); err != nil {
		return err
	}
	defer s.sendingSince.Store(nil)
	for room := s.maxInFlight - counts.InFlight; room > 0; {
		if halt, err := s.accountHalt(ctx); err != nil || halt != "" {
			return err
		}
		s.sendingSince.Store(new(time.Now()))
		client, err := s.connect() // first, since the budget's month goes by its clock
		if err != nil {
			return err
		}
		batch, _, err := s.nextBatch(ctx, min(room, s.batchSize))
		if err != nil || len(batch.Texts) == 0 {
			return err
		}
		if err := s.send(ctx, client, batch); err != nil && !errors.Is(err, store.ErrStale) {
			return err
		}
		room -= len(batch.Texts)
	}
	return nil
}

func (l *Labeler) accountHalt(ctx context.Context) (shop.Halt, error) {
	halt, since, err := l.db.Consents().Halt(ctx)
	if l.db.Now().Sub(since).Abs() > haltDuration {
		return "", err
	}
	return halt, err
}

// queueHead returns at most count texts from the head of the queue, and their pricing. Both are zero if it is empty.
func (l *Labeler) queueHead(ctx context.Context, count int) (store.QueueHead, modelPricing, error) {
	head, err := l.db.Consents().Next(ctx, count)
	if err != nil || len(head.Texts) == 0 {
		return head, modelPricing{}, err
	}
	pricing, err := l.pricingOf(ctx, head.Model)
	head.Agreed = cmp.Or(head.Agreed, pricing.rateBeforeMentions())
	return head, pricing, err
}

// nextBatch takes at most count texts from the head of the queue, as many as have a ceiling that fits the budget.
// If waiting is true and the batch is empty, texts are queued but none may be sent now.
func (l *Labeler) nextBatch(ctx context.Context, count int) (batch store.NewBatch, waiting bool, err error) {
	head, pricing, err := l.queueHead(ctx, count)
	if err != nil || len(head.Texts) == 0 {
		return batch, false, err
	}
	allowed, err := l.sendableCount(ctx, head, pricing)
	if err != nil {
		return batch, true, err
	}
	budget, err := l.Budget(ctx)
	if err != nil {
		return batch, true, err
	}
	var fitting store.Size
	for _, text := range head.Texts[:allowed] {
		if pricing.estimate(fitting.Plus(text.Size)).CeilingUSD > budget.LeftUSD {
			break
		}
		fitting = fitting.Plus(text.Size)
	}
	head.Texts = head.Texts[:fitting.Texts]
	return store.NewBatch{
		QueueHead: head, EstimateUSD: costAt(head.Agreed, fitting), CeilingUSD: pricing.estimate(fitting).CeilingUSD,
		InputPrice: pricing.InputUSD * batchShare, OutputPrice: pricing.OutputUSD * batchShare,
	}, true, nil
}

// send records a batch and then submits it, once. The batch stays uncertain unless the reply shows what happened.
func (s session) send(ctx context.Context, client *claude.Client, batch store.NewBatch) error {
	submission, err := s.prepare(ctx, client, &batch, rand.Text())
	if err != nil {
		return err
	}
	id, err := s.db.Batches().Begin(ctx, batch)
	if err != nil {
		return err
	}
	submitCtx, release := s.untilCancelled(ctx, id)
	defer release()
	remoteID, refused, err := client.Submit(submitCtx, submission)
	switch halt := claude.HaltOf(err); {
	case err == nil:
		return s.db.Batches().Confirm(ctx, id, remoteID)
	case !refused:
		return shop.Fail(shop.CodeOf(err), "claude.reply_lost", nil).Because(err)
	case halt != "":
		return s.db.Batches().Discard(ctx, id, halt)
	case submitCtx.Err() != nil: // she cancelled, which is not a failure
		return cmp.Or(s.db.Batches().Discard(ctx, id, ""), ctx.Err())
	default:
		return cmp.Or(s.db.Batches().Discard(ctx, id, ""), err)
	}
}

// prepare completes the record of a batch that is about to leave, and returns what to submit.
func (s session) prepare(ctx context.Context, client *claude.Client, batch *store.NewBatch, nonce string) (claude.Submission, error) {
	prompt, err := s.nextPrompt(ctx)
	batch.Nonce, batch.Workspace, batch.SentAt = nonce, client.Workspace, s.now()
	batch.Prompt, batch.PromptLength = prompt, claude.PromptLength(prompt)
	submission := claude.Submission{Nonce: nonce, Model: batch.Model, Prompt: prompt}
	for _, text := range batch.Texts {
		submission.Texts = append(submission.Texts, text.Body)
	}
	return submission, err
}

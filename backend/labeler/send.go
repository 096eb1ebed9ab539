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

// haltLasts is how long an account that could not pay is left alone, unless she says that she has topped it up.
const haltLasts = 6 * time.Hour

// sendAll sends the queue in waves, as far as the budget and the service's limits allow.
func (t turn) sendAll(ctx context.Context) error {
	standing, err := t.db.Labels().Standing(ctx)
	if err != nil || standing.Queued == 0 {
		return err
	}
	if err := t.db.Consents().Prune(ctx); err != nil {
		return err
	}
	defer t.sendingSince.Store(nil)
	for room := t.maxInFlight - standing.InFlight; room > 0; {
		if halt, err := t.accountHalt(ctx); err != nil || halt != "" {
			return err
		}
		t.sendingSince.Store(new(time.Now()))
		client, err := t.connect() // first, since the budget's month goes by its clock
		if err != nil {
			return err
		}
		attempt, _, err := t.nextAttempt(ctx, min(room, t.batchSize))
		if err != nil || len(attempt.Texts) == 0 {
			return err
		}
		if err := t.send(ctx, client, attempt); err != nil && !errors.Is(err, store.ErrOvertaken) {
			return err
		}
		room -= len(attempt.Texts)
	}
	return nil
}

func (l *Labeler) accountHalt(ctx context.Context) (shop.Halt, error) {
	halt, since, err := l.db.Consents().Halt(ctx)
	if l.db.Now().Sub(since).Abs() > haltLasts {
		return "", err
	}
	return halt, err
}

// nextWave returns at most count texts from the head of the queue, and their tariff. Both are zero if it is empty.
func (l *Labeler) nextWave(ctx context.Context, count int) (store.Wave, tariff, error) {
	wave, err := l.db.Consents().Next(ctx, count)
	if err != nil || len(wave.Texts) == 0 {
		return wave, tariff{}, err
	}
	tariff, err := l.tariffOf(ctx, wave.Model)
	return wave, tariff, err
}

// nextAttempt prices the head of the queue: at most count texts, and as many as have a ceiling that fits the budget.
func (l *Labeler) nextAttempt(ctx context.Context, count int) (attempt store.Attempt, waiting bool, err error) {
	wave, tariff, err := l.nextWave(ctx, count)
	if err != nil || len(wave.Texts) == 0 {
		return attempt, false, err
	}
	allowed, err := l.allowance(ctx, wave, tariff)
	if err != nil {
		return attempt, true, err
	}
	budget, err := l.Budget(ctx)
	if err != nil {
		return attempt, true, err
	}
	var fitting store.Size
	for _, text := range wave.Texts[:allowed] {
		if tariff.quote(fitting.Plus(text.Size)).CeilingUSD > budget.LeftUSD {
			break
		}
		fitting = fitting.Plus(text.Size)
	}
	wave.Texts = wave.Texts[:fitting.Texts]
	return store.Attempt{
		Wave: wave, EstimateUSD: cmp.Or(wave.Agreed, tariff.rate()).Of(fitting), CeilingUSD: tariff.quote(fitting).CeilingUSD,
		InputPrice: tariff.InputUSD * batchShare, OutputPrice: tariff.OutputUSD * batchShare,
	}, true, nil
}

// send commits an attempt and then makes it, once. Unless the outcome is certain, the attempt stays uncertain.
func (t turn) send(ctx context.Context, client *claude.Client, attempt store.Attempt) error {
	prompt, err := t.db.Labels().Prompt(ctx)
	if err != nil {
		return err
	}
	attempt.Nonce, attempt.Workspace, attempt.Revision, attempt.SentAt = rand.Text(), client.Workspace, prompt.Revision, t.now()
	submission := claude.Submission{Nonce: attempt.Nonce, Model: attempt.Model, Prompt: prompt}
	for _, text := range attempt.Texts {
		submission.Texts = append(submission.Texts, text.Body)
	}
	id, err := t.db.Batches().Begin(ctx, attempt)
	if err != nil {
		return err
	}
	wanted, release := t.untilCancelled(ctx, id)
	defer release()
	remoteID, refused, err := client.Submit(wanted, submission)
	switch halt := claude.HaltOf(err); {
	case err == nil:
		return t.db.Batches().Confirm(ctx, id, remoteID)
	case !refused:
		return shop.Fail(shop.CodeOf(err), "claude.reply_lost", nil).Because(err)
	case halt != "":
		return t.db.Batches().Release(ctx, id, halt)
	case wanted.Err() != nil: // her cancelling is no failure
		return cmp.Or(t.db.Batches().Release(ctx, id, ""), ctx.Err())
	default:
		return cmp.Or(t.db.Batches().Release(ctx, id, ""), err)
	}
}

package importer

import (
	"context"
	"slices"

	"tanda/backend/importer/parse"
	"tanda/backend/importer/writer"
	"tanda/backend/keeping"
	"tanda/backend/shop"
)

const (
	deliveriesPerChunk = 500
	webhookSource      = "Webhook"
)

// ImportDeliveries imports the oldest waiting deliveries as one chunk, and returns how many left the queue.
// It takes none while an import is unfinished, since that one has already planned which lines its rows are.
func (im *Importer) ImportDeliveries(ctx context.Context) (int, error) {
	release, err := im.db.LockForDeliveries()
	if err != nil {
		return 0, err
	}
	defer release()
	if _, unfinished, err := im.db.Imports().Unfinished(ctx); unfinished || err != nil {
		return 0, err
	}
	waiting, err := im.db.Deliveries().Waiting(ctx, deliveriesPerChunk)
	if err != nil || len(waiting) == 0 {
		return 0, err
	}
	ids, keys := make([]int64, len(waiting)), make([]string, len(waiting))
	for i, delivery := range waiting {
		ids[i], keys[i] = delivery.ID, delivery.Key
	}
	// A kill between the two commits, or a restore, leaves in the queue deliveries whose rows are stored.
	stored, err := im.db.Imports().ImportedKeys(ctx, keys)
	if err != nil {
		return 0, err
	}
	var importID int64
	if fresh := slices.DeleteFunc(waiting, func(d shop.Delivery) bool { return stored[d.Key] }); len(fresh) > 0 {
		if importID, err = im.writeDeliveries(ctx, fresh); err != nil {
			return 0, err
		}
	}
	if err := im.db.Deliveries().MarkImported(ctx, ids, importID); err != nil {
		return 0, err
	}
	_, err = keeping.Sweep(ctx, im.db) // due if one of them crossed its customer's erasure
	return len(ids), err
}

func (im *Importer) writeDeliveries(ctx context.Context, deliveries []shop.Delivery) (int64, error) {
	key, err := im.db.Key(ctx)
	if err != nil {
		return 0, err
	}
	erased, err := im.db.Erasures().All(ctx)
	if err != nil {
		return 0, err
	}
	name, err := im.nameForWebhook(ctx)
	if err != nil {
		return 0, err
	}
	return writer.WriteDeliveries(ctx, im.db, deliveries, parse.NewSecrets(key, erased.Customers, erased.Traces, nil), name)
}

// nameForWebhook returns a name that no source has, or nothing if the webhook has its source already.
func (im *Importer) nameForWebhook(ctx context.Context) (string, error) {
	if source, err := im.db.Imports().DeliveredSource(ctx); source != 0 || err != nil {
		return "", err
	}
	sources, err := im.loadSources(ctx)
	return sources.NewFor(webhookSource).Name, err
}

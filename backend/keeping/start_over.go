package keeping

import (
	"context"
	"errors"

	"tanda/backend/shop"
	"tanda/backend/words"
)

// StartedOver is what became of the damaged data that an empty shop replaced.
type StartedOver struct {
	Copy string `json:"copy"` // where it is kept; empty if the database was missing
}

// Notes is what she must know after it.
func (s StartedOver) Notes(language words.Language) (notes []string) {
	if s.Copy != "" {
		notes = append(notes, language.Say("start_over.aside", shop.Facts{"File": s.Copy}))
	}
	return append(notes, language.Say("start_over.next", nil), language.Say("start_over.settings", nil))
}

// StartOver is for damaged data with no backup. It moves that data aside, and starts an empty shop with the erasures and
// payments that can still be read. The data must be closed. Sound data is refused.
func StartOver(ctx context.Context, folder string) (StartedOver, error) {
	// Staging comes first, since it waits for a restore that may be mending the data.
	staged, err := newStagedBackup(ctx, folder)
	if err != nil {
		return StartedOver{}, err
	}
	defer staged.discard()
	if err := RequireDamage(ctx, folder); err != nil {
		return StartedOver{}, err
	}
	if err := staged.fillEmpty(ctx); err != nil {
		return StartedOver{}, err
	}
	replaced, err := staged.rescue(ctx, shop.Event{Kind: shop.EventStartOver})
	return StartedOver{replaced.Copy}, err
}

// RequireDamage fails unless the data in folder is missing, damaged, or without its key.
func RequireDamage(ctx context.Context, folder string) error {
	switch err := findDamage(ctx, folder); {
	case err == nil:
		return shop.Fail(shop.Refused, "start_over.not_damaged", nil)
	case shop.CodeOf(err) != shop.DamagedDatabase:
		return err
	}
	return nil
}

func findDamage(ctx context.Context, folder string) error {
	db, err := Open(ctx, folder)
	if err != nil {
		return err
	}
	err = db.FindDamage(ctx)
	if err == nil {
		_, err = db.Key(ctx)
	}
	return errors.Join(err, db.Close())
}

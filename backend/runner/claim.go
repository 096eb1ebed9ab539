package runner

import (
	"context"

	"tanda/backend/store"
)

// attending is the lock that every Claim shares. Unattended work can take it only while there is none.
const attending store.Work = "owner"

// Claim puts the owner first. It returns once unattended importing, in any process, has done with the
// file in hand, and none starts or resumes until the claim is released. Claims may overlap.
func Claim(ctx context.Context, db *store.DB) (release func(), err error) {
	if release, err = db.Share(ctx, attending); err != nil {
		return nil, err
	}
	passed, err := db.Share(ctx, watching) // only to wait for the turn that holds it
	if err != nil {
		release()
		return nil, err
	}
	passed()
	return release, nil
}

// giveWay fails as busy while there is a Claim.
func giveWay(db *store.DB) error {
	release, err := db.Lock(attending)
	if err == nil {
		release()
	}
	return err
}

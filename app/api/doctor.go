package api

import (
	"context"
	"log/slog"

	"tanda/backend/doctor"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
)

// Checkup is the result of every test. The batch is apart, since the screen goes on to send and follow it.
type Checkup struct {
	Batch doctor.TestResult   `json:"batch"`
	Rest  []doctor.TestResult `json:"rest"`
}

// doctorRoutes test the owner's own folder, even in the sample. A failed test is a result, and not the call's failure.
type doctorRoutes struct {
	folders     *folders
	keys        *keychain.Keychain
	preferences *preferences
	log         *slog.Logger
}

func (d doctorRoutes) register(r routes) {
	handle(r, "doctor/run", inOwn(d.folders, d.run))
	handle(r, "doctor/send", inOwn(d.folders, d.send))
	handle(r, "doctor/follow", inOwn(d.folders, d.follow))
}

func (d doctorRoutes) of(own *folder) doctor.Doctor {
	return doctor.Doctor{DB: own.db, Keys: d.keys, Labeler: own.labelling.Labeler, Language: d.preferences.language()}
}

func (d doctorRoutes) run(ctx context.Context, own *folder, _ None) (Checkup, error) {
	_ = own.followWebhook(ctx, d.log) // if it cannot listen, the webhook's test says so
	batch, rest := d.of(own).Run(ctx)
	return Checkup{batch, rest}, nil
}

func (d doctorRoutes) send(ctx context.Context, own *folder, agreed labeler.ProbeOffer) (doctor.TestResult, error) {
	return d.of(own).SendProbe(ctx, agreed), nil
}

func (d doctorRoutes) follow(ctx context.Context, own *folder, _ None) (doctor.TestResult, error) {
	return d.of(own).FollowProbe(ctx), nil
}

package doctor

import (
	"context"
	"time"

	"tanda/backend/keychain"
	"tanda/backend/runner"
	"tanda/backend/runner/schedule"
	"tanda/backend/shop"
)

// overdueAfter is three scheduled runs.
const overdueAfter = 15 * time.Minute

// keychain fails only if her key depends on it.
func (d Doctor) keychain() TestResult {
	_, source := d.Keys.Key()
	switch err := keychain.Probe(); {
	case err != nil && source == keychain.Environment:
		return d.explain(Keychain, Warning, err)
	case err != nil:
		return d.explain(Keychain, Failed, err)
	case source == keychain.Memory:
		return d.say(Keychain, Warning, "doctor.keychain.not_saved", nil)
	case source == keychain.System:
		return d.say(Keychain, Passed, "doctor.keychain.has_key", nil)
	}
	return d.say(Keychain, Passed, "doctor.keychain.works", nil)
}

// scheduler goes by the last run that the system started, since only that shows what such a run can reach.
func (d Doctor) scheduler(ctx context.Context) TestResult {
	switch on, err := schedule.IsOn(ctx, d.DB.Folder()); {
	case shop.CodeOf(err) == shop.NoScheduler:
		return d.explain(Scheduler, Warning, err)
	case err != nil:
		return d.explain(Scheduler, Failed, err)
	case !on:
		return d.say(Scheduler, Skipped, "doctor.scheduler.off", nil)
	}
	last, err := runner.LastScheduledTick.Get(ctx, d.DB)
	if err != nil {
		return d.explain(Scheduler, Failed, err)
	}
	if last == nil {
		return d.say(Scheduler, Warning, "doctor.scheduler.not_yet", nil)
	}
	facts := shop.Facts{"At": moment(last.At)}
	switch _, source := d.Keys.Key(); {
	case d.DB.Now().Sub(last.At) > overdueAfter: // or the computer was asleep
		return d.say(Scheduler, Warning, "doctor.scheduler.overdue", facts)
	case !last.KeyReached && source == keychain.System: // or she has saved it since
		return d.explain(Scheduler, Warning, shop.Fail(shop.NoKey, "doctor.scheduler.missed_key", facts))
	case !last.KeyReached && source != keychain.None:
		return d.explain(Scheduler, Failed, shop.Fail(shop.NoKey, "doctor.scheduler.no_key", facts))
	case last.Failure != "":
		return d.explain(Scheduler, Warning, shop.Fail(last.Failure, "doctor.scheduler.stumbled", facts))
	}
	return d.say(Scheduler, Passed, "doctor.scheduler.ran", facts)
}

package api

import (
	"context"

	"tanda/backend/runner/schedule"
	"tanda/backend/store"
)

// Schedule says whether the system runs Tanda's tick while the app is closed.
type Schedule struct {
	On bool `json:"on"`
}

// ScheduleOffer says whether to suggest the schedule now. It is true at most once.
type ScheduleOffer struct {
	Due bool `json:"due"`
}

var scheduleOffered = store.Setting[bool]{Name: "schedule_offered"}

// scheduleRoutes work on the owner's own folder: the sample is never scheduled.
type scheduleRoutes struct {
	folders *folders
}

func (s scheduleRoutes) register(r routes) {
	handle(r, "schedule/get", s.get)
	handle(r, "schedule/set", inOwn(s.folders, s.set))
	handle(r, "schedule/offer", inShown(s.folders, s.offer))
}

func (s scheduleRoutes) get(ctx context.Context, _ None) (Schedule, error) {
	on, err := schedule.IsOn(ctx, s.folders.path)
	return Schedule{on}, err
}

func (s scheduleRoutes) set(ctx context.Context, own *folder, wanted Schedule) (Schedule, error) {
	if err := scheduleOffered.Set(ctx, own.db, true); err != nil { // she has found the switch
		return Schedule{}, err
	}
	if err := schedule.Set(ctx, s.folders.path, wanted.On); err != nil {
		return Schedule{}, err
	}
	return s.get(ctx, None{})
}

func (s scheduleRoutes) offer(ctx context.Context, shown *folder, _ None) (ScheduleOffer, error) {
	offered, err := scheduleOffered.Get(ctx, shown.db)
	if err != nil || offered || s.folders.isSample(shown) {
		return ScheduleOffer{}, err
	}
	current, err := s.get(ctx, None{})
	if err != nil || current.On {
		return ScheduleOffer{}, err
	}
	return ScheduleOffer{Due: true}, scheduleOffered.Set(ctx, shown.db, true)
}

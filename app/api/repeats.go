package api

import (
	"context"
	"time"

	"tanda/backend/importer"
	"tanda/backend/repeats"
	"tanda/backend/shop"
)

// repeatsListed is how many orders, and how many suspects, the screen is sent.
const repeatsListed = 500

// RepeatsRequest names an incident, or with 0 the latest.
type RepeatsRequest struct {
	Incident int64 `json:"incident"`
}

// RepeatsView is the screen of repeated orders.
type RepeatsView struct {
	Incidents []repeats.Incident        `json:"incidents"` // without their orders
	Study     *repeats.IncidentAnalysis `json:"study"`     // null if there are only suspects
	Suspects  []repeats.Suspect         `json:"suspects"`
	Undecided int                       `json:"undecided"`
	Unlisted  int                       `json:"unlisted"` // orders of the incident that were not sent
}

// CopyID names a row that an import set aside as a copy.
type CopyID struct {
	ImportID
	Position int `json:"position"`
}

// CopyVerdict is her decision on such a row.
type CopyVerdict struct {
	CopyID
	Verdict shop.Verdict `json:"verdict"`
}

// RestoredVerdict is her decision on a copy that she restored earlier.
type RestoredVerdict struct {
	LineID
	Verdict shop.Verdict `json:"verdict"`
}

// SuspectsVerdict is her decision on some suspects.
type SuspectsVerdict struct {
	Suspects []int64      `json:"suspects"`
	Verdict  shop.Verdict `json:"verdict"`
}

// IncidentReportRequest keeps her times, and asks for the report.
type IncidentReportRequest struct {
	RepeatsRequest
	Times repeats.Times `json:"times"`
}

type repeatRoutes struct {
	saver
}

func (p repeatRoutes) register(r routes) {
	handle(r, "repeats/view", inShown(p.folders, p.view))
	handle(r, "repeats/decide-copy", inShown(p.folders, p.decideCopy))
	handle(r, "repeats/decide-restored", inShown(p.folders, p.decideRestored))
	handle(r, "repeats/apply-copy", inShown(p.folders, p.applyCopy))
	handle(r, "repeats/decide-suspects", inShown(p.folders, p.decideSuspects))
	handleSaving(r, "repeats/report", p.saver, inShown(p.folders, p.report))
}

func (repeatRoutes) view(ctx context.Context, shown *folder, request RepeatsRequest) (RepeatsView, error) {
	found, err := repeats.Read(ctx, shown.db)
	if err != nil {
		return RepeatsView{}, err
	}
	view := RepeatsView{Incidents: found.Incidents, Suspects: found.Suspects[:min(len(found.Suspects), repeatsListed)], Undecided: found.Undecided()}
	if len(found.Incidents) == 0 {
		return view, nil
	}
	incident, err := found.Incident(request.Incident)
	if err != nil { // it was undone, or she took its last copy back
		incident = found.Incidents[0]
	}
	study, err := incident.Examine(ctx, shown.db)
	view.Study, view.Unlisted = &study, max(len(study.Repeated)-repeatsListed, 0)
	study.Repeated = study.Repeated[:len(study.Repeated)-view.Unlisted]
	for i := range view.Incidents {
		view.Incidents[i].Repeated = []repeats.Order{}
	}
	return view, err
}

func (repeatRoutes) decideCopy(ctx context.Context, shown *folder, request CopyVerdict) (None, error) {
	return None{}, repeats.DecideCopy(ctx, shown.db, request.Import, request.Position, request.Verdict)
}

func (repeatRoutes) decideRestored(ctx context.Context, shown *folder, request RestoredVerdict) (None, error) {
	return None{}, repeats.DecideRestored(ctx, shown.db, request.Line, request.Verdict)
}

func (repeatRoutes) applyCopy(ctx context.Context, shown *folder, request CopyID) (None, error) {
	return None{}, importer.New(shown.db).ApplyCopy(ctx, request.Import, request.Position)
}

func (repeatRoutes) decideSuspects(ctx context.Context, shown *folder, request SuspectsVerdict) (None, error) {
	return None{}, repeats.DecideSuspects(ctx, shown.db, request.Suspects, request.Verdict)
}

func (p repeatRoutes) report(ctx context.Context, shown *folder, request IncidentReportRequest) (document, error) {
	found, err := repeats.Read(ctx, shown.db)
	if err != nil {
		return document{}, err
	}
	incident, err := found.Incident(request.Incident)
	if err != nil {
		return document{}, err
	}
	if err := incident.SetTimes(ctx, shown.db, request.Times); err != nil {
		return document{}, err
	}
	study, err := incident.Examine(ctx, shown.db)
	report := repeats.Report{IncidentAnalysis: study, Language: p.preferences.language()}
	date := incident.From
	if date == "" {
		date = shown.db.Now().Format(time.DateOnly)
	}
	return document{report.Language.Say("repeats.file", shop.Facts{"Date": date}), report.Write}, err
}

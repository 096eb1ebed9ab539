package api

import (
	"context"
	"log/slog"

	"tanda/backend/importer"
	"tanda/backend/importer/input"
	"tanda/backend/runner"
	"tanda/backend/shop"
)

// ImportRequest names a PickedFile and says how to read it.
type ImportRequest struct {
	File    int              `json:"file"`
	Options importer.Options `json:"options"`
}

// ResumeRequest continues the unfinished import. After file_missing, she picks the file again.
type ResumeRequest struct {
	File     int    `json:"file,omitempty"` // the PickedFile, if she has picked it again
	Password string `json:"password,omitempty"`
}

// ImportProgress is the state of the latest run of an import. Poll import/progress while it is running.
type ImportProgress struct {
	Running bool         `json:"running"`
	Import  *shop.Import `json:"import"`  // null while the file is first read, and if the run ended there
	Failure *Failure     `json:"failure"` // what ended the run
}

// ImportID names an import.
type ImportID struct {
	Import int64 `json:"import"`
}

type importRoutes struct {
	folders     *folders
	inbox       *inbox
	preferences *preferences
	log         *slog.Logger
}

func (i importRoutes) register(r routes) {
	handle(r, "import/preview", inShown(i.folders, i.preview))
	handle(r, "import/start", inShown(i.folders, i.start))
	handle(r, "import/resume", inShown(i.folders, i.resume))
	handle(r, "import/pause", inShown(i.folders, i.pause))
	handle(r, "import/progress", inShown(i.folders, i.progress))
}

func (i importRoutes) preview(ctx context.Context, shown *folder, request ImportRequest) (importer.Preview, error) {
	file, err := i.inbox.content(request.File)
	if err != nil {
		return importer.Preview{}, err
	}
	preview, err := importer.New(shown.db).Preview(ctx, file, request.Options)
	preview.Word(i.preferences.language().Say)
	return preview, err
}

func (i importRoutes) start(ctx context.Context, shown *folder, request ImportRequest) (ImportProgress, error) {
	return i.startOn(ctx, shown, request.File, func(ctx context.Context, file input.Input, run importer.Run) (shop.Import, error) {
		if sheet, isSheet := file.(runner.Sheet); isSheet {
			return runner.Connect(ctx, shown.db, sheet, request.Options, run)
		}
		return importer.New(shown.db).Import(ctx, file, request.Options, run)
	})
}

// fileWork is an importWork that needs a picked file.
type fileWork func(context.Context, input.Input, importer.Run) (shop.Import, error)

func (i importRoutes) startOn(ctx context.Context, shown *folder, picked int, work fileWork) (ImportProgress, error) {
	file, err := i.inbox.content(picked)
	if err != nil {
		return ImportProgress{}, err
	}
	err = shown.job.start(i.log, i.throughRunner(shown, func(ctx context.Context, run importer.Run) (shop.Import, error) {
		return work(ctx, file, run)
	}))
	if err != nil {
		return ImportProgress{}, err
	}
	i.inbox.markStarted(picked)
	return i.progress(ctx, shown, None{})
}

func (i importRoutes) resume(ctx context.Context, shown *folder, request ResumeRequest) (ImportProgress, error) {
	if request.File != 0 {
		return i.startOn(ctx, shown, request.File, func(ctx context.Context, file input.Input, run importer.Run) (shop.Import, error) {
			return importer.New(shown.db).ResumeFrom(ctx, file, request.Password, run)
		})
	}
	unfinished, _, err := shown.db.Imports().Unfinished(ctx)
	if err != nil {
		return ImportProgress{}, err
	}
	// The paused run still holds an upload's bytes and a password, so she is not asked for them again.
	latest := shown.job.status()
	work := latest.work
	if !latest.pausedAt(unfinished) {
		work = i.throughRunner(shown, func(ctx context.Context, run importer.Run) (shop.Import, error) {
			record, err := runner.Resume(ctx, shown.db, request.Password, run)
			if shop.CodeOf(err) == shop.NotFound && unfinished.ID != 0 { // unattended work finished it meanwhile
				return shown.db.Imports().Get(ctx, unfinished.ID)
			}
			return record, err
		})
	}
	if err := shown.job.start(i.log, work); err != nil {
		return ImportProgress{}, err
	}
	return i.progress(ctx, shown, None{})
}

// throughRunner gives the work to the folder's ImportRunner, so that labels and alerts are there when the receipt is.
func (i importRoutes) throughRunner(shown *folder, work importWork) importWork {
	return func(ctx context.Context, run importer.Run) (shop.Import, error) {
		defer i.folders.wake() // to announce its alerts, and send its comments if sending is automatic
		result, err := shown.imports.Run(ctx, func(ctx context.Context) (shop.Import, error) { return work(ctx, run) })
		if result.Import.State == shop.ImportDone && i.folders.isSample(shown) {
			if err := noteSampleFix(context.WithoutCancel(ctx), shown.db, result.Import); err != nil {
				i.log.ErrorContext(ctx, "noting the sample's fix", "error", err)
			}
		}
		if result.FollowUpErr != nil {
			i.log.ErrorContext(ctx, "a step after the import waits for the next run", "error", result.FollowUpErr)
		}
		return result.Import, err
	}
}

func (i importRoutes) pause(ctx context.Context, shown *folder, _ None) (ImportProgress, error) {
	shown.job.pause()
	return i.progress(ctx, shown, None{})
}

func (i importRoutes) progress(_ context.Context, shown *folder, _ None) (ImportProgress, error) {
	latest := shown.job.status()
	return ImportProgress{latest.running, latest.record, explain(latest.err, i.preferences.language())}, nil
}

package api

import (
	"context"

	"tanda/backend/runner"
	"tanda/backend/store"
)

// folderWork is the function of a route that needs an open folder.
type folderWork[Request, Response any] = func(context.Context, *folder, Request) (Response, error)

// inShown makes an answer of work on the folder that the screens show.
func inShown[Request, Response any](f *folders, work folderWork[Request, Response]) answer[Request, Response] {
	return inFolder(f.shown, work)
}

// inOwn makes an answer of work on the owner's folder, even while the screens show the sample.
func inOwn[Request, Response any](f *folders, work folderWork[Request, Response]) answer[Request, Response] {
	return inFolder(f.ownFolder, work)
}

func inFolder[Request, Response any](which func() (*folder, error), work folderWork[Request, Response]) answer[Request, Response] {
	return func(ctx context.Context, request Request) (none Response, _ error) {
		open, err := which()
		if err != nil {
			return none, err
		}
		return retryIfBusy(ctx, open.db, func() (Response, error) { return work(ctx, open, request) })
	}
}

// retryIfBusy is runner.RetryIfBusy, with a failure to read turned into a coded error.
func retryIfBusy[Response any](ctx context.Context, db *store.DB, work func() (Response, error)) (Response, error) {
	response, err := runner.RetryIfBusy(ctx, db, work)
	return response, db.ExplainRead(err)
}

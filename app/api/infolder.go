package api

import (
	"context"

	"tanda/backend/runner"
	"tanda/backend/shop"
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
	return inFolder(f.hers, work)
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

// retryIfBusy does what she asked for. If unattended importing is in its way, it waits and goes next.
func retryIfBusy[Response any](ctx context.Context, db *store.DB, work func() (Response, error)) (Response, error) {
	response, err := work()
	if shop.CodeOf(err) != shop.Busy {
		return response, db.ExplainRead(err)
	}
	release, err := runner.Claim(ctx, db)
	if err != nil {
		return response, err
	}
	defer release()
	response, err = work()
	return response, db.ExplainRead(err)
}

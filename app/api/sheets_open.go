package api

import (
	"context"

	"tanda/backend/runner"
)

// SheetLink is what she pasted. sheets/open downloads it once, and puts it among the picked files for its preview.
type SheetLink struct {
	Link        string `json:"link"`
	Credentials string `json:"credentials"` // the Path of a ServiceAccount, or empty
}

// KeyFile names a service account's file, as typed in a browser. In the window, use sheets/choose-account.
type KeyFile struct {
	Path string `json:"path"`
}

// ServiceAccount is a key file that could be read. It is empty if she cancelled the dialog.
type ServiceAccount struct {
	KeyFile
	Address string `json:"address"` // to share the sheet with
}

// sheetOpeningRoutes take a Google Sheet as far as its preview. Nothing is stored until she imports it.
type sheetOpeningRoutes struct {
	folders     *folders
	inbox       *inbox
	preferences *preferences
	desktop     Desktop
}

func (s sheetOpeningRoutes) register(r routes) {
	handle(r, "sheets/open", inOwn(s.folders, s.open))
	handle(r, "sheets/review", inOwn(s.folders, s.review))
	handle(r, "sheets/account", s.account)
	handle(r, "sheets/choose-account", s.chooseAccount)
}

func (s sheetOpeningRoutes) open(ctx context.Context, own *folder, request SheetLink) (Waiting, error) {
	sheet, err := runner.DownloadSheet(ctx, own.db, request.Link, request.Credentials)
	if err != nil {
		return Waiting{}, err
	}
	return s.offer(sheet, sheet.SharedByLink()), nil
}

// review does not warn about the link, since she was warned when she connected it.
func (s sheetOpeningRoutes) review(ctx context.Context, own *folder, request SheetID) (Waiting, error) {
	sheet, err := runner.DownloadConnection(ctx, own.db, request.ID)
	if err != nil {
		return Waiting{}, err
	}
	return s.offer(sheet, false), nil
}

func (s sheetOpeningRoutes) offer(sheet runner.Sheet, exposed bool) Waiting {
	picked := PickedFile{Name: sheet.Origin().Name, Exposed: exposed}
	return offer(s.folders, s.inbox, []inboxFile{{PickedFile: picked, content: sheet}})
}

func (sheetOpeningRoutes) account(_ context.Context, file KeyFile) (ServiceAccount, error) {
	address, err := runner.AccountAddress(file.Path)
	return ServiceAccount{file, address}, err
}

func (s sheetOpeningRoutes) chooseAccount(ctx context.Context, _ None) (ServiceAccount, error) {
	if s.desktop == nil {
		return ServiceAccount{}, badRequest("sheets/choose-account")
	}
	say := s.preferences.language().Say
	paths, err := s.desktop.ChooseFiles(say("account.choose", nil), say("account.kind", nil), []string{"*.json"})
	if len(paths) == 0 {
		return ServiceAccount{}, err
	}
	return s.account(ctx, KeyFile{paths[0]})
}

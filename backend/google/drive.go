package google

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"

	"tanda/backend/shop"
)

const (
	xlsxType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

	exportTooLarge  = "exportSizeLimitExceeded"
	exportForbidden = "cannotExportFile"
)

// driveFile is what Drive says of a sheet.
type driveFile struct {
	Name        string
	Trashed     bool
	ExportLinks map[string]string
}

func (c *Client) downloadFromDrive(ctx context.Context, link Link, keyFile string) (Workbook, error) {
	account, err := ReadAccount(keyFile)
	if err != nil {
		return Workbook{}, err
	}
	token, err := c.token(ctx, account)
	if err != nil {
		return Workbook{}, err
	}
	address := c.hosts.address(driveHost) + "/drive/v3/files/" + link.id
	file, err := c.describe(ctx, address, token, account)
	if err != nil {
		return Workbook{}, err
	}
	reply, err := c.get(ctx, address+"/export?mimeType="+url.QueryEscape(xlsxType), token)
	// Drive's export stops at 10 MB, and the file's own links do not.
	if direct := file.ExportLinks[xlsxType]; reply.status != http.StatusOK && reply.reason() == exportTooLarge && c.hosts.trusts(direct) {
		reply, err = c.get(ctx, direct, token)
	}
	if err != nil {
		return Workbook{}, err
	}
	if reply.status != http.StatusOK {
		return Workbook{}, driveFailure(reply, account)
	}
	return Workbook{Title: file.Name, Content: reply.body}, checkWorkbook(reply, notSharedWith(account))
}

func (c *Client) describe(ctx context.Context, address, token string, account Account) (driveFile, error) {
	var file driveFile
	reply, err := c.get(ctx, address+"?fields=name,trashed,exportLinks&supportsAllDrives=true", token)
	switch {
	case err != nil:
		return file, err
	case reply.status != http.StatusOK:
		return file, driveFailure(reply, account)
	case json.Unmarshal(reply.body, &file) != nil:
		return file, Cut()
	case file.Trashed: // it could still be exported, and would look like a shop with no new orders
		return file, shop.Fail(shop.SheetMissing, "google.trashed", nil)
	}
	return file, nil
}

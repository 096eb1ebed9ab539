package doctor

import (
	"context"
	"strconv"

	"tanda/backend/runner"
	"tanda/backend/shop"
	"tanda/backend/webhook"
)

func (d Doctor) sheets(ctx context.Context) (results []TestResult) {
	connections, err := runner.Connections(ctx, d.DB)
	switch {
	case err != nil:
		return []TestResult{d.explain(Sheet, Failed, err)}
	case len(connections) == 0:
		return []TestResult{d.say(Sheet, Skipped, "doctor.sheet.none", nil)}
	}
	for _, connection := range connections {
		result := d.sheet(ctx, connection)
		result.Title = d.Language.Say("doctor.sheet.title", shop.Facts{"File": connection.Name})
		results = append(results, result)
	}
	return results
}

func (d Doctor) sheet(ctx context.Context, c shop.Connection) TestResult {
	switch _, err := runner.DownloadConnection(ctx, d.DB, c.ID); {
	case err != nil:
		return d.explain(Sheet, Failed, err)
	case c.State == shop.SyncHeld:
		return d.explain(Sheet, Warning, c.Why)
	case c.State == shop.SyncFailed:
		return d.explain(Sheet, Warning, shop.Fail(c.Why.Code, "doctor.sheet.behind", shop.Facts{"Why": d.Language.Explain(c.Why)}))
	}
	return d.say(Sheet, Passed, "doctor.sheet.downloaded", nil)
}

func (d Doctor) folder(ctx context.Context) TestResult {
	watching, err := runner.Watched(ctx, d.DB)
	switch {
	case err != nil:
		return d.explain(Folder, Failed, err)
	case watching.Folder == "":
		return d.say(Folder, Skipped, "doctor.folder.none", nil)
	case watching.Missing:
		return d.explain(Folder, Failed, watching.WhyMissing())
	case len(watching.Held) > 0:
		oldest := watching.Held[0]
		facts := shop.Facts{"Count": len(watching.Held), "Why": d.Language.Explain(oldest.Why())}
		return d.explain(Folder, Warning, shop.Fail(oldest.Code, "doctor.folder.held", facts))
	}
	return d.say(Folder, Passed, "doctor.folder.readable", shop.Facts{"Folder": watching.Folder})
}

func (d Doctor) webhook(ctx context.Context) TestResult {
	settings, err := d.DB.WebhookSettings(ctx)
	switch {
	case err != nil:
		return d.explain(Webhook, Failed, err)
	case !settings.On:
		return d.say(Webhook, Skipped, "doctor.webhook.off", nil)
	}
	port := shop.Facts{"Port": strconv.Itoa(settings.Port)}
	switch err := webhook.Probe(ctx, settings); {
	case shop.CodeOf(err) == shop.NoNetwork:
		return d.explain(Webhook, Failed, shop.Fail(shop.NoNetwork, "doctor.webhook.silent", port))
	case err != nil:
		return d.explain(Webhook, Failed, err)
	}
	return d.say(Webhook, Passed, "doctor.webhook.answers", port)
}

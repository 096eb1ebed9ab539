package words

import (
	"strings"
	"testing"

	"tanda/backend/shop"
)

func TestMessagesLosePhonesAndKeepTandasOwnNames(t *testing.T) {
	for detail, want := range map[string]string{
		"open /chats/5500000076/55 0000 0076.csv":         "open /chats/[teléfono]/[teléfono].csv",
		"/5500000076/copies/restore-20261227-23456723.db": "/[teléfono]/copies/restore-20261227-23456723.db",
		"model: claude-haiku-4-5-20251001":                "model: claude-haiku-4-5-20251001",
		"Tanda 2026-12-27.tanda":                          "Tanda 2026-12-27.tanda",
	} {
		facts := shop.Facts{"Detail": detail}
		if said := English.Say("error.unforeseen", facts); !strings.Contains(said, want) || facts["Detail"] != detail {
			t.Errorf("%q was said as %q, and left as %q", detail, said, facts["Detail"])
		}
	}
}

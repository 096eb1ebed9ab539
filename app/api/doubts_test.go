package api

import (
	"strings"
	"testing"

	"tanda/backend/importer"
)

func TestADoubtReachesTheWindowInHerLanguage(t *testing.T) {
	app := openApp(t, Config{})
	file := call[Waiting](app, "file/upload?name=v.csv", []byte("Pedido,Fecha,Total\nA1,2026-03-14,20\nA2,2026-03-15,30\nTotal,,900\n")).Files[0]
	doubts := call[importer.Preview](app, "import/preview", ImportRequest{File: file.ID}).Doubts
	if len(doubts) != 1 || !strings.Contains(doubts[0].Message, "$900.00") || doubts[0].Answers[0].Label == "" {
		t.Fatalf("got %+v", doubts)
	}
	answered := ImportRequest{File: file.ID, Options: doubts[0].Answers[0].Options}
	if again := call[importer.Preview](app, "import/preview", answered).Doubts; len(again) > 0 {
		t.Errorf("asked again: %+v", again)
	}
}

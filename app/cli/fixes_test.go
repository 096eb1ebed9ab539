package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/zalando/go-keyring"

	"tanda/backend/claude/claudetest"
)

func TestAnUrgentCommentIsAlertedAndItsFixNoted(t *testing.T) {
	keyring.MockInit()
	claudetest.Start(t)
	data, sheet := t.TempDir(), filepath.Join(t.TempDir(), "pedidos.csv")
	if err := os.WriteFile(sheet, []byte("Pedido,Fecha,Comentario\n1,2026-03-14,Vi una cucaracha en la vitrina\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct{ command, prints string }{
		{"import " + sheet, "pedidos.csv"},
		{"classify --local --json", `"labelled":1`},
		{"status", "speaks of pests"},
		{"fixes", "no fixes"},
		{"fixes add --problem plagas --json", `"code":"usage"`},
		{"fixes add --problem plagas --date 2026-03-15 --note Fumigamos --json", `"before":{"comments":1,"complaints":1}`},
		{"fixes", "2026-03-15: Fumigamos\n   Too early to tell. Before, 1 of 1 comment"},
		{"fixes remove uno --json", `"code":"not_found"`},
		{"fixes remove 1 --json", `"note":"Fumigamos"`},
		{"fixes --json", `{"fixes":[]}`},
		{"undo --yes --json", "{"},
		{"status --json", `"alerts":0`},
	} {
		var out strings.Builder
		Run(append(strings.Fields(step.command), "--lang", "en", "--data", data), strings.NewReader(""), &out, &out)
		if !strings.Contains(out.String(), step.prints) {
			t.Fatalf("%s printed %s", step.command, &out)
		}
	}
}

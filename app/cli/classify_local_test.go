package cli_test

import (
	"os"
	"strings"
	"testing"

	"tanda/app/cli"
	"tanda/backend/claude/claudetest"
)

func TestLocalLabelsNeedNoKeyAndSendNothing(t *testing.T) {
	fake := claudetest.Start(t)
	t.Setenv("ANTHROPIC_API_KEY", "")
	t.Setenv("TANDA_DATA", t.TempDir())
	t.Chdir(t.TempDir())
	if err := os.WriteFile("pedidos.csv", []byte("Pedido,Total,Comentario\n1,20,Muy rico\n2,30,Muy rico\n3,40,Llegó tarde\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		args   string
		status int
		want   string
	}{
		{"import pedidos.csv --json", 0, `"added":3`},
		{"classify --local --limit 1", 2, "--limit"},
		{"classify --local --yes --json", 0, `{"labelled":2}`},
		{"classify --local", 0, "no new comments"},
		{"estimate --json", 0, `"requests":2`},
	} {
		var out strings.Builder
		status := cli.Run(strings.Fields(step.args+" --lang en"), strings.NewReader(""), &out, &out)
		if status != step.status || !strings.Contains(out.String(), step.want) || len(fake.Bill()) > 0 {
			t.Fatalf("%s: status %d, printed %s; want %+v", step.args, status, &out, step)
		}
	}
}

package cli_test

import (
	"path/filepath"
	"strings"
	"testing"

	"tanda/app/cli"
	"tanda/backend/google/googletest"
)

func TestASheetFromTheCommandLine(t *testing.T) {
	t.Setenv("TANDA_DATA", filepath.Join(t.TempDir(), "data"))
	google := googletest.Start(t)
	header, first, second := []any{"Pedido", "Fecha", "Total"}, []any{"A1", "2026-03-14", 20}, []any{"A2", "2026-03-14", 30}
	const connect = "connect " + googletest.Link
	for _, step := range []struct {
		rows   [][]any
		args   string
		status int
		prints string
	}{
		{nil, "sync --json", 0, `{"connections":[]}`},
		{nil, "connect pedidos.xlsx --json", 1, `"code":"bad_link"`},
		{[][]any{header, first, second}, connect + " --dry-run --lang en", 0, "Anyone who has this link"},
		{nil, "connections --lang en", 0, "No sheet is connected"},
		{nil, connect + " --chunk-rows 1 --max-chunks 1 --json", 0, `{"state":"paused","rows":1,`},
		{nil, "resume --json", 0, `{"state":"done","rows":2,`},
		{nil, "connections every 1 5 --json", 0, `"every_minutes":5,`},
		{nil, "connections every 1 cinco --json", 2, `"code":"usage"`},
		{[][]any{header, second}, "sync --json", 0, `"code":"rows_missing"`},
		{nil, "connections --lang es", 0, "Una fila guardada ya no está"},
		{nil, connect + " --absent keep --json", 0, `"unchanged":1,`},
		{nil, "sync --json", 0, `"state":"unchanged"`},
		{nil, "check --json", 0, `{"ok":true}`},
		{nil, "disconnect " + googletest.Link + " --json", 1, `"code":"not_found"`},
		{nil, "disconnect 1 --json", 0, `{"disconnected":1}`},
		{nil, "status --json", 0, `"orders":2,`},
	} {
		if step.rows != nil {
			google.SetRows(t, step.rows)
		}
		var out strings.Builder
		status := cli.Run(strings.Fields(step.args), strings.NewReader(""), &out, &out)
		if status != step.status || !strings.Contains(out.String(), step.prints) || strings.Contains(out.String(), googletest.ID) {
			t.Fatalf("tanda %s: status %d, want %d and %q, and no link, in:\n%s", step.args, status, step.status, step.prints, &out)
		}
	}
}

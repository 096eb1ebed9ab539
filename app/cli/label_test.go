package cli_test

import (
	"os"
	"strings"
	"testing"

	"tanda/app/cli"
)

func TestLabelFindsOneOrderOrSaysHowToChoose(t *testing.T) {
	t.Setenv("TANDA_DATA", t.TempDir())
	t.Chdir(t.TempDir())
	const header = "Pedido,Fecha,Total,Comentario\n"
	for name, rows := range map[string]string{
		"marzo.csv": "1,2026-03-13,20,Muy rico\n2,2026-03-14,30,\n3,2026-03-15,30,Muy rico\n",
		"abril.csv": "1,2026-04-13,20,Llegó tarde\n2,2026-04-14,30,\n",
		"norte.csv": "1,2026-04-13,20,Todo bien\n",
	} {
		if err := os.WriteFile(name, []byte(header+rows), 0o600); err != nil {
			t.Fatal(err)
		}
	}

	const label = "label --topic precio --tone negativo --order "
	for _, step := range []struct {
		args   string
		status int
		want   string
	}{
		{"import marzo.csv --source centro", 0, "imported"},
		{label + "2", 1, "has no comment"},
		{label + "9 --json", 1, "not_found"},
		{"label --order 1 --topic precio", 2, "tone"},
		{"label --order 1 --topic precio --tone triste", 2, "positivo|neutro|negativo"},
		{"label --order 1 --topic pan --tone neutro", 2, "producto, entrega, precio"},
		{"import abril.csv --source centro --ids restart", 0, "imported"},
		{"import norte.csv --source norte", 0, "imported"},
		{label + "1", 2, "3 orders have that number"},
		{label + "1 --source centro", 2, `--source "centro" --date 2026-04-13`},
		{label + "1 --date 13/04/2026", 2, "year-month-day"},
		{label + "1 --source sur", 1, "in that source"},
		{label + "1 --source Norte", 0, "that order's comment is now precio, negativo"},
		{label + "1 --date 2026-03-13 --all-equal --json", 0, `"all_equal":true`},
	} {
		var out strings.Builder
		status := cli.Run(strings.Fields(step.args+" --lang en"), strings.NewReader(""), &out, &out)
		if status != step.status || !strings.Contains(out.String(), step.want) {
			t.Fatalf("%s: status %d, printed %s; want %+v", step.args, status, &out, step)
		}
	}

	var out strings.Builder
	cli.Run([]string{"export", "--format", "jsonl", "--out", "lines.jsonl"}, strings.NewReader(""), &out, &out)
	exported, err := os.ReadFile("lines.jsonl")
	if err != nil {
		t.Fatal(err, &out)
	}
	for line := range strings.Lines(string(exported)) {
		if want := strings.Contains(line, "Muy rico") || strings.Contains(line, "Todo bien"); strings.Contains(line, `"owner"`) != want {
			t.Errorf("hers should be %v: %s", want, line)
		}
	}
}

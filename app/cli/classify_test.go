package cli_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"tanda/app/cli"
	"tanda/backend/claude/claudetest"
)

func TestFromEstimateToLabelsOnTheCommandLine(t *testing.T) {
	fake := claudetest.Start(t)
	t.Setenv("TANDA_DATA", t.TempDir())
	t.Chdir(t.TempDir())
	sheet := "Pedido,Total,Comentario\n1,20,Muy rico\n2,30,Muy rico\n3,40,Llegó tarde\n"
	if err := os.WriteFile("pedidos.csv", []byte(sheet), 0o600); err != nil {
		t.Fatal(err)
	}
	fake.Fail(claudetest.Create, claudetest.Overloaded)

	for _, step := range []struct {
		args   string
		status int
		want   string
		paid   int
	}{
		{"import pedidos.csv --json", 0, `"added":3`, 0},
		{"estimate --json", 0, `"comments":3,"requests":2`, 0},
		{"estimate", 0, "0.0001962 USD", 0},
		{"classify", 1, "--yes", 0},
		{"classify --yes --limit 0", 2, "above zero", 0},
		{"classify --yes --model gpt", 2, "claude-haiku-5-5", 0},
		{"budget --monthly-usd 0", 0, "left 0.00 USD", 0},
		{"classify --yes --json", 1, "over_budget", 0},
		{"budget --monthly-usd 5 --json", 0, `"monthly_usd":5,"auto_send":false`, 0},
		{"classify --yes --wait --poll 1ms", 1, "twice. To agree, run classify with --resend-uncertain", 0},
		{"classify --yes --resend-uncertain", 0, "With Claude: 2", 2},
		{"cancel", 0, "labelled: 2", 2},
		{"classify --yes --wait --json", 0, `"working":false`, 2},
	} {
		var out strings.Builder
		status := cli.Run(strings.Fields(step.args+" --lang en"), strings.NewReader(""), &out, &out)
		if paid := len(fake.Bill()); status != step.status || !strings.Contains(out.String(), step.want) || paid != step.paid {
			t.Fatalf("%s: status %d, %d paid for, printed %s; want %+v", step.args, status, paid, &out, step)
		}
	}
}

func TestClassifyNamesWhatStopsIt(t *testing.T) {
	sheet := "Pedido,Comentario\n"
	for n := range 110 {
		sheet += fmt.Sprintf("%d,Muy rico el pan %d\n", n+1, n)
	}
	for want, spoil := range map[string]func(*claudetest.Fake){
		"made with no workspace":                                func(*claudetest.Fake) { t.Setenv("ANTHROPIC_API_KEY", claudetest.KeyWithNoWorkspace) },
		"monthly spending limit":                                func(f *claudetest.Fake) { f.Fail(claudetest.Create, claudetest.OwnLimit) },
		"(model: claude-opus-5-5)":                              func(f *claudetest.Fake) { f.Retire("claude-opus-5-5") },
		"would cost about 0.09 USD, and you agreed to 0.04 USD": func(f *claudetest.Fake) { f.Use(300, 800) },
	} {
		spoil(claudetest.Start(t))
		t.Setenv("TANDA_DATA", t.TempDir())
		t.Chdir(t.TempDir())
		if err := os.WriteFile("pedidos.csv", []byte(sheet), 0o600); err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		cli.Run([]string{"import", "pedidos.csv"}, strings.NewReader(""), &out, &out)
		args := strings.Fields("classify --yes --wait --poll 1ms --model claude-opus-5-5 --lang en")
		if status := cli.Run(args, strings.NewReader(""), &out, &out); status != 1 || !strings.Contains(out.String(), want) {
			t.Errorf("status %d, printed %s; want %q", status, &out, want)
		}
	}
}

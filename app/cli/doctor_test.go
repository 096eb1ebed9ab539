package cli_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/zalando/go-keyring"

	"tanda/app/cli"
	"tanda/backend/claude/claudetest"
)

func TestDoctorPaysForOneRequestHoweverOftenItRuns(t *testing.T) {
	keyring.MockInit()
	fake := claudetest.Start(t)
	t.Setenv("TANDA_DATA", t.TempDir())
	t.Chdir(t.TempDir())
	t.Setenv("PATH", t.TempDir()) // no scheduler
	fake.RunFor(time.Hour)
	slow := func() { fake.Advance(time.Hour) }

	for _, step := range []struct {
		args    string
		status  int
		want    string
		batches int
		then    func()
	}{
		{"backup before.tanda", 0, "", 0, nil},
		{"doctor --model gpt", 2, "claude-haiku-5-5", 0, nil},
		{"doctor", 1, "add --yes", 0, nil},
		{"doctor --json", 1, `"ok":false,"tests":[{"part":"key"`, 0, nil},
		{"doctor --yes --for 20ms --poll 1ms", 0, "not charged again", 1, nil},
		{"restore before.tanda --yes", 0, "", 1, nil},
		{"doctor --yes --again --for 0 --json", 0, `"outcome":"waiting"`, 1, slow},
		{"doctor --yes --json", 0, `"ok":true`, 1, nil},
		{"doctor", 0, "passed     Test request. Claude Haiku", 1, func() { fake.RunFor(50 * time.Millisecond) }},
		{"doctor --yes --again --poll 5ms --json", 0, `"ok":true`, 2, nil},
		{"doctor --yes --model claude-opus-5-5 --poll 5ms", 0, "Claude Opus 5.5 labelled", 3, nil},
		{"check", 0, "", 3, func() { t.Setenv("ANTHROPIC_API_KEY", "revoked") }},
		{"doctor --yes --json", 1, `{"error":{"code":"check_failed"`, 3, nil},
	} {
		var out, notes strings.Builder
		status := cli.Run(strings.Fields(step.args+" --lang en"), strings.NewReader(""), &out, &notes)
		said := out.String() + notes.String()
		if sent := len(fake.Sizes()); status != step.status || !strings.Contains(said, step.want) || sent != step.batches {
			t.Fatalf("%s: status %d, %d batches, printed %s; want %+v", step.args, status, sent, said, step)
		}
		if strings.Contains(step.args, "--json") && !json.Valid([]byte(out.String())) {
			t.Fatalf("%s: not one JSON object: %s", step.args, &out)
		}
		if step.then != nil {
			step.then()
		}
	}
}

package cli_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"tanda/app/cli"
	"tanda/backend/claude/claudetest"
	"tanda/backend/labeler"
	"tanda/backend/store"
)

func TestOnlyRelabelSendsLabelledCommentsAgain(t *testing.T) {
	fake, folder := claudetest.Start(t), t.TempDir()
	t.Setenv("TANDA_DATA", folder)
	t.Chdir(t.TempDir())
	if err := os.WriteFile("pedidos.csv", []byte("Pedido,Total,Comentario\n1,20,Muy rico\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	expect := func(args, want string, paid int) {
		t.Helper()
		var out strings.Builder
		cli.Run(strings.Fields(args+" --json"), strings.NewReader(""), &out, &out)
		if times := fake.Bill()["Muy rico"]; !strings.Contains(out.String(), want) || times != paid {
			t.Fatalf("%s: paid %d times, printed %s", args, times, &out)
		}
	}
	expect("import pedidos.csv", `"added":1`, 0)
	expect("classify --yes --wait --poll 1ms", `"labelled":1`, 1)

	db, err := store.Open(t.Context(), folder)
	if err == nil {
		err = errors.Join(labeler.DescribeShop(t.Context(), db, "Una panadería"), db.Close())
	}
	if err != nil {
		t.Fatal(err)
	}
	expect("estimate", `"requests":0`, 1)
	expect("estimate --relabel", `"requests":1,"outdated":1`, 1)
	expect("classify --yes", `"working":false`, 1)
	expect("classify --relabel", "consent_needed", 1)
	expect("classify --relabel --yes --wait --poll 1ms", `"labelled":1`, 2)
	expect("classify --relabel --yes", `"working":false`, 2)
}

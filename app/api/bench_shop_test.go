package api

import (
	"bytes"
	"database/sql"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"tanda/backend/claude/claudetest"
	"tanda/backend/sample"
	"tanda/backend/shop"
	"tanda/backend/store"
)

var (
	benchRows = flag.Int("rows", 1_000_000, "how many rows the benchmarks of the screens store")
	benchKeep = flag.String("keep", "", "a folder in which the benchmarks of the screens keep their data for later runs")
)

// copyLargeShop returns the folder that has the shop's sheets, and a copy of its data to work on.
func copyLargeShop(b *testing.B) (kept, folder string) {
	b.Helper()
	claudetest.Start(b)
	kept, folder = *benchKeep, b.TempDir()
	if kept == "" {
		kept = b.TempDir()
	}
	if _, err := os.Stat(filepath.Join(kept, "data")); err != nil {
		stockLargeShop(b, kept)
	}
	succeed(b, os.CopyFS(folder, os.DirFS(filepath.Join(kept, "data"))))
	return kept, folder
}

// stockLargeShop leaves no query a shortcut: there are copies, answers from Claude, some of no use, and a correction.
func stockLargeShop(b *testing.B, kept string) {
	b.Helper()
	succeed(b, os.MkdirAll(kept, 0o700))
	for seed, name := range []string{"pedidos.csv", "otra.csv"} {
		var content bytes.Buffer
		succeed(b, sample.Bakery{Rows: *benchRows, Seed: uint64(seed + 1), DistinctComments: 0.5, Detailed: true}.WriteCSV(&content))
		rows := bytes.SplitAfter(content.Bytes(), []byte("\n"))
		succeed(b, os.WriteFile(filepath.Join(kept, name), bytes.Join(append(rows, rows[len(rows)-200:]...), nil), 0o600))
	}
	app := openApp(b, Config{Folder: filepath.Join(kept, "data")})
	app.Offer(filepath.Join(kept, "pedidos.csv"))
	app.importFile(app.state().Files[0].ID)
	call[CorrectionUndo](app, "corrections/correct", shop.Correction{Line: app.newestComment(0), Label: praise})
	succeed(b, app.Close())

	raw, err := sql.Open("sqlite", filepath.Join(kept, "data", store.DatabaseFile))
	succeed(b, err)
	_, err = raw.ExecContext(b.Context(), `
		INSERT INTO claude_labels (text_id, topic, tone, revision, mentions) SELECT * FROM rule_labels WHERE text_id % 2 = 0;
		UPDATE claude_labels SET topic = NULL, tone = NULL WHERE text_id % 1000 = 0`)
	succeed(b, err)
	succeed(b, raw.Close())
}

// addFewRows imports five orders, which are new if round is.
func (p page) addFewRows(round int) {
	p.t.Helper()
	rows := []byte("Pedido,Fecha,Producto,Total,Teléfono,Comentario\n")
	for order := round * 5; order < round*5+5; order++ {
		rows = fmt.Appendf(rows, "N-%d,2026-02-28,Oreja,20,%s,Llegó fría la caja %[1]d\n", order, regularsPhone)
	}
	path := filepath.Join(p.t.TempDir(), "hoy.csv")
	succeed(p.t, os.WriteFile(path, rows, 0o600))
	p.Offer(path)
	if added := p.importFile(p.state().Files[0].ID).Added; added != 5 {
		p.t.Fatalf("%d rows were added", added)
	}
}

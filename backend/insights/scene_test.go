package insights_test

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/insights"
	"tanda/backend/sample"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
	"tanda/backend/words"
)

// scene is a data folder whose labels a test sets at will.
type scene struct {
	testing.TB
	db     *store.DB
	engine *insights.Engine
	writer *sql.DB
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newScene(t testing.TB, csv string) *scene {
	t.Helper()
	db := storetest.Open(t)
	s := &scene{t, db, insights.New(db), must(sql.Open("sqlite", filepath.Join(db.Folder(), "tanda.db")))}
	t.Cleanup(func() { _ = s.writer.Close() })
	if csv != "" {
		s.load(csv)
	}
	return s
}

// load imports a sheet, and leaves its comments with no labels.
func (s *scene) load(csv string) {
	file, options := importer.InMemory("pedidos.csv", []byte(csv)), importer.Options{Rows: shop.RowsAreLines}
	must(importer.New(s.db).Import(s.Context(), file, options, importer.Run{}))
	s.write("labels", "DELETE FROM rule_labels")
}

func (s *scene) write(subject, statement string, args ...any) {
	must(s.writer.ExecContext(s.Context(), statement, args...))
	must(s.writer.ExecContext(s.Context(), "UPDATE revisions SET token = random() WHERE subject = ?", subject))
}

// label gives a label to the texts that are LIKE the pattern.
func (s *scene) label(table, pattern string, topic, tone any) {
	subject := "labels"
	if table == "owner_labels" {
		subject = "corrections"
	}
	s.write(subject, "INSERT OR REPLACE INTO "+table+" (text_id, topic, tone, revision) SELECT id, ?, ?, 1 FROM texts WHERE body LIKE ?", topic, tone, pattern)
}

// correct labels each of those orders.
func (s *scene) correct(orders []sample.Order) {
	s.write("corrections", `INSERT OR REPLACE INTO corrections (source_id, number, scope, topic, tone)
		SELECT 1, value ->> 'ID', '', value ->> 'Topic', value ->> 'Tone' FROM json_each(?)`, string(must(json.Marshal(orders))))
}

func (s *scene) overview(f insights.Filter) insights.Overview {
	return must(s.engine.Overview(s.Context(), f, words.Spanish))
}

func (s *scene) comments(f insights.Filter) insights.CommentPage {
	return must(s.engine.Comments(s.Context(), f, 0, 100))
}

// orders lists the numbers of the orders whose comments match.
func (s *scene) orders(f insights.Filter) string {
	var numbers []string
	for _, c := range s.comments(f).Comments {
		numbers = append(numbers, c.Order)
	}
	return strings.Join(numbers, " ")
}

func sheetOf(bakery sample.Bakery) string {
	var csv bytes.Buffer
	if err := bakery.WriteCSV(&csv); err != nil {
		panic(err)
	}
	return csv.String()
}

// bakeryScene holds the sample, each comment labelled as it was meant, and returns the orders that have one.
func bakeryScene(t testing.TB) (*scene, []sample.Order) {
	t.Helper()
	bakery := sample.Bakery{Rows: 11_232, Seed: 1}
	s := newScene(t, sheetOf(bakery))
	commented := slices.DeleteFunc(slices.Collect(bakery.Orders()), func(o sample.Order) bool { return o.Comment == "" })
	s.correct(commented)
	return s, commented
}

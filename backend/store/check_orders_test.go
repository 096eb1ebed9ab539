package store_test

import (
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
)

func imported(t *testing.T) *store.DB {
	t.Helper()
	db := storetest.Open(t)
	csv := "Pedido,Fecha,Producto,Total,Teléfono,Comentario\nA1,2026-03-13,Concha,22,5500004817,rico\n" +
		"A2,2026-03-13,Rol,38,,frío\nA3,ayer,Rol,38,,\n"
	if _, err := importer.New(db).Import(t.Context(), importer.InMemory("pedidos.csv", []byte(csv)), importer.Options{}, importer.Run{}); err != nil {
		t.Fatal(err)
	}
	return db
}

// tamper writes behind the store's back, with no constraint enforced.
func tamper(t *testing.T, db *store.DB, statements string) {
	t.Helper()
	raw, err := sql.Open("sqlite", filepath.Join(db.Folder(), "tanda.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer raw.Close()
	if _, err := raw.ExecContext(t.Context(), "PRAGMA ignore_check_constraints = 1; "+statements); err != nil {
		t.Fatal(err)
	}
}

func requireBreach(t *testing.T, db *store.DB, name string) {
	t.Helper()
	breaches, err := db.Check(t.Context())
	if !slices.ContainsFunc(breaches, func(b store.Breach) bool { return b.Name == name }) {
		t.Errorf("got %v, %v; want %s", breaches, err, name)
	}
}

func TestCheckNamesEachBrokenInvariantOfTheOrders(t *testing.T) {
	if breaches, err := imported(t).Check(t.Context()); err != nil || len(breaches) > 0 {
		t.Fatalf("sound data gave %v, %v", breaches, err)
	}
	for name, damage := range map[string]string{
		"pages": `PRAGMA writable_schema = 1;
			UPDATE sqlite_schema SET sql = replace(sql, '<>', '=') WHERE name = 'further_lines'; PRAGMA schema_version = 9999`,
		"references":      "DELETE FROM texts",
		"orders_once":     "UPDATE lines SET number = 'A1'",
		"texts_once":      "UPDATE texts SET body = 'rico'",
		"counted_once":    "UPDATE lines SET counts_comment = 0",
		"amounts":         "UPDATE lines SET total_cents = 1",
		"rows_accounted":  "DELETE FROM rows_aside",
		"checkpoints":     "UPDATE imports SET state = 'paused'",
		"lines_accounted": "DELETE FROM lines WHERE id = 2",
		"pseudonyms":      "UPDATE rows_aside SET customer = '5500004817'",
		"erasures":        "INSERT INTO erasures (customer, erased_at) SELECT customer, '' FROM lines WHERE id = 1",
		"no_phones":       "UPDATE texts SET body = 'al 55 0000 4817' WHERE id = 1",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			db := imported(t)
			tamper(t, db, damage)
			requireBreach(t, db, name)
		})
	}
}

func TestALostKeyIsNeverReplaced(t *testing.T) {
	db := imported(t)
	if err := os.Remove(filepath.Join(db.Folder(), "pseudonym.key")); err != nil {
		t.Fatal(err)
	}
	if _, err := db.Key(t.Context()); err == nil {
		t.Error("a new key was made")
	}
	requireBreach(t, db, "key")
}

package store_test

import (
	"database/sql"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tanda/backend/claude/claudetest"
	"tanda/backend/importer"
	"tanda/backend/keeping"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
	"tanda/backend/words"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// livedIn returns a closed data folder with a reject, an update, an undone import, a delivery, an erased customer,
// two paid comments (texts 1 and 2) and one in flight.
func livedIn(t *testing.T) string {
	t.Helper()
	claudetest.Start(t)
	ctx, db := t.Context(), storetest.Open(t)
	labels := labeler.New(db, &keychain.Keychain{})
	importRows := func(rows string) {
		file := importer.InMemory("pedidos.csv", []byte("Pedido,Fecha,Producto,Total,Teléfono,Comentario\n"+rows))
		_, err := importer.New(db).Import(ctx, file, importer.Options{}, importer.Run{})
		must(t, err)
	}
	send := func() {
		must(t, labels.Consent(ctx, labeler.Job{}))
		_, err := labels.Step(ctx)
		must(t, err)
	}
	importRows("A1,2026-03-13,Concha,22,5500004817,rico\nA2,2026-03-13,Rol,38,,frío\nA3,ayer,Rol,38,,\nA4,2026-03-14,Dona,9,5500000014,\n")
	send()
	importRows("A2,2026-03-13,Rol,40,,tarde\n")
	send()
	importRows("A5,2026-03-15,Rol,38,,\n")
	_, err := db.Imports().Undo(ctx, 3)
	must(t, err)
	delivered := shop.DeliveredRow{Values: shop.Values{Number: "W1", Date: "2026-03-16", Product: "Rol"}}
	_, err = db.Deliveries().Receive(ctx, shop.Delivery{Key: "W1", Rows: []shop.DeliveredRow{delivered}})
	must(t, err)
	_, err = importer.New(db).ImportDeliveries(ctx)
	must(t, err)
	_, err = keeping.Forget(ctx, db, keeping.Person{Phone: "5500000014"})
	must(t, err)
	must(t, db.Close())
	return db.Folder()
}

type damage func(t *testing.T, folder string)

// tamper writes behind the store's back, with no constraint enforced.
func tamper(statements string) damage { return tamperFile(store.DatabaseFile, statements) }

func tamperQueue(statements string) damage { return tamperFile(store.WebhookFile, statements) }

func tamperFile(name, statements string) damage {
	return func(t *testing.T, folder string) {
		raw, err := sql.Open("sqlite", filepath.Join(folder, name))
		must(t, err)
		defer raw.Close()
		_, err = raw.ExecContext(t.Context(), "PRAGMA ignore_check_constraints = 1; PRAGMA synchronous = OFF; "+statements)
		must(t, err)
	}
}

func loseKey(t *testing.T, folder string) { must(t, os.Remove(filepath.Join(folder, store.KeyFile))) }

// damages has at least one way to break each invariant.
var damages = map[string][]damage{
	"pages": {
		tamper(`PRAGMA writable_schema = 1;
			UPDATE sqlite_schema SET sql = replace(sql, '<>', '=') WHERE name = 'further_lines'; PRAGMA schema_version = 9999`),
	},
	"references":      {tamper("DELETE FROM jobs"), tamper("UPDATE lines SET text_id = 99 WHERE id = 1"), tamper("UPDATE lines SET import_id = 3")},
	"orders_once":     {tamper("UPDATE lines SET number = 'A1'")},
	"texts_once":      {tamper("UPDATE texts SET body = 'rico'")},
	"counted_once":    {tamper("UPDATE lines SET counts_comment = 0"), tamper("UPDATE lines SET counts_order = 0")},
	"amounts":         {tamper("UPDATE lines SET total_cents = 1")},
	"rows_accounted":  {tamper("DELETE FROM rows_aside"), tamper("UPDATE row_spans SET outcome = 'unchanged'")},
	"rows_once":       {tamper("UPDATE rows_aside SET position = 0")},
	"checkpoints":     {tamper("UPDATE imports SET state = 'paused' WHERE id = 2"), tamper("UPDATE imports SET file_rows = 99")},
	"lines_accounted": {tamper("DELETE FROM lines WHERE id = 2")},
	"undoable":        {tamper("DELETE FROM former_lines"), tamper("UPDATE former_lines SET text_id = 99")},
	"undone_whole":    {tamper("INSERT INTO row_spans VALUES (3, 0, 'added', '', 2, 4, 1)"), tamper("UPDATE former_lines SET changed_by = 3")},

	"paid_once":     {tamper("UPDATE requests SET text_id = 1 WHERE text_id = 2")},
	"paid_kept":     {tamper("DELETE FROM claude_labels WHERE text_id = 1")},
	"queued_once":   {tamper("INSERT INTO consents (text_id, job_id) SELECT text_id, 1 FROM requests WHERE outcome = 'pending'")},
	"batches_whole": {tamper("DELETE FROM requests WHERE outcome = 'pending'"), tamper("UPDATE attempts SET state = 'collected'")},
	"costs_add_up":  {tamper("UPDATE attempts SET cost_usd = 0")},

	"mentions": {
		tamper("UPDATE claude_labels SET mentions = 'producto,negativo,frio,0,99'"),
		tamper("UPDATE claude_labels SET mentions = 'producto,negativo,frio,0,3' WHERE text_id = 2"), // inside the í of frío
		tamper("UPDATE claude_labels SET mentions = 'producto,negativo'"),
		tamper("UPDATE claude_labels SET mentions = 'producto,enojado,,0,0'"),
		tamper("INSERT INTO owner_labels (text_id, topic, tone, revision, mentions) VALUES (1, 'otro', 'neutro', 1, 'otro,neutro,,3,1')"),
		tamper("INSERT INTO corrections (source_id, number, scope, topic, tone, mentions) VALUES (1, 'A1', '', 'otro', 'neutro', 'otro,neutro,A B,0,0')"),
	},

	"connections":     {tamper("INSERT INTO connections (link, name, key_file, key_file_sum, state, checked_at) VALUES ('a', 'Pedidos', '', '', 'held', '')")},
	"pseudonyms":      {tamper("UPDATE rows_aside SET customer = '5500004817'")},
	"erasures":        {tamper("UPDATE former_lines SET customer = (SELECT customer FROM erasures)")},
	"erased_comments": {tamper("UPDATE lines SET text_id = 1, counts_comment = 1 WHERE number = 'A4'")},
	"erased_cache":    {eraseBehindTheCache},
	"no_phones": {
		tamper("UPDATE texts SET body = 'al 55 0000 4817' WHERE id = 1"),
		tamper("UPDATE former_lines SET product = 'Rol 5500004817'"),
		tamper("UPDATE rows_aside SET cell = 'ana@example.com'"),
		tamper("UPDATE imports SET file = 'Chat con 55 0000 4817.csv'"),
		tamper("UPDATE row_spans SET sheet = '55 0000 4817'"),
	},
	"key": {loseKey},

	"deliveries_readable": {tamperQueue("UPDATE deliveries SET rows = '[{'")},
	"deliveries_imported": {tamper("DELETE FROM imported_deliveries")},
	"deliveries_private": {
		tamperQueue("UPDATE deliveries SET rows = json_set(rows, '$[0].comment', 'al 55 0000 4817')"),
		tamperQueue("UPDATE deliveries SET rows = json_set(rows, '$[0].customer', '5500004817')"),
	},
	"deliveries_erased": {tamperQueue(`UPDATE deliveries
		SET rows = json_set(rows, '$[0].order_id', 'A4', '$[0].date', '2026-03-14', '$[0].comment', 'soy yo')`)},
}

// openCopy opens a copy of a data folder, after damaging it.
func openCopy(t *testing.T, sound string, spoil damage) *store.DB {
	t.Helper()
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS(sound)))
	spoil(t, folder)
	db, err := store.Open(t.Context(), folder)
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

func TestCheckNamesEachBrokenInvariant(t *testing.T) {
	sound := livedIn(t)
	if breaches, err := openCopy(t, sound, tamper("")).Check(t.Context()); err != nil || len(breaches) > 0 {
		t.Fatalf("sound data gave %v, %v", breaches, err)
	}
	for name, ways := range damages {
		for i, spoil := range ways {
			t.Run(fmt.Sprint(name, " ", i+1), func(t *testing.T) {
				breaches, err := openCopy(t, sound, spoil).Check(t.Context())
				if !slices.ContainsFunc(breaches, func(b store.Breach) bool { return b.Name == name }) {
					t.Errorf("got %v, %v", breaches, err)
				}
			})
		}
	}
}

func TestEachInvariantHasAWayToBreakItAndASentence(t *testing.T) {
	names := store.InvariantNames()
	if broken := slices.Sorted(maps.Keys(damages)); !slices.Equal(broken, slices.Sorted(slices.Values(names))) {
		t.Errorf("the invariants are %v, and those broken on purpose %v", names, broken)
	}
	for _, name := range names {
		if words.Spanish.Say("check."+name, nil) == words.English.Say("check."+name, nil) {
			t.Errorf("%s lacks a sentence", name)
		}
	}
}

func TestALostKeyIsNeverReplaced(t *testing.T) {
	if _, err := openCopy(t, livedIn(t), loseKey).Key(t.Context()); shop.CodeOf(err) != shop.DamagedDatabase {
		t.Errorf("got %v", err)
	}
}

package store

import (
	"slices"
	"testing"
)

// otherTables hold no customer's row and no payment, so a restore takes them from the backup unless it names them.
var otherTables = []string{
	"absent_lines", "alerts", "carried_deliveries", "changes", "connection_versions", "connections", "consents", "corrections", "dismissed_proposals", "erased_traces", "erasures", "events", "fixes", "held_files",
	"import_plans", "imported_deliveries", "order_numbers", "text_hashes", "imports", "kept_lines", "migrations", "owner_labels", "revisions", "row_spans", "rule_labels", "runs",
	"setbacks", "settings", "sources", "sqlite_sequence", "suspects", "watched_files",
}

func openNewFolder(t *testing.T) *DB {
	t.Helper()
	db, err := Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func TestEveryTableIsInOneList(t *testing.T) {
	tables, err := Column[string](t.Context(), openNewFolder(t).readers, "SELECT name FROM sqlite_schema WHERE type = 'table'")
	if err != nil {
		t.Fatal(err)
	}
	listed := slices.Concat(PaidTables, otherTables)
	for _, table := range personalTables {
		listed = append(listed, table.name)
	}
	for _, table := range tables {
		if !slices.Contains(listed, table) {
			t.Errorf("%s is in no list: decide what an erasure and a restore do with it, and add it to one", table)
		}
	}
	if len(listed) != len(tables) {
		t.Errorf("the lists have %d names for %d tables", len(listed), len(tables))
	}
}

func TestEveryTableThatNamesACustomerIsPersonal(t *testing.T) {
	tables, err := tablesWith(t.Context(), openNewFolder(t).readers, "customer")
	if err != nil {
		t.Fatal(err)
	}
	for _, table := range tables {
		if _, personal := personalTableNamed(table); !personal && table != "erasures" {
			t.Errorf("an erasure would not reach %s", table)
		}
	}
}

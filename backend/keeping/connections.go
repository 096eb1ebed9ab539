package keeping

import (
	"context"

	"tanda/backend/shop"
	"tanda/backend/store"
)

const deleteConnectionsSQL = "DELETE FROM main.connection_versions; DELETE FROM main.connections;"

// holdConnectionsSQL keeps a sheet from importing again, unasked, what she has just gone back on.
// The backup's alerts were about other connections.
const holdConnectionsSQL = `
	UPDATE connections SET state = 'held', code = 'restored', message = 'connection.restored', facts = json_object('File', name),
	                       version = '', failures = 0, wait_s = 0, synced_at = NULL;
	UPDATE alerts SET state = 'resolved' WHERE key LIKE '` + shop.SheetAlertPrefix + `%';`

// dropConnections takes the links out of a staged backup. A backup travels, and a link opens a sheet that has phones.
func (s *stagedBackup) dropConnections(ctx context.Context, db *store.DB) error {
	staged := openFile(db, s.files.Database())
	defer staged.Close()
	return exec(ctx, staged, deleteConnectionsSQL)
}

// keepConnections gives the restored data this computer's sheets. A safety copy has its own, which she may have disconnected since.
func (m *restoreMerge) keepConnections(ctx context.Context) error {
	return m.execWithPresent(ctx, deleteConnectionsSQL+`
		INSERT INTO main.connections SELECT * FROM present.connections;
		INSERT INTO main.connection_versions SELECT * FROM present.connection_versions`)
}

// Package store owns the data folder: the schema, its migrations, and each write as one whole transaction.
// Only a restore, in package keeping, writes with SQL of its own.
//
// A [DB] hands out one small value for each subject, as in db.Imports().CommitChunk. The files of a
// subject begin with its name:
//
//	store, folder, migrate, lock    opening the data folder, and its locks
//	imports, undo                   an import's record, chunks and receipt; taking it back
//	lines, totals, repeats          the stored rows, and her decisions on copies
//	labels, corrections, topics     what is left to label; her own labels; what Claude is told
//	consents, batches               the queue of texts for Claude; each batch, and its answers
//	prompts, proposals              what a batch left with; the problems that Claude proposes
//	tables, sheet_rows              which tables are personal or paid; reading the personal ones together
//	erasures, key, phones           erasing rows; the key of the pseudonyms; mending what format 5 stored
//	file, safety_copy, damage       a database that is not open; the copy made before a risk; lost data
//	alerts, retry_states, watched   what unattended work remembers
//	connections                     her Google Sheets, and the versions imported from them
//	webhook, deliveries             the webhook's own database, and its queue
//	settings                        single values, declared by the packages that use them
//	check                           the invariants that the data can show
//	revision, memo                  knowing when something kept in memory is outdated, and which rows
//	cache                           the file that spares a new process from reading every line
//	query, insert, failure          SQL helpers, and SQLite's failures as coded errors
//
// The tables are described where they are made, in migrations.
package store

// Package importer takes a spreadsheet into the store, in checkpointed chunks that are safe to repeat.
//
// The rows are gone through twice, and both times come from row.go, already redacted by clean.go.
//
// The study writes nothing. It settles how the file is read, and which stored line each row is:
//
//	layout      finds the sheets, the header and the columns
//	census      reads every row, keeping a few hashes of each: its sighting
//	source      tells whose orders these are, and sights their stored lines in the same way
//	shape       tells whether rows are orders or lines, and whether ids restart
//	match       pairs rows with lines, order by order, and so makes the plan
//
// The job carries out that plan, which is stored so that a resume follows the same one:
//
//	reconcile   turns some rows into a store.Chunk
//	job         commits each chunk with its checkpoint, in one transaction
//
// A preview is the same study and the same job, with a commit that does nothing.
package importer

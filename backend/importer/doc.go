// Package importer takes a spreadsheet into the store, in checkpointed chunks that are safe to repeat.
//
// A row goes through its sub-packages in this order:
//
//	input     opens what is imported, and tells whether it has changed since
//	parse     turns its cells into redacted rows
//	planner   decides how it is read and which stored line each row is, with no store and no I/O
//	writer    carries out that plan, and commits each chunk with its checkpoint
//
// This package joins them: prepare.go loads what the planner needs and calls its steps in order.
// The plan is stored before the first write, so that a resume follows the same one.
// A preview is the same preparation and a dry run of the same writer.
package importer

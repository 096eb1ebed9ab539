// Package planner decides how a file is read, and which stored line each of its rows is.
// It uses no store and does no I/O. Its steps, in order:
//
//	ChooseColumns            which sheets and columns are read
//	Scan, LineBuffer         reduce the redacted rows, and the stored lines, to a digest each
//	Align                    bring together the rows and lines that do not name the same branch
//	Sources.SharingOrders    whose orders these are
//	ChoosePeriod             whether ids restart
//	ChooseKinds              whether a row is an order or a line, and what an amount stands for
//	Match                    pairs rows with lines, order by order, and returns the Plan
//	Replacer                 amends the plan if the same rows were once imported under another reading
package planner

// Package insights answers the owner's questions about her orders. It only reads, and owns its queries.
//
// So that a million lines answer at once, they are kept in memory, as columns of small integer codes.
// A stored line becomes a figure in these steps:
//
//	lines.go       loads the lines, with their comments (texts.go), products (names.go) and orders (basket.go)
//	labels.go      gives each line the label in force, and a summary of its topics and problems (mentions.go)
//	engine.go      keeps both as a snapshot, and reloads the part that has changed
//	selection.go   marks the lines that match a Filter
//	tally.go       adds up the marked lines, by month, product and channel
//	compare.go     tests which shares of complaints differ, and findings.go puts those into words
//	ranking.go     ranks the problems, each with its trend (trends.go), clusters (clusters.go) and quotes (quotes.go)
//	overview.go    returns it all, in the types of results.go and results_problems.go
package insights

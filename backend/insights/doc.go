// Package insights answers the owner's questions about her orders. It only reads, and owns its queries.
//
// So that a million lines answer at once, they are kept in memory, as columns of small integer codes.
// A stored line becomes a figure in these steps:
//
//	stored.go      reads the lines, texts and automatic labels once, and afterwards only the rows that change
//	lines.go       works out what the lines show together: products (names.go), orders (basket.go) and customers
//	labels.go      gives each line the label in force, and a summary of its topics and problems (mentions.go)
//	snapshot.go    holds all three, and engine.go keeps the latest
//	selection.go   marks the lines that match a Filter
//	tally_lines.go adds up the marked lines, by month, product and channel
//	compare.go     tests which shares of complaints differ, and findings.go puts those into words
//	ranking.go     ranks the problems, each with its trend (trends.go), clusters (clusters.go) and quotes (quotes.go)
//	overview.go    returns it all, in the types of results.go and results_problems.go
package insights

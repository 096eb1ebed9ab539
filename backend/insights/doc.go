// Package insights answers the owner's questions about her orders. It only reads, and owns its queries.
//
// So that a million lines answer at once, they are kept in memory, as columns of small integer codes.
// A stored line becomes a figure in these steps:
//
//	ledger      loads the lines, with their comments (corpus), products (names) and orders (basket)
//	labels      gives each line the label in force
//	engine      keeps both as a snapshot, and reloads the part that has changed
//	selection   marks the lines that match a Filter
//	tally       adds up the marked lines, by month, product and channel
//	compare     tests which shares of complaints differ, and findings puts those into words
//	overview    returns it all, in the types of results
package insights

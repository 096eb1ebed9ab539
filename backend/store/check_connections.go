package store

// connectionInvariants is what the data can show of "a sheet never stops refreshing without saying why".
var connectionInvariants = []invariant{
	{"connections", countedBy("SELECT count(*) FROM connections WHERE (state IN ('held', 'failed')) <> (code <> '' AND message <> '')")},
}

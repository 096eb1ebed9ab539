package columns

// dateState is what the rows read so far say about the dates of the next.
type dateState struct{}

package columns

// Dating is what it takes to date the rows whose own cell does not give a whole date.
type Dating struct {
	Year int // of dates that have none
}

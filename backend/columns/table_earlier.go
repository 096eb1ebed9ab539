package columns

// AsHeaded returns the table as an earlier reading with these headers saw it.
func (t Table) AsHeaded(headers []string) Table {
	if s, differs := t.Sheet.AsHeaded(headers); differs {
		if earlier, err := Peek(s, t.HeaderRow, nil); err == nil { // the pass over its rows reports an error
			return earlier
		}
	}
	return t
}

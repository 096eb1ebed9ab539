package parse

import "tanda/backend/columns"

type storedDating struct {
	Year int `json:"year,omitempty"`
}

func storeDating(d columns.Dating) storedDating { return storedDating{Year: d.Year} }

func (s storedDating) load() columns.Dating { return columns.Dating{Year: s.Year} }

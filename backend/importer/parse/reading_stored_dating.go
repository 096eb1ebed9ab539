package parse

import "tanda/backend/columns"

type storedDating struct {
	Title      string      `json:"title,omitempty"`
	Month      int         `json:"month,omitempty"`
	Rising     bool        `json:"rising,omitempty"`
	Year       int         `json:"year,omitempty"`
	InOrder    bool        `json:"in_order,omitempty"`
	First      columns.Day `json:"first,omitempty"`
	Months     bool        `json:"months,omitempty"`
	Saved      columns.Day `json:"saved,omitempty"`
	Fill       bool        `json:"fill,omitempty"`
	FillChosen bool        `json:"fill_chosen,omitempty"`
}

func storeDating(d columns.Dating) storedDating { return storedDating(d) }

func (s storedDating) load() columns.Dating { return columns.Dating(s) }

package parse

import (
	"encoding/json"

	"tanda/backend/columns"
	"tanda/backend/shop"
)

// storedReading is the JSON in imports.reading. Its names are part of the stored format, and SQL reads left_out.
type storedReading struct {
	DateOrder   shop.DateOrder   `json:"date_order,omitempty"`
	DecimalMark shop.DecimalMark `json:"decimal_mark,omitempty"`
	Encoding    string           `json:"encoding,omitempty"`
	Layouts     []storedLayout   `json:"layouts"`
	Rows        shop.RowKind     `json:"rows"`
	Amounts     shop.AmountKind  `json:"amounts"`
	Period      shop.Period      `json:"period,omitempty"`
	Itemised    bool             `json:"itemised,omitempty"`
	Unpadded    bool             `json:"unpadded,omitempty"`
	LeftOut     []string         `json:"left_out,omitempty"`
	Identity    []shop.Field     `json:"identity"`
	Chosen      storedChoices    `json:"chosen"`
	Edition     int              `json:"edition,omitempty"`
}

type storedLayout struct {
	Sheet     int                  `json:"sheet"`
	HeaderRow int                  `json:"header_row"`
	Headers   []string             `json:"headers"`
	Columns   map[shop.Field][]int `json:"columns"`
	PerUnit   bool                 `json:"per_unit,omitempty"`
	Width     int                  `json:"width,omitempty"`
	Reviews   bool                 `json:"reviews,omitempty"`
	Dating    storedDating         `json:"dating,omitzero"`
	RowRules  storedRowRules       `json:"row_rules,omitzero"`
}

type storedChoices struct {
	SheetsLeftOut []string        `json:"sheets_left_out,omitempty"`
	SheetsTaken   []string        `json:"sheets_taken,omitempty"`
	FieldsLeftOut []shop.Field    `json:"fields_left_out,omitempty"`
	Edits         []storedEdit    `json:"edits,omitempty"`
	Total         bool            `json:"total,omitempty"`
	Encoding      string          `json:"encoding,omitempty"`
	Rows          shop.RowKind    `json:"rows,omitempty"`
	Amounts       shop.AmountKind `json:"amounts,omitempty"`
	Kind          shop.Kind       `json:"kind,omitempty"`
	Fields        []shop.Field    `json:"fields,omitempty"`
	Answered      []string        `json:"answered,omitempty"`
}

type storedEdit struct {
	Header string     `json:"header"`
	Field  shop.Field `json:"field,omitempty"`
	Sheet  string     `json:"sheet,omitempty"`
}

// Encode returns the reading as it is stored.
func (r Reading) Encode() ([]byte, error) {
	c := r.Chosen
	stored := storedReading{
		DateOrder: r.DateOrder, DecimalMark: r.DecimalMark, Encoding: r.Encoding, Rows: r.Rows, Amounts: r.Amounts,
		Period: r.Period, Itemised: r.Itemised, Unpadded: r.Unpadded, LeftOut: r.LeftOut, Identity: r.Identity, Edition: r.Edition,
		Chosen: storedChoices{
			SheetsLeftOut: c.SheetsLeftOut, FieldsLeftOut: c.FieldsLeftOut, Total: c.Total, Encoding: c.Encoding, Rows: c.Rows, Amounts: c.Amounts,
			SheetsTaken: c.SheetsTaken, Kind: c.Kind, Fields: c.Fields, Answered: c.Answered,
		},
	}
	for _, l := range r.Layouts {
		stored.Layouts = append(stored.Layouts, storedLayout{
			Sheet: l.Sheet, HeaderRow: l.HeaderRow, Headers: l.Headers, Columns: l.Columns, PerUnit: l.PerUnit, Width: l.Width,
			Reviews: l.Reviews, Dating: storeDating(l.Dating), RowRules: storeRowRules(l.RowRules),
		})
	}
	for _, e := range c.Edits {
		stored.Chosen.Edits = append(stored.Chosen.Edits, storedEdit{Header: e.Header, Field: e.Field, Sheet: e.Sheet})
	}
	return json.Marshal(stored)
}

// DecodeReading reads what Encode wrote, in this release or an earlier one.
func DecodeReading(encoded []byte) (Reading, error) {
	var s storedReading
	if err := json.Unmarshal(encoded, &s); err != nil {
		return Reading{}, err
	}
	c := s.Chosen
	r := Reading{
		Conventions: columns.Conventions{DateOrder: s.DateOrder, DecimalMark: s.DecimalMark},
		Encoding:    s.Encoding, Rows: s.Rows, Amounts: s.Amounts,
		Period: s.Period, Itemised: s.Itemised, Unpadded: s.Unpadded, LeftOut: s.LeftOut, Identity: s.Identity, Edition: s.Edition,
		Chosen: Choices{
			SheetsLeftOut: c.SheetsLeftOut, FieldsLeftOut: c.FieldsLeftOut, Total: c.Total, Encoding: c.Encoding, Rows: c.Rows, Amounts: c.Amounts,
			SheetsTaken: c.SheetsTaken, Kind: c.Kind, Fields: c.Fields, Answered: c.Answered,
		},
	}
	for _, l := range s.Layouts {
		r.Layouts = append(r.Layouts, columns.Layout{
			Sheet: l.Sheet, HeaderRow: l.HeaderRow, Headers: l.Headers, Columns: l.Columns, PerUnit: l.PerUnit, Width: l.Width,
			Reviews: l.Reviews, Dating: l.Dating.load(), RowRules: l.RowRules.load(),
		})
	}
	for _, e := range c.Edits {
		r.Chosen.Edits = append(r.Chosen.Edits, columns.Edit{Header: e.Header, Field: e.Field, Sheet: e.Sheet})
	}
	return r, nil
}

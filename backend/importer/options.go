package importer

import (
	"tanda/backend/columns"
	"tanda/backend/shop"
)

// Options are the owner's choices of how a file is read. What she leaves out is remembered or worked out.
type Options struct {
	Sheets      []string              `json:"sheets,omitempty"`
	HeaderRow   int                   `json:"header_row,omitempty"`
	Columns     map[shop.Field]string `json:"columns,omitempty"` // a header each; "" leaves the field out
	Edits       []columns.Edit        `json:"edits,omitempty"`   // single columns, changed after all are laid out
	Encoding    string                `json:"encoding,omitempty"`
	DateOrder   shop.DateOrder        `json:"date_order,omitempty"`
	DecimalMark shop.DecimalMark      `json:"decimal_mark,omitempty"`
	Rows        shop.RowKind          `json:"rows,omitempty"`
	Amounts     shop.AmountKind       `json:"amounts,omitempty"`
	IDs         shop.IDReuse          `json:"ids,omitempty"`
	Source      string                `json:"source,omitempty"` // the file is from this one, which may be new
	Rename      string                `json:"rename,omitempty"` // a new name for the source that it is from
	Password    string                `json:"password,omitempty"`
	ChunkRows   int                   `json:"chunk_rows,omitempty"`

	Kind      shop.Kind           `json:"kind,omitempty"`
	Filters   []columns.RowFilter `json:"filters,omitempty"`    // each replaces the remembered or guessed one of its column
	Year      int                 `json:"year,omitempty"`       // of dates that have none
	FillDates *bool               `json:"fill_dates,omitempty"` // a row with no date has that of the row above
	Reread    *bool               `json:"reread,omitempty"`     // replace the reading that an earlier release gave the source
	Absent    AbsentChoice        `json:"absent,omitempty"`
	Accepted  []string            `json:"accepted,omitempty"` // the IDs of doubts about which she said to go on
	Strict    bool                `json:"strict,omitempty"`   // a doubt fails the import

	// Unattended says that nobody sees a preview. A doubt fails the import, and so does an unknown source if Tanda has data.
	Unattended bool `json:"-"`
}

// AbsentChoice says what becomes of the stored rows that a file no longer holds. Without one they stay, and she can decide later.
type AbsentChoice string

// What she keeps is not asked about again.
const (
	KeepAbsent   AbsentChoice = "keep"
	RemoveAbsent AbsentChoice = "remove"
)

// Run bounds and watches one run of an import. Cancelling its context pauses it, which is no error.
type Run struct {
	MaxChunks int               // 0 for all
	Progress  func(shop.Import) // called before the first chunk and after each; may be nil
}

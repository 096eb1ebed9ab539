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
}

// Run bounds and watches one run of an import. Cancelling its context pauses it, which is no error.
type Run struct {
	MaxChunks int               // 0 for all
	Progress  func(shop.Import) // called before the first chunk and after each; may be nil
}

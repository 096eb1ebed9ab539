package importer

import (
	"context"
	"slices"
	"strings"

	"tanda/backend/columns"
	"tanda/backend/privacy"
	"tanda/backend/store"
)

// secrets is what it takes to keep customers out of the stored rows.
type secrets struct {
	key    privacy.Key
	erased erasures
}

func loadSecrets(ctx context.Context, db *store.DB) (secrets, error) {
	key, err := db.Key(ctx)
	if err != nil {
		return secrets{}, err
	}
	erased, err := loadErasures(ctx, db)
	return secrets{key, erased}, err
}

// cleaner is the one way from a record to a row, so nothing unredacted gets any further.
type cleaner struct {
	erased erasures
	hasher *privacy.Hasher

	// Neighbouring rows mostly share their date.
	day  columns.Day
	date string
}

func (s secrets) cleaner() *cleaner {
	return &cleaner{erased: s.erased, hasher: s.key.Hasher()}
}

func (c *cleaner) clean(record *columns.Record, r *row) {
	if record.Day != c.day {
		c.day, c.date = record.Day, record.Day.String()
	}
	r.Date, r.Time = c.date, record.Clock.String()
	r.Quantity, r.Amount, r.Rating, r.Cancelled = record.Quantity, record.Amount, record.Rating, record.Cancelled
	r.Channel = privacy.Redact(record.Channel, record.Names...)
	r.Product = privacy.Redact(record.Product, record.Names...)
	for _, phone := range record.Phones {
		if r.Customer = c.hasher.Customer(phone); r.Customer != "" {
			break
		}
	}
	r.Number = c.number(record, r)
	if r.fault = record.Fault; r.fault != "" {
		r.cell = excerpt(privacy.Redact(record.Cell, record.Names...))
	} else {
		r.Comment = privacy.Redact(record.Comment, record.Names...)
		r.redacted = r.Comment != record.Comment
	}
	if r.erased = c.erased.cover(&r.Values); r.erased {
		r.Customer, r.Comment, r.cell, r.redacted = "", "", "", false
	}
}

// number hashes an id that is or holds a phone, which keeps its orders apart without keeping the phone.
func (c *cleaner) number(record *columns.Record, r *row) string {
	number := record.Number
	switch {
	case number == "":
		return ""
	case privacy.IsPhoneID(number) || slices.Contains(record.Phones, number) && r.Customer != "":
		customer := c.hasher.Customer(number)
		if r.Customer == "" {
			r.Customer = customer
		}
		return "~" + c.hasher.Sum("phone as id", customer)
	case privacy.HidesContact(number, record.Names...):
		return "~" + c.hasher.Sum("id", number)
	}
	return number
}

// excerpt keeps enough of a cell to recognise it by. It cuts between words, so that no number changes its meaning.
func excerpt(cell string) string {
	const longest = 80
	if len(cell) <= longest {
		return cell
	}
	return privacy.Redact(cell[:max(strings.LastIndexByte(cell[:longest], ' '), 0)]) + "…"
}

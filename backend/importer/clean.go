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
	hidden map[string]bool // the stored ids that are hashes
}

func loadSecrets(ctx context.Context, db *store.DB) (secrets, error) {
	key, err := db.Key(ctx)
	if err != nil {
		return secrets{}, err
	}
	erased, err := loadErasures(ctx, db)
	if err != nil {
		return secrets{}, err
	}
	hidden, err := db.Lines().HiddenNumbers(ctx)
	return secrets{key, erased, hidden}, err
}

// cleaner is the one way from a record to a row, so nothing unredacted gets any further.
type cleaner struct {
	erased erasures
	hasher *privacy.Hasher

	// An id that is hidden for its row's phone must be hidden too where it comes without that phone.
	stored, seen map[string]bool

	// Neighbouring rows mostly share their date.
	day  columns.Day
	date string

	// An order may give its phone on its first line only.
	order  string
	phones []string
}

func (s secrets) cleaner() *cleaner {
	return &cleaner{erased: s.erased, hasher: s.key.Hasher(), stored: s.hidden, seen: map[string]bool{}}
}

func (c *cleaner) clean(record *columns.Record, r *row) {
	if record.Day != c.day {
		c.day, c.date = record.Day, record.Day.String()
	}
	r.Date, r.Time = c.date, record.Clock.String()
	r.Quantity, r.Amount, r.Rating, r.Cancelled = record.Quantity, record.Amount, record.Rating, record.Cancelled
	for _, phone := range record.Phones {
		if r.Customer = c.hasher.Customer(phone); r.Customer != "" {
			break
		}
	}
	if r.Customer != "" || record.Number == "" || record.Number != c.order {
		c.order, c.phones = record.Number, record.Phones
	}
	person := privacy.Person{Names: record.Names, Phones: c.phones}
	r.Number = c.number(record, person, r)
	r.Channel, r.Product = person.Redact(record.Channel), person.Redact(record.Product)
	if r.fault = record.Fault; r.fault != "" {
		r.cell = excerpt(person.Redact(record.Cell))
	} else {
		r.Comment = person.Redact(record.Comment)
		r.redacted = r.Comment != record.Comment
	}
	if r.erased = c.erased.cover(&r.Values) || c.erased.coverFormerly(record, r); r.erased {
		r.Customer, r.Comment, r.cell, r.redacted = "", "", "", false
	}
}

// number hashes an id that is or holds a phone, which keeps its orders apart without keeping the phone.
func (c *cleaner) number(record *columns.Record, person privacy.Person, r *row) string {
	number := record.Number
	switch {
	case number == "":
		return ""
	case privacy.IsPhoneID(number) || slices.Contains(record.Phones, number) && r.Customer != "":
		customer := c.hasher.Customer(number)
		if r.Customer == "" {
			r.Customer = customer
		}
		return privacy.HiddenIDPrefix + c.hasher.Sum("phone as id", customer)
	case privacy.HidesContact(number, record.Names...):
		return c.hasher.HideID(number)
	case person.IsIn(number):
		hidden := c.hasher.HideID(number)
		c.seen[hidden] = true
		return hidden
	case len(c.stored)+len(c.seen) > 0 && privacy.MayHoldPhone(number):
		if hidden := c.hasher.HideID(number); c.stored[hidden] || c.seen[hidden] {
			return hidden
		}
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

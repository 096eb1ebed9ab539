package parse

import (
	"slices"
	"strings"

	"tanda/backend/columns"
	"tanda/backend/privacy"
)

// Secrets is what it takes to keep customers out of the stored rows.
type Secrets struct {
	key       privacy.Key
	erased    erasures
	hiddenIDs map[string]bool
}

// NewSecrets takes the key of the pseudonyms, the erased customers with the traces of their orders, and the stored ids that are hashes.
func NewSecrets(key privacy.Key, erasedCustomers []string, erasedTraces []int64, hiddenIDs map[string]bool) Secrets {
	return Secrets{key, erasures{toSet(erasedCustomers), toSet(erasedTraces)}, hiddenIDs}
}

// Hasher returns a hasher under the key of the pseudonyms.
func (s Secrets) Hasher() *privacy.Hasher { return s.key.Hasher() }

// redactor is the one way from a record to a row, so nothing unredacted gets any further.
type redactor struct {
	erased erasures
	hasher *privacy.Hasher

	// An id that is hidden for its row's phone must be hidden too where it comes without that phone.
	hiddenInStore, hiddenInFile map[string]bool

	// Neighbouring rows mostly share their date.
	day  columns.Day
	date string

	// An order may give its phone on its first line only.
	order  string
	phones []string
}

func (s Secrets) redactor() *redactor {
	return &redactor{erased: s.erased, hasher: s.key.Hasher(), hiddenInStore: s.hiddenIDs, hiddenInFile: map[string]bool{}}
}

func (red *redactor) redact(record *columns.Record, r *Row) {
	if record.Day != red.day {
		red.day, red.date = record.Day, record.Day.String()
	}
	r.Date, r.Time = red.date, record.Clock.String()
	r.Quantity, r.Amount, r.Rating, r.Cancelled = record.Quantity, record.Amount, record.Rating, record.Cancelled
	r.Review, r.Precision = record.Review, record.Precision
	for _, phone := range record.Phones {
		r.Customer = red.hasher.Customer(phone)
		if r.Customer != "" {
			break
		}
	}
	if r.Customer != "" || record.Number == "" || record.Number != red.order {
		red.order, red.phones = record.Number, record.Phones
	}
	person := privacy.Person{Names: record.Names, Phones: red.phones}
	r.Number = red.number(record, person, r)
	if r.Review && r.Customer == "" {
		r.Customer = red.hasher.Author(strings.Join(record.Names, " "))
	}
	r.Branch, r.Channel, r.Product = redactBranch(record.Branch, person), person.Redact(record.Channel), person.Redact(record.Product)
	r.Fault = record.Fault
	if r.Fault != "" {
		r.Cell = Excerpt(person.Redact(record.Cell))
	} else {
		r.Comment = person.Redact(record.Comment)
		r.Redacted = r.Comment != record.Comment
	}
	r.Erased = red.erased.includes(&r.Values) || red.erased.includesFormat5(record, r)
	if r.Erased {
		r.Customer, r.Comment, r.Cell, r.Redacted = "", "", "", false
	}
}

// redactBranch leaves "Santa María" whole in the row of a customer called María, or her order would be of another branch.
func redactBranch(branch string, person privacy.Person) string {
	if !slices.Contains(person.Names, branch) {
		person.Names = nil
	}
	return person.Redact(branch)
}

// number hashes an id that is or holds a phone, which keeps its orders apart without keeping the phone.
func (red *redactor) number(record *columns.Record, person privacy.Person, r *Row) string {
	number := record.Number
	switch {
	case number == "":
		return ""
	case privacy.IsPhoneID(number) || slices.Contains(record.Phones, number) && r.Customer != "":
		customer := red.hasher.Customer(number)
		if r.Customer == "" {
			r.Customer = customer
		}
		return privacy.HiddenIDPrefix + red.hasher.Sum("phone as id", customer)
	case privacy.HidesContact(number, record.Names...):
		return red.hasher.HideID(number)
	case person.IsIn(number):
		hidden := red.hasher.HideID(number)
		red.hiddenInFile[hidden] = true
		return hidden
	case len(red.hiddenInStore)+len(red.hiddenInFile) > 0 && privacy.MayHoldPhone(number):
		if hidden := red.hasher.HideID(number); red.hiddenInStore[hidden] || red.hiddenInFile[hidden] {
			return hidden
		}
	}
	return number
}

// Excerpt keeps enough of a cell to recognise it by. It cuts between words, so that no number changes its meaning.
func Excerpt(cell string) string {
	const longest = 80
	if len(cell) <= longest {
		return cell
	}
	return privacy.Redact(cell[:max(strings.LastIndexByte(cell[:longest], ' '), 0)]) + "…"
}

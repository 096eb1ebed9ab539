package store

import (
	"context"
	"slices"

	"tanda/backend/privacy"
)

// rowTexts is the text of a row of her sheet.
type rowTexts struct{ number, branch, channel, product, cell, comment string }

// leak is a stored row that holds a phone.
type leak struct {
	table        string
	importID, id int64 // its key there
	text         int64
	was, becomes rowTexts
}

// findLeaks looks in each row for its customer's phone, and for any other that an import would remove.
// A row with no customer may be of any of the erased ones.
func findLeaks(ctx context.Context, q Querier, hasher *privacy.Hasher, erased []string) (leaks []leak, err error) {
	var (
		l        leak
		customer string
	)
	// A safety copy from before branches has no such column, and must keep its format.
	withBranch, err := tablesWith(ctx, q, "branch")
	if err != nil {
		return nil, err
	}
	rows := unionOfPersonal(func(t personalTable) string {
		branch := "''"
		if slices.Contains(withBranch, t.name) {
			branch = "branch"
		}
		return "text_id, customer, number, " + branch + ", channel, product, " + t.quotedCell
	})
	was := &l.was
	targets := []any{&l.table, &l.importID, &l.id, (*reference)(&l.text), &customer, &was.number, &was.branch, &was.channel, &was.product, &was.cell, &was.comment}
	err = Each(ctx, q, targets, func() error {
		person := hasher.Person(erased...)
		if customer != "" {
			person = hasher.Person(customer)
		}
		l.becomes = rowTexts{was.number, person.Redact(was.branch), person.Redact(was.channel), person.Redact(was.product), person.Redact(was.cell), person.Redact(was.comment)}
		if person.IsIn(was.number) {
			l.becomes.number = hasher.HideID(was.number)
		}
		if l.becomes != l.was {
			leaks = append(leaks, l)
		}
		return nil
	}, "SELECT *, "+commentColumn+" FROM ("+rows+")")
	return leaks, err
}

// HiddenNumbers returns the order ids that are stored as hashes.
func (s Lines) HiddenNumbers(ctx context.Context) (map[string]bool, error) {
	numbers, err := Column[string](ctx, s.db.readers, "SELECT number FROM lines WHERE number GLOB ?", privacy.HiddenIDPrefix+"*")
	return SetOf(numbers), s.db.explain(err)
}

// Package insights answers the owner's questions about her orders. It only reads, and owns its queries.
package insights

import (
	"context"
	"errors"
	"iter"

	"tanda/backend/store"
	"tanda/backend/words"
)

// Engine answers from a snapshot of one data folder.
type Engine struct{ db *store.DB }

// New returns an Engine that reads nothing until it is first asked.
func New(db *store.DB) *Engine { return &Engine{db: db} }

// Overview sums up what matches the filter, with its findings in that language.
func (e *Engine) Overview(context.Context, Filter, words.Language) (Overview, error) {
	return Overview{}, errors.ErrUnsupported
}

// Choices returns what the filters can be set to.
func (e *Engine) Choices(context.Context) (FilterChoices, error) {
	return FilterChoices{}, errors.ErrUnsupported
}

// Comments returns a page of the comments that match the filter, newest first.
func (e *Engine) Comments(_ context.Context, _ Filter, _, _ int) (CommentPage, error) {
	return CommentPage{}, errors.ErrUnsupported
}

// LineIDs yields the ids of the lines that match the filter, in rising order.
func (e *Engine) LineIDs(context.Context, Filter) (iter.Seq[int64], error) {
	return nil, errors.ErrUnsupported
}

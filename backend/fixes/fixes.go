// Package fixes records what the owner did about a problem, and tells her whether it worked.
package fixes

import (
	"context"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tanda/backend/insights"
	"tanda/backend/privacy"
	"tanda/backend/problems"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/words"
)

const (
	maxNoteLength = 200          // in characters
	earliestDate  = "2000-01-01" // an earlier one is a mistyped year
)

// Add stores a fix, with its note redacted and on one line. It returns the fix as stored.
func Add(ctx context.Context, db *store.DB, fix shop.Fix) (shop.Fix, error) {
	catalog, err := problems.Load(ctx, db.Reader())
	if err != nil {
		return shop.Fix{}, err
	}
	problem, found := catalog.Resolve(fix.Problem)
	if !found {
		return shop.Fix{}, shop.Fail(shop.NotFound, "fixes.unknown_problem", shop.Facts{"Name": fix.Problem, "Keys": keysInUse(catalog)})
	}
	if _, err := time.Parse(time.DateOnly, fix.Date); err != nil || fix.Date < earliestDate {
		return shop.Fix{}, shop.Fail(shop.Usage, "fixes.bad_date", shop.Facts{"Date": fix.Date})
	}
	if fix.Date > db.Now().Format(time.DateOnly) {
		return shop.Fix{}, shop.Fail(shop.Usage, "fixes.future_date", nil)
	}
	note := strings.Join(strings.Fields(norm.NFC.String(strings.ToValidUTF8(fix.Note, " "))), " ")
	if length := utf8.RuneCountInString(note); length > maxNoteLength {
		return shop.Fix{}, shop.Fail(shop.Usage, "fixes.long_note", shop.Facts{"Length": length, "Max": maxNoteLength})
	}
	fix.Problem, fix.Note = problem.Key, privacy.Redact(note)
	fix.ID, err = db.Fixes().Add(ctx, fix)
	return fix, err
}

func keysInUse(catalog problems.Catalog) string {
	var keys []string
	for _, problem := range catalog {
		if problem.InUse() {
			keys = append(keys, problem.Key)
		}
	}
	return strings.Join(keys, ", ")
}

// List returns the fixes with their assessments, newest first. A fix of a merged problem belongs to
// the problem that it went into, and one of a retired problem is left out until that is brought back.
func List(ctx context.Context, db *store.DB, engine *insights.Engine, language words.Language) ([]Assessment, error) {
	stored, err := db.Fixes().All(ctx)
	if err != nil {
		return nil, err
	}
	catalog, err := problems.Load(ctx, db.Reader())
	if err != nil {
		return nil, err
	}
	assessments := []Assessment{}
	for _, fix := range stored {
		problem, found := catalog.Resolve(fix.Problem)
		if !found {
			continue
		}
		fix.Problem = problem.Key
		assessment, err := measure(ctx, engine, fix)
		if err != nil {
			return nil, err
		}
		assessment.Name = problems.Name(problem, language)
		assessment.describe(language)
		assessments = append(assessments, assessment)
	}
	return assessments, nil
}

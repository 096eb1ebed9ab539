package google

import (
	"net/url"
	"regexp"
	"strings"
	"unicode"

	"tanda/backend/shop"
)

const docsHost = "docs.google.com"

// sheetPath captures the mark of a published sheet, and the id. Real ids have over 40 characters.
var sheetPath = regexp.MustCompile(`^(?:/a/[^/]+|/u/\d+)*/spreadsheets(?:/a/[^/]+|/u/\d+)*/d/(e/)?([\w-]{10,200})(?:/|$)`)

// Link names a sheet. Whoever has it may be able to read her customers' phones, so only Secret gives it away.
// Links to the same sheet are equal.
type Link struct {
	id        string
	published bool // the id is a token that only the published copy answers to
}

// ParseLink takes the id from what she pasted. Nothing else of it is kept or fetched.
func ParseLink(pasted string) (Link, error) {
	pasted = strings.TrimFunc(pasted, isWrapping)
	if !strings.Contains(pasted, "://") {
		pasted = "https://" + pasted
	}
	address, err := url.Parse(pasted)
	if err == nil && strings.EqualFold(address.Host, docsHost) && (address.Scheme == "https" || address.Scheme == "http") {
		if found := sheetPath.FindStringSubmatch(address.Path); found != nil {
			return Link{id: found[2], published: found[1] != ""}, nil
		}
	}
	return Link{}, shop.Fail(shop.BadLink, "google.bad_link", nil)
}

// isWrapping reports whether a chat or a mail may have put the character around a link.
func isWrapping(r rune) bool {
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(`"'<>«»“”().,`, r)
}

// Secret is the link in the one form that is stored, which ParseLink reads back.
func (l Link) Secret() string { return "https://" + docsHost + l.path() }

// Published reports whether the link is to a published copy, which is minutes behind the sheet.
func (l Link) Published() bool { return l.published }

// String hides the id from a log or an error that prints the link.
func (l Link) String() string { return docsHost + "/spreadsheets/…" }

func (l Link) path() string {
	if l.published {
		return "/spreadsheets/d/e/" + l.id
	}
	return "/spreadsheets/d/" + l.id
}

func (l Link) exportPath() string {
	if l.published {
		return l.path() + "/pub?output=xlsx"
	}
	return l.path() + "/export?format=xlsx"
}

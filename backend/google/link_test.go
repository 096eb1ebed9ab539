package google

import (
	"fmt"
	"strings"
	"testing"

	"tanda/backend/google/googletest"
	"tanda/backend/shop"
)

const id = googletest.ID

func TestALinkIsReadAsPeoplePasteIt(t *testing.T) {
	for _, pasted := range []string{
		"https://docs.google.com/spreadsheets/d/ID/edit?gid=7#gid=7",
		"https://docs.google.com/spreadsheets/d/ID",
		"https://docs.google.com/spreadsheets/d/ID?usp=drivesdk",
		"https://docs.google.com/spreadsheets/d/ID/htmlview",
		"https://docs.google.com/spreadsheets/d/ID/export?format=csv",
		"https://docs.google.com/spreadsheets/u/1/d/ID/edit",
		"https://docs.google.com/a/pan.example/spreadsheets/d/ID/edit",
		"https://docs.google.com/spreadsheets/a/pan.example/d/ID/edit",
		"HTTP://Docs.Google.com/spreadsheets/d/ID/edit",
		"docs.google.com/spreadsheets/d/ID/edit",
		" \u200e<https://docs.google.com/spreadsheets/d/ID>.\r\n",
	} {
		link, err := ParseLink(strings.Replace(pasted, "ID", id, 1))
		if err != nil || link != (Link{id: id}) {
			t.Errorf("%q: got %#v, %v", pasted, link, err)
		}
	}
}

func TestWhatIsNoSheetIsRefusedWithoutBeingQuoted(t *testing.T) {
	for _, pasted := range []string{
		"", "mis pedidos", "ID", "%zz",
		"https://docs.google.com/spreadsheets/u/0/",
		"https://docs.google.com/spreadsheets/d/e/",
		"https://docs.google.com/spreadsheets/d/1kQ7",
		"https://docs.google.com/document/d/ID/edit",
		"https://docs.google.com/spreadsheets/d/ID%3Fx/edit",
		"https://docs.google.com.pan.example/spreadsheets/d/ID/edit",
		"https://docs.google.com@pan.example/spreadsheets/d/ID/edit",
		"ftp://docs.google.com/spreadsheets/d/ID/edit",
	} {
		_, err := ParseLink(strings.Replace(pasted, "ID", id, 1))
		if shop.CodeOf(err) != shop.BadLink || strings.Contains(err.Error(), id) {
			t.Errorf("%q: got %v", pasted, err)
		}
	}
}

func TestOnlyTheSecretGivesALinkAway(t *testing.T) {
	for _, pasted := range []string{googletest.Link, googletest.PublishedLink} {
		link := mustParse(t, pasted)
		if again := mustParse(t, link.Secret()); again != link {
			t.Errorf("%#v was read back as %#v", link, again)
		}
		if printed := fmt.Sprintf("%v %+v", link, struct{ Link Link }{link}); strings.Contains(printed, link.id) {
			t.Errorf("printed as %s", printed)
		}
	}
}

func mustParse(t *testing.T, pasted string) Link {
	t.Helper()
	link, err := ParseLink(pasted)
	if err != nil {
		t.Fatal(err)
	}
	return link
}

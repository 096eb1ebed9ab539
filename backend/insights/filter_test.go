package insights

import (
	"errors"
	"strings"
	"testing"

	"tanda/backend/shop"
	"tanda/backend/words"
)

func TestUnknownAuthorIsNamedInTheMessage(t *testing.T) {
	var failure *shop.Error
	if err := (Filter{LabelledBy: "nadie"}).check(); !errors.As(err, &failure) {
		t.Fatalf("got %v", err)
	}
	if message := words.English.Say(failure.Message, failure.Facts); !strings.Contains(message, "nadie") {
		t.Errorf("got %q", message)
	}
}

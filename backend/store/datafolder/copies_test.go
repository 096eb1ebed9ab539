package datafolder_test

import (
	"testing"
	"time"

	"tanda/backend/privacy"
	"tanda/backend/store/datafolder"
)

func TestACopysNameDoesNotPassForAPhone(t *testing.T) {
	for range 1000 {
		if name := datafolder.NewCopyName("damaged", time.Now()); privacy.Redact(name) != name {
			t.Fatalf("a message would hide part of %s", name)
		}
	}
}

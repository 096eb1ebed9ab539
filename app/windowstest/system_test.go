//go:build windows && wine

package windowstest_test

import (
	"encoding/binary"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/windows/registry"

	"tanda/backend/claude/claudetest"
	"tanda/backend/keychain"
)

// sends reports whether a comment that was never sent reaches the service.
func (l laptop) sends() bool {
	before := len(l.service.Bill())
	l.try("classify", "--yes", "--limit", "1", "--wait", "--poll", "10ms")
	return len(l.service.Bill()) > before
}

func TestTheKeyIsKeptAmongTheCredentialsOfWindows(t *testing.T) {
	l := newLaptop(t)
	t.Setenv("ANTHROPIC_API_KEY", "")
	l.do("import", l.save("pedidos.csv", bakery.WriteCSV))
	var keys keychain.Keychain
	l.must(keys.Save(claudetest.Key))
	if !l.sends() {
		t.Error("another process did not find the key")
	}
	l.must(keys.Forget())
	if l.sends() {
		t.Error("the key was not forgotten")
	}
}

// setProxy writes what the Settings of Windows do: a version, a counter, flags, and three texts with their lengths.
func (l laptop) setProxy(address string) {
	const version, manual, name = 0x46, 3, "DefaultConnectionSettings"
	value, err := binary.Append(nil, binary.LittleEndian, []uint32{version, 1, manual, uint32(len(address))})
	l.must(err)
	key, _, err := registry.CreateKey(registry.CURRENT_USER, `Software\Microsoft\Windows\CurrentVersion\Internet Settings\Connections`, registry.SET_VALUE)
	l.must(err)
	l.must(key.SetBinaryValue(name, slices.Concat(value, []byte(address), make([]byte, 8))))
	l.t.Cleanup(func() { l.must(errors.Join(key.DeleteValue(name), key.Close())) })
}

func TestTheProxyOfWindowsIsUsed(t *testing.T) {
	l := newLaptop(t)
	l.do("import", l.save("pedidos.csv", bakery.WriteCSV))
	// The fake is the proxy too, and nothing listens at the service's address. Go skips the proxy for "localhost",
	// but only in small letters.
	t.Setenv("ANTHROPIC_BASE_URL", "http://LOCALHOST:0")
	l.setProxy(strings.TrimPrefix(l.service.URL, "http://"))
	if !l.sends() {
		t.Error("nothing came through the proxy")
	}
}

func TestACommandEndsAfterANotification(t *testing.T) {
	l := newLaptop(t)
	l.do("watch", l.home)
	l.must(os.WriteFile(l.path("roto.xlsx"), []byte("PK\x03\x04"), 0o600))
	l.must(os.Chtimes(l.path("roto.xlsx"), time.Time{}, time.Now().Add(-time.Hour))) // or it may still be being written
	l.do("tick")
	if l.do("status").Alerts == 0 {
		t.Error("there was nothing to notify her of")
	}
}

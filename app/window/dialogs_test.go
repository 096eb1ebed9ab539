//go:build realwindow && linux

package window_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"tanda/backend/keeping"
	"tanda/backend/sample"
)

func TestTheOpenSaveAndFolderDialogs(t *testing.T) {
	t.Parallel()
	s := newScreen(t)
	bakery := sample.Bakery{Rows: 300}
	s.launch()

	s.press("Return")
	s.answer("Elige tu hoja", "ctrl+l", s.writeSheet("PEDIDOS.CSV", bakery))
	s.pressEnterUntil("the rows", func(now status) bool { return now.Lines > 0 })
	s.expectEveryRowOnce(bakery)

	backup := filepath.Join(s.home, "mi respaldo")
	s.openFromSettings("Guardar como", "Tab Tab Tab Tab Return Tab Return") // Tus datos, and its first button
	s.answer("Guardar como", "ctrl+a", backup)
	s.waitFor("the backup, with its extension", func() bool { _, err := os.Stat(backup + keeping.Extension); return err == nil })
	restored := filepath.Join(s.home, "restored")
	s.run(s.tanda(), "restore", backup+keeping.Extension, "--data", restored, "--yes")
	if copied, own := s.run(s.tanda(), "export", "--format", "jsonl", "--data", restored), s.run(s.tanda(), "export", "--format", "jsonl"); string(copied) != string(own) {
		t.Error("the saved backup does not hold her rows")
	}

	watched := filepath.Join(s.home, "mis pedidos")
	if err := os.Mkdir(watched, 0o700); err != nil {
		t.Fatal(err)
	}
	s.openFromSettings("Elige la carpeta", "Tab Tab Tab Return Tab Tab Return") // Automático, and its second button
	s.answer("Elige la carpeta", "ctrl+l", watched)
	s.waitFor("the folder to be watched", func() bool {
		return strings.Contains(string(s.run(s.tanda(), "watch", "--json")), strconv.Quote(watched))
	})
}

// openFromSettings goes to Settings, and presses the keys that open the dialog with that title.
func (s *screen) openFromSettings(title, keys string) {
	s.t.Helper()
	id := s.focus(anyScreen)
	_, height := s.sizeOf(id)
	s.run("xdotool", "mousemove", "--window", id, "90", "140", "click", "1") // by way of Clasificar, to start at the title
	s.focus("lo que cuesta")
	s.run("xdotool", "mousemove", "--window", id, "90", strconv.Itoa(height-110), "click", "1")
	s.focus("Ajustes")
	s.press(append([]string{"--delay", "400"}, strings.Fields(keys)...)...)
	s.focus(title)
}

// answer types a path in a dialog, after the key that makes way for it.
func (s *screen) answer(title, key, path string) {
	s.t.Helper()
	s.focus(title)
	s.press(key)
	s.run("xdotool", "type", path)
	s.waitFor("the dialog to close", func() bool { s.press("Return"); return s.window(title) == "" })
}

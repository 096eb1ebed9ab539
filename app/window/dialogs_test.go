//go:build realwindow && linux

package window_test

import (
	"errors"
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
	s.startDialogsAtHome()
	s.launch()

	s.press("Return")
	s.answer("Elige tu hoja", "ctrl+l", s.writeSheet("PEDIDOS.CSV", bakery), "alt+o")
	s.pressEnterUntil("the rows", func(now status) bool { return now.Lines > 0 })
	s.expectEveryRowOnce(bakery)

	backup := filepath.Join(s.home, "mi respaldo")
	s.openFromSettings("Guardar como", "Tab Tab Tab Tab Return Tab Return") // Tus datos, and its first button
	s.answer("Guardar como", "ctrl+a", backup, "alt+s")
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
	s.answer("Elige la carpeta", "ctrl+l", watched, "alt+o")
	s.waitFor("the folder to be watched", func() bool {
		return strings.Contains(string(s.run(s.tanda(), "watch", "--json")), strconv.Quote(watched))
	})
}

// startDialogsAtHome keeps GTK from starting among the recent files, where it does not accept a typed folder.
func (s *screen) startDialogsAtHome() {
	s.t.Helper()
	settings := filepath.Join(s.home, ".config/glib-2.0/settings")
	keys := []byte("[org/gtk/settings/file-chooser]\nstartup-mode='cwd'\n")
	if err := errors.Join(os.MkdirAll(settings, 0o700), os.WriteFile(filepath.Join(settings, "keyfile"), keys, 0o600)); err != nil {
		s.t.Fatal(err)
	}
	s.env = append(s.env, "GSETTINGS_BACKEND=keyfile")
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

// answer types a path in a dialog, after the key that makes way for it. It accepts with the button's shortcut,
// because one Return too many would reach the page and open the dialog again.
func (s *screen) answer(title, key, path, accept string) {
	s.t.Helper()
	s.focus(title)
	s.press(key)
	s.run("xdotool", "type", path)
	s.waitFor("the dialog to close", func() bool { s.press(accept); return s.window(title) == "" })
}

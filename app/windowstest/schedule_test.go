//go:build windows && wine

package windowstest_test

import (
	"encoding/xml"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/windows/registry"
	"golang.org/x/text/encoding/unicode"
)

// Wine's schtasks says that every task exists and registers none of Tanda's, so this program stands in for it.
func TestMain(m *testing.M) {
	program, _ := os.Executable()
	if filepath.Base(program) != "schtasks.exe" {
		m.Run()
	} else if schtasks(filepath.Dir(program), os.Args[1:]) != nil {
		os.Exit(1)
	}
}

// schtasks keeps each task as a file in a folder. Its arguments are an action, /TN, a name, and perhaps /XML and a file.
func schtasks(folder string, args []string) error {
	task := filepath.Join(folder, args[2]+".xml")
	switch args[0] {
	case "/Create":
		return copyFile(args[4], task)
	case "/Delete":
		return os.Remove(task)
	}
	_, err := os.Stat(task)
	return err
}

func copyFile(from, to string) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, content, 0o700)
}

// runTask starts a task's action as Task Scheduler does: it expands the variables, and Windows splits the line.
func (l laptop) runTask(path string) {
	file, err := os.Open(path)
	l.must(err)
	defer file.Close()
	decoder := xml.NewDecoder(unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Reader(file))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var task struct {
		Command   string `xml:"Actions>Exec>Command"`
		Arguments string `xml:"Actions>Exec>Arguments"`
	}
	l.must(decoder.Decode(&task))
	line, err := registry.ExpandString(task.Command + " " + task.Arguments)
	l.must(err)
	command := exec.CommandContext(l.t.Context(), strings.Trim(task.Command, `"`))
	command.SysProcAttr = &syscall.SysProcAttr{CmdLine: line}
	if output, err := command.CombinedOutput(); err != nil {
		l.t.Fatalf("%s: %v\n%s", line, err, output)
	}
}

func TestAScheduledTaskGoesOnWithHerImport(t *testing.T) {
	l, tasks := newLaptop(t), t.TempDir()
	program, err := os.Executable()
	l.must(err)
	l.must(copyFile(program, filepath.Join(tasks, "schtasks.exe")))
	t.Setenv("PATH", tasks)
	t.Setenv("TANDA_DATA", l.path("%PATH% datos"))

	l.do("import", l.save("pedidos.csv", bakery.WriteCSV), "--chunk-rows", "50", "--max-chunks", "1")
	if l.do("schedule").On || !l.do("schedule", "on").On || !l.do("schedule").On {
		t.Fatal("the schedule did not go from off to on")
	}
	entries, err := os.ReadDir(tasks)
	if err != nil || len(entries) != 2 {
		t.Fatalf("beside schtasks there should be one task: %v (%v)", entries, err)
	}
	l.runTask(filepath.Join(tasks, entries[1].Name()))
	if orders := l.do("status").Orders; orders != bakery.Rows {
		t.Errorf("the task left %d orders of %d", orders, bakery.Rows)
	}
	if l.do("schedule", "off").On || l.do("schedule").On {
		t.Error("the schedule stayed on")
	}
}

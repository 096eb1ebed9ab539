package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// printed runs a command on a data folder, and returns all that it wrote.
func printed(data string, args ...string) string {
	var out strings.Builder
	Run(append(args, "--lang", "es", "--data", data), strings.NewReader(""), &out, &out)
	return out.String()
}

func savedAs(t *testing.T, name string, rows ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(strings.Join(rows, "\n")), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestControlCharactersDoNotReachTheTerminal(t *testing.T) {
	const escape, controls = "\x1b[2J\u009b", "\x1b\u009b"
	data := t.TempDir()
	path := savedAs(t, "pedidos.csv", "Pedido,Fecha,Total,Comentario", "A1,2026-03-13,20,rico"+escape, "A2,2026-03-14,30,", "A3,2026-03-14,mucho"+escape+",")
	receipt, failure := printed(data, "import", path), printed(data, "import", "mucho"+escape+".csv")
	var screen strings.Builder
	Run([]string{"export", "--format", "csv", "--data", data}, nil, newTerminal(&screen), &screen)
	for _, output := range []string{receipt, failure, screen.String()} {
		if strings.ContainsAny(output, controls) || !strings.Contains(output, "\uFFFD[2J") {
			t.Errorf("printed %q", output)
		}
	}
	if piped := printed(data, "export", "--format", "csv"); !strings.Contains(piped, escape) {
		t.Errorf("a piped export was changed: %q", piped)
	}
}

func TestMessagesRepeatNoPhoneThatWasTyped(t *testing.T) {
	const phone = "5500000076"
	data, path := t.TempDir(), savedAs(t, "pedidos.csv", "Pedido,Fecha,Total", "A1,2026-03-13,20")
	missing := filepath.Join(t.TempDir(), phone, phone+".csv")
	for _, args := range [][]string{
		{"import", path, "--sheet", phone},
		{"import", path, "--map", "total=" + phone},
		{"import", path, "--map", phone},
		{"import", missing},
		{"export", "--out", missing},
		{"backup", missing},
		{"restore", missing, "--yes"},
		{"watch", missing},
		{phone},
	} {
		if output := printed(data, args...); strings.Contains(output, phone) || output == "" {
			t.Errorf("%v printed %q", args, output)
		}
	}
}

func TestStatusCountsTheAlertsThatItLists(t *testing.T) {
	data := t.TempDir()
	printed(data, "import", savedAs(t, "pedidos.csv", "Pedido,Producto,Total", "1,Pan,20", "1,Pan,20", "2,Pan,20", "3,Pan,20"))
	if output := printed(data, "status"); !strings.Contains(output, "Avisos: 1") {
		t.Errorf("printed %q", output)
	}
}

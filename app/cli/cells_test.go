package cli_test

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"tanda/app/cli"
)

func TestCells(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pedidos.xlsx")
	book := excelize.NewFile()
	if err := errors.Join(
		book.SetSheetRow("Sheet1", "A1", &[]any{"pan", 2.5, time.Date(2026, 3, 4, 10, 30, 0, 0, time.UTC), 90 * time.Minute}),
		book.SetCellBool("Sheet1", "AA2", true),
		book.MergeCell("Sheet1", "A1", "A2"),
		book.SaveAs(path),
	); err != nil {
		t.Fatal(err)
	}
	cells := []string{
		`{"sheet":"Sheet1","ref":"A1","type":"text","value":"pan"}` + "\n",
		`{"sheet":"Sheet1","ref":"B1","type":"number","value":2.5}` + "\n",
		`{"sheet":"Sheet1","ref":"C1","type":"date","value":"2026-03-04T10:30:00"}` + "\n",
		`{"sheet":"Sheet1","ref":"D1","type":"date","value":"01:30:00"}` + "\n",
		`{"sheet":"Sheet1","ref":"AA2","type":"bool","value":true}` + "\n",
	}
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{"cells", path}, 0, strings.Join(cells, "")},
		{[]string{"cells", path, "--json"}, 0, `{"cells":[` + strings.Join(cells, ",") + "]}\n"},
		{[]string{"cells", path + "x", "--json"}, 1, `{"error":{"code":"file_missing"`},
		{[]string{"cells", filepath.Dir(path), "--json"}, 1, `{"error":{"code":"file_missing"`},
	} {
		var out, problems strings.Builder
		status := cli.Run(c.args, strings.NewReader(""), &out, &problems)
		if status != c.status || !strings.HasPrefix(out.String(), c.want) || status == 0 && out.Len() != len(c.want) {
			t.Errorf("%v: status %d, printed %s, want %s; %s", c.args, status, &out, c.want, &problems)
		}
	}
}

func TestCellsKeepsAPhoneOutOfItsFailure(t *testing.T) {
	var out strings.Builder
	cli.Run([]string{"cells", filepath.Join(t.TempDir(), "Ana 55 0000 4817.csv")}, nil, &out, &out)
	if !strings.Contains(out.String(), "Ana [teléfono].csv") {
		t.Errorf("printed %s", &out)
	}
}

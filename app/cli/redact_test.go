package cli_test

import (
	"strings"
	"testing"

	"tanda/app/cli"
)

func TestRedactKeepsTheLines(t *testing.T) {
	long := strings.Repeat("pan ", 50_000)
	for _, c := range []struct{ args, in, want string }{
		{"redact", "", ""},
		{"redact", "al 55 0000 4817\r\n\nson $120", "al [teléfono]\n\nson $120\n"},
		{"redact", long + "5500004817\n", long + "[teléfono]\n"},
		{"redact --json", "", `{"lines":[]}` + "\n"},
		{"redact --json --name Luz", "soy Luz\na@example.com\n", `{"lines":["soy [nombre]","[correo]"]}` + "\n"},
	} {
		var out, problems strings.Builder
		if status := cli.Run(strings.Fields(c.args), strings.NewReader(c.in), &out, &problems); status != 0 || out.String() != c.want {
			t.Errorf("%s: status %d, printed %.80q, want %.80q; %s", c.args, status, &out, c.want, &problems)
		}
	}
}

package export

import (
	"context"
	"encoding/csv"
	"io"
	"regexp"
	"strconv"
	"strings"
)

// Without it, Excel reads the file in the system's old code page.
const byteOrderMark = "\uFEFF"

func (s Selection) writeCSV(ctx context.Context, w io.Writer, names names) (int, error) {
	held, err := s.contents(ctx)
	if err != nil {
		return 0, err
	}
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return 0, err
	}
	file, columns := csv.NewWriter(w), held.columns(names)
	fields := make([]string, len(columns))
	for i, column := range columns {
		fields[i] = names.Say(column.heading, nil)
	}
	if err := file.Write(fields); err != nil {
		return 0, err
	}
	count, err := s.eachLine(ctx, func(line *record) error {
		for i, column := range columns {
			fields[i] = field(column.kind, column.value(line))
		}
		return file.Write(fields)
	})
	if err != nil {
		return count, err
	}
	file.Flush()
	return count, file.Error()
}

func field(kind kind, value any) string {
	switch value := value.(type) {
	case string:
		if kind == text {
			return inert(value)
		}
		return value
	case float64:
		if kind == amount {
			return strconv.FormatFloat(value, 'f', 2, 64)
		}
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	return ""
}

// formulaStart finds what a spreadsheet would run as a formula. An Excel that splits on semicolons does not see
// our quotes, so there a cell also begins after each semicolon, tab or line break within the text.
var formulaStart = regexp.MustCompile(`(^|[;\t\r\n])([ "]*[=+\-@])`)

// inert puts an apostrophe wherever a formula could begin.
func inert(text string) string {
	if strings.ContainsAny(text, "=+-@") {
		text = formulaStart.ReplaceAllString(text, "$1'$2")
	}
	if strings.HasPrefix(text, "\t") || strings.HasPrefix(text, "\r") {
		return "'" + text
	}
	return text
}

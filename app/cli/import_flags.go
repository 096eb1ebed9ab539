package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"tanda/backend/columns"
	"tanda/backend/importer"
	"tanda/backend/shop"
)

var fieldNames = strings.Trim(fmt.Sprint(shop.Fields), "[]")

// addReadingFlags adds the flags that say how a file is read.
func addReadingFlags(flags *pflag.FlagSet, options *importer.Options) {
	options.Columns = map[shop.Field]string{}
	flags.Var(mappingFlag(options.Columns), "map", "the column of a field; an empty header leaves the field out (repeatable)")
	flags.StringArrayVar(&options.Sheets, "sheet", nil, "take the sheet with this `NAME` (repeatable; default: all that hold orders)")
	flags.Var(atLeast(&options.HeaderRow, 1), "header-row", "the row that holds the header")
	flags.StringVar(&options.Encoding, "encoding", "", encodingUsage)
	flags.Var(oneOf(&options.DateOrder, shop.DayFirst, shop.MonthFirst), "date-order", "day or month first")
	flags.Var(oneOf(&options.DecimalMark, shop.DecimalPoint, shop.DecimalComma), "decimal-mark", "what separates the cents")
	flags.Var(oneOf(&options.Rows, shop.RowsAreOrders, shop.RowsAreLines), "rows", "what one row stands for")
	flags.Var(oneOf(&options.Amounts, shop.AmountPerLine, shop.AmountPerOrder, shop.AmountPerUnit), "amounts", "what the amount on a line stands for")
	flags.Var(oneOf(&options.IDs, shop.IDsRestart, shop.IDsCorrected), "ids", "why known ids come with other dates")
	flags.StringVar(&options.Source, "source", "", "the `NAME` of the shop or till that the file is from")
	flags.StringVar(&options.Password, "password", "", passwordUsage)
	flags.Var(oneOf(&options.Kind, shop.KindOrders, shop.KindReviews), "kind", "what the rows are")
	flags.Var(leaveOutFlag{&options.Filters}, "leave-out", "leave out the rows with this value in a column (repeatable)")
	flags.Func("keep-all", "keep every row, whatever it has under this `HEADER` (repeatable)", func(header string) error {
		filterOf(&options.Filters, header)
		return nil
	})
	flags.Func("year", "the `YEAR` of dates that have none", func(text string) (err error) {
		if options.Year, err = strconv.Atoi(text); err != nil || options.Year < 1900 || options.Year > 2100 {
			return errors.New("want a year of four digits, such as 2026")
		}
		return nil
	})
	flags.BoolFunc("fill-dates", "a row with no date has that of the row above (=false: it has none)", setOptional(&options.FillDates))
	flags.BoolFunc("reread", "replace the reading that an earlier release gave this shop's files (=false: keep it)", setOptional(&options.Reread))
	flags.Var(oneOf(&options.Absent, importer.KeepAbsent, importer.RemoveAbsent), "absent", "what becomes of the stored rows that the file no longer holds")
	flags.BoolVar(&options.Strict, "strict", false, "store nothing if the reading is in doubt")
}

// setOptional sets a choice that can be yes, no or not made.
func setOptional(target **bool) func(string) error {
	return func(text string) error {
		value, err := strconv.ParseBool(text)
		if err != nil {
			return errors.New("want true or false")
		}
		*target = &value
		return nil
	}
}

// mappingFlag collects FIELD=HEADER pairs. A header may hold commas and equals signs.
type mappingFlag map[shop.Field]string

func (mappingFlag) String() string { return "" }
func (mappingFlag) Type() string   { return "FIELD=HEADER" }

func (m mappingFlag) Set(pair string) error {
	field, header, paired := strings.Cut(pair, "=")
	if !paired || !slices.Contains(shop.Fields, shop.Field(field)) {
		return fmt.Errorf("want FIELD=HEADER, with one of these fields: %s", fieldNames)
	}
	m[shop.Field(field)] = header
	return nil
}

// leaveOutFlag collects HEADER=VALUE pairs. An empty value stands for an empty cell.
type leaveOutFlag struct{ filters *[]columns.RowFilter }

func (leaveOutFlag) String() string { return "" }
func (leaveOutFlag) Type() string   { return "HEADER=VALUE" }

func (f leaveOutFlag) Set(pair string) error {
	header, value, paired := strings.Cut(pair, "=")
	if !paired || header == "" {
		return errors.New("want HEADER=VALUE, such as Tipo=Gasto")
	}
	filter := filterOf(f.filters, header)
	filter.LeftOut = append(filter.LeftOut, value)
	return nil
}

// filterOf returns the filter of a column, adding one that keeps every row if there is none.
func filterOf(filters *[]columns.RowFilter, header string) *columns.RowFilter {
	at := slices.IndexFunc(*filters, func(f columns.RowFilter) bool { return columns.SameHeader(f.Header, header) })
	if at < 0 {
		at = len(*filters)
		*filters = append(*filters, columns.RowFilter{Header: header})
	}
	return &(*filters)[at]
}

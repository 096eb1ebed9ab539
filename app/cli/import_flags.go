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
	flags.Var(mappingFlag(options.Columns), "map", "help.import.map")
	flags.StringArrayVar(&options.Sheets, "sheet", nil, "help.import.sheet")
	flags.Var(atLeast(&options.HeaderRow, 1), "header-row", "help.import.header_row")
	flags.StringVar(&options.Encoding, "encoding", "", "help.import.encoding")
	flags.Var(oneOf(&options.DateOrder, shop.DayFirst, shop.MonthFirst), "date-order", "help.import.date_order")
	flags.Var(oneOf(&options.DecimalMark, shop.DecimalPoint, shop.DecimalComma), "decimal-mark", "help.import.decimal_mark")
	flags.Var(oneOf(&options.Rows, shop.RowsAreOrders, shop.RowsAreLines), "rows", "help.import.rows")
	flags.Var(oneOf(&options.Amounts, shop.AmountPerLine, shop.AmountPerOrder, shop.AmountPerUnit), "amounts", "help.import.amounts")
	flags.Var(oneOf(&options.IDs, shop.IDsRestart, shop.IDsCorrected), "ids", "help.import.ids")
	flags.StringVar(&options.Source, "source", "", "help.import.source")
	flags.StringVar(&options.Password, "password", "", "help.import.password")
	flags.Var(oneOf(&options.Kind, shop.KindOrders, shop.KindReviews), "kind", "help.import.kind")
	flags.Var(leaveOutFlag{&options.Filters}, "leave-out", "help.import.leave_out")
	flags.Func("keep-all", "help.import.keep_all", func(header string) error {
		filterOf(&options.Filters, header)
		return nil
	})
	flags.Func("year", "help.import.year", func(text string) (err error) {
		if options.Year, err = strconv.Atoi(text); err != nil || options.Year < 1900 || options.Year > 2100 {
			return errors.New("want a year of four digits, such as 2026")
		}
		return nil
	})
	flags.BoolFunc("fill-dates", "help.import.fill_dates", setOptional(&options.FillDates))
	flags.BoolFunc("reread", "help.import.reread", setOptional(&options.Reread))
	flags.Var(oneOf(&options.Absent, importer.KeepAbsent, importer.RemoveAbsent), "absent", "help.import.absent")
	flags.BoolVar(&options.Strict, "strict", false, "help.import.strict")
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

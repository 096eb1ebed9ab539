package columns

import (
	"testing"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

func text(value string) sheet.Cell { return sheet.Cell{Kind: sheet.Text, Text: value} }

func TestDatesAsPeopleTypeThem(t *testing.T) {
	for written, want := range map[string]string{
		"2026-03-13":                         "2026-03-13 ",
		"2026-03-13 00:00:00":                "2026-03-13 ",
		"2026-03-13T23:30:00.250Z":           "2026-03-13 23:30:00",
		"2026-03-13 23:55:16 -0400":          "2026-03-13 23:55:16",
		"2026/3/13 12:07:02 a.m. GMT-6":      "2026-03-13 00:07:02",
		"13/03/2026":                         "2026-03-13 ",
		"13.3.26":                            "2026-03-13 ",
		" 13-03-2026 17:30 hrs":              "2026-03-13 17:30:00",
		"4/9/21, 1:10\u202fp.\u00a0m.":       "2021-09-04 13:10:00",
		"13/03/2026 12:15PM":                 "2026-03-13 12:15:00",
		"17:30 13/03/2026":                   "2026-03-13 17:30:00",
		"viernes, 13 de marzo de 2026":       "2026-03-13 ",
		"Miércoles 1º de abril del 2026":     "2026-04-01 ",
		"mar. 3 feb 2026":                    "2026-02-03 ",
		"13-MAR-26":                          "2026-03-13 ",
		"13mar2026":                          "2026-03-13 ",
		"March 13th, 2026 at 5:30 pm":        "2026-03-13 17:30:00",
		"Fri Mar 13 2026 10:00:00 GMT-0600":  "2026-03-13 10:00:00",
		"Fri Mar 13 10:00:00 2026":           "2026-03-13 10:00:00",
		"miérc. 18/03/2026 2pm":              "2026-03-18 14:00:00",
		"Fri Mar 13 10:00:00 CST 2026":       "2026-03-13 10:00:00",
		"13/03/2026 17.30":                   "2026-03-13 17:30:00",
		"13.03.2026 17.30.05":                "2026-03-13 17:30:05",
		"13/03/2026 17h30":                   "2026-03-13 17:30:00",
		"13/03/2026 17 hrs.":                 "2026-03-13 17:00:00",
		"13/03/2026 5.30pm":                  "2026-03-13 17:30:00",
		"13/03/2026 5:30 de la tarde":        "2026-03-13 17:30:00",
		"1er de marzo de 2.026":              "2026-03-01 ",
		"20260313T173000Z":                   "2026-03-13 17:30:00",
		"13/03 17.30":                        " ",
		"20260313":                           "2026-03-13 ",
		"46094":                              "2026-03-13 ",
		"46094,5":                            "2026-03-13 12:00:00",
		"2026-02-30":                         " ",
		"el martes":                          " ",
		"13 de marzo":                        " ",
		"marzo 2026":                         " ",
		"13/03/2026 o 14/03/2026":            " ",
		"13/03/2026 25:70":                   " ",
		"5500004817":                         " ",
		"55-00-4817":                         " ",
		"NaN":                                " ",
		"después del 13 de marzo de 2026 :)": " ",
	} {
		m := readDateCell(text(written))
		if got := m.day(shop.DayFirst).String() + " " + m.clock.String(); got != want {
			t.Errorf("%q: got %q, want %q", written, got, want)
		}
	}
}

func TestTimesInAColumnOfTheirOwn(t *testing.T) {
	for written, want := range map[string]string{"5:30 p.m.": "17:30:00", "17.30": "17:30:00", "17h30": "17:30:00", "17 hrs": "17:00:00", "temprano": ""} {
		if got := readClock(text(written)).String(); got != want {
			t.Errorf("%q: got %q, want %q", written, got, want)
		}
	}
}

func TestMoneyAsPeopleTypeIt(t *testing.T) {
	for written, want := range map[string]int64{
		"44": 4400, "$1,149.00 ": 114900, " -110.7": -11070, "($33.62)": -3362, "MXN 95": 9500, "$ 38.5": 3850,
		"-$12.00": -1200, "$-12": -1200, "12-": -1200, "−12,50": -1250, "1.149,00 €": 114900, "1 149,50": 114950,
		"1'149.50": 114950, "1.234.567": 123456700, "$95.00 M.N.": 9500, "95 pesos": 9500, "S/. 25": 2500,
		"US$ 9.99": 999, ".5": 50, "$.50": 50, "0.125": 13, "1.005": 101, "$ -": 0, "12.-": 1200, "+5": 500,
		"４４.５０": 4450, "4.45E+01": 4450, "—12.00": -1200, "\u201112": -1200, "Rs. 500": 50000, "95 pesos mexicanos": 9500,
	} {
		if f, ok := readAmount(text(written)); !ok || cents(f.value(shop.DecimalPoint)) != want {
			t.Errorf("%q: got %v, %v; want %d cents", written, f, ok, want)
		}
	}
	for _, written := range []string{"pendiente", "912345678", "75c", "50¢", "n/a", "5.5E+09", "55-0000-0073", "5500000073", "55 0000 0073", "1,23,4", "10%", "2 x 22", "44 aprox", "1e5", "13/03/2026", "$"} {
		if f, ok := readAmount(text(written)); ok {
			t.Errorf("%q was read as %v", written, f)
		}
	}
}

func TestQuantitiesKeepNoPhone(t *testing.T) {
	for written, want := range map[string]shop.Maybe[float64]{
		"3": shop.Some(3.0), "1,5 kg": shop.Some(1.5), "-1": shop.Some(-1.0), "1/2": shop.Some(0.5), "2 pzas": shop.Some(2.0),
		"x3": shop.Some(3.0), ".5": shop.Some(0.5), "1 1/2 kg": shop.Some(1.5), "½": shop.Some(0.5), "2¼": shop.Some(2.25),
		"1/0": {}, "3/4/2026": {}, "una docena": {}, "5500004817": {}, "55 0000 4817": {},
	} {
		if got := readQuantity(text(written), shop.DecimalPoint); got != want {
			t.Errorf("%q: got %v, want %v", written, got, want)
		}
	}
}

func TestRatingsAsFormsWriteThem(t *testing.T) {
	for written, want := range map[string]float64{"4/5": 4, "5 - Excelente": 5, "★★★☆☆": 3, "⭐️⭐️": 2, "4 ★": 4} {
		if got := readRating(text(written), shop.DecimalPoint); got != shop.Some(want) {
			t.Errorf("%q: got %v, want %v", written, got, want)
		}
	}
}

func TestAColumnDecidesItsConventions(t *testing.T) {
	for _, c := range []struct {
		name           string
		dates, amounts []string
		remembered     Conventions
		want           Conventions
		asks           shop.Code
	}{
		{name: "nothing depends on them", dates: []string{"2026-03-04", "03/03/2026"}, amounts: []string{"44"}},
		{name: "one day past the twelfth", dates: []string{"3/4/2026", "3/25/2026"}, want: Conventions{DateOrder: shop.MonthFirst}},
		{name: "one slip", dates: []string{"13/4/2026", "14/4/2026", "4/15/2026"}, want: Conventions{DateOrder: shop.DayFirst}},
		{name: "no such day", dates: []string{"3/4/2026"}, asks: shop.AmbiguousDates},
		{name: "really mixed", dates: []string{"13/4/2026", "4/15/2026"}, remembered: Conventions{DateOrder: shop.DayFirst}, asks: shop.AmbiguousDates},
		{name: "as last month", dates: []string{"3/4/2026"}, remembered: Conventions{DateOrder: shop.MonthFirst}, want: Conventions{DateOrder: shop.MonthFirst}},
		{name: "cents elsewhere", amounts: []string{"1.250", "38,50"}, want: Conventions{DecimalMark: shop.DecimalComma}},
		{name: "beside a plain amount", amounts: []string{"1.250", "950"}, want: Conventions{DecimalMark: shop.DecimalComma}},
		{name: "after a currency", amounts: []string{"$1,250"}, want: Conventions{DecimalMark: shop.DecimalPoint}},
		{name: "three digits every time", amounts: []string{"1.250", "44.000"}, asks: shop.AmbiguousAmounts},
	} {
		var evidence Evidence
		for _, date := range c.dates {
			evidence.noteDate(readDateCell(text(date)), text(date), 2)
		}
		for _, amount := range c.amounts {
			f, _ := readAmount(text(amount))
			evidence.noteAmount(f, amount, 2)
		}
		if got, err := evidence.Verdict(Conventions{}, c.remembered); shop.CodeOf(err) != c.asks || got != c.want {
			t.Errorf("%s: got %+v, %v; want %+v, %q", c.name, got, err, c.want, c.asks)
		}
	}
}

func FuzzCells(f *testing.F) {
	for _, seed := range []string{"4/9/21, 1:10 p. m.", "Fri Mar 13 10:00:00 2026", "($1,149.00)", "1 149,50 €", "1/2"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, written string) {
		m := readDateCell(text(written))
		if day := m.day(shop.DayFirst); ParseDay(day.String()) != day || ParseClock(m.clock.String()) != m.clock {
			t.Errorf("%q gave %+v, which does not survive being stored", written, m)
		}
		if amount, ok := readAmount(text(written)); ok && max(amount.withComma, -amount.withComma) >= 1000*amountLimit {
			t.Errorf("%q gave %v", written, amount)
		}
		if quantity := readQuantity(text(written), shop.DecimalComma); quantity.V >= quantityLimit {
			t.Errorf("%q gave the quantity %v", written, quantity)
		}
	})
}

func TestAMixedColumnShowsADateOfEachKind(t *testing.T) {
	var evidence Evidence
	for i, date := range []string{"03/04/2026", "25/03/2026", "03/26/2026"} {
		evidence.noteDate(readDateCell(text(date)), text(date), i+2)
	}
	_, err := evidence.Verdict(Conventions{}, Conventions{})
	want := shop.Fail(shop.AmbiguousDates, "columns.mixed_dates", shop.Facts{
		"Example": "25/03/2026", "Row": 3, "Other": "03/26/2026", "OtherRow": 4,
	})
	if err == nil || err.Error() != want.Error() {
		t.Errorf("got %v, want %v", err, want)
	}
}

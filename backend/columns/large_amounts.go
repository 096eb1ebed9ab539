package columns

import (
	"math"
	"slices"
	"strconv"

	"tanda/backend/privacy"
	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// From nine digits on, a number may be a phone in the wrong column, or an ordinary sum in the pesos of Colombia.
const (
	nineDigits = 1e8
	tenDigits  = 1e9
	mobiles    = 6e8 // those of nine digits begin with 6 to 9, in Spain, Chile and Peru

	usualInThousands = 1e4 // where sales are usually this large, the currency's unit is small
)

func (f figure) size() float64 { return math.Abs(f.withPoint) }

func (f figure) hasCents() bool { return cents(f.size())%100 != 0 }

func (f figure) isMultipleOf(unit float64) bool { return !f.rounded && math.Mod(f.size(), unit) == 0 }

func (f figure) isWrittenAsMoney() bool { return f.hasCurrency || f.shows != "" }

// isUnlikePhone judges by the digits alone.
func (f figure) isUnlikePhone() bool {
	if f.size() < tenDigits {
		return f.size() < mobiles || f.hasCents() || f.isMultipleOf(1e3)
	}
	return f.hasCents() || f.isMultipleOf(1e5)
}

// fitsAmong reports whether a figure is money in a column whose amounts are usually of some size.
// A currency sign proves little, since a cell's format gives one to a phone too.
func (f figure) fitsAmong(usual float64) bool {
	switch size := f.size(); {
	case size < nineDigits || f.hasCents() || size < tenDigits && f.isMultipleOf(1e5):
		return true
	case usual >= usualInThousands && (f.isUnlikePhone() || size < tenDigits && f.hasCurrency):
		return true
	case privacy.IsPhoneID(strconv.FormatFloat(size, 'f', 0, 64)):
		return size <= 5*usual
	default:
		return size <= 20*usual
	}
}

// UsualAmount returns the median of the sample's amounts. It keeps only the first digit, so that it can be stored.
func (t Table) UsualAmount(layout Layout) float64 {
	var sizes []float64
	for _, cell := range t.Values(layout.Column(shop.FieldTotal)) {
		if f, ok := readAmount(cell); ok && f.size() >= 1 {
			sizes = append(sizes, max(f.size(), math.Abs(f.withComma)))
		}
	}
	if len(sizes) == 0 || len(sizes) == 1 && sizes[0] >= tenDigits { // a phone must not vouch for itself
		return 0
	}
	slices.Sort(sizes)
	median := sizes[(len(sizes)-1)/2]
	unit := math.Pow10(int(math.Log10(median)))
	return math.Floor(median/unit) * unit
}

// Show returns a cell of a column as the owner may see it: redacted, unless it is plainly an amount.
func (l Layout) Show(column int, cell sheet.Cell) string {
	f, isFigure := readFigure(cell)
	usual, field := l.RowRules.UsualAmount, l.FieldOf(column)
	isMoney := field == shop.FieldTotal && (usual >= usualInThousands || f.isMultipleOf(1e5) || f.hasCents()) ||
		field == "" && usual >= usualInThousands && (f.hasCents() || f.isMultipleOf(1e3))
	if isFigure && isMoney && f.fitsAmong(usual) {
		return cell.String()
	}
	return privacy.Redact(cell.String())
}

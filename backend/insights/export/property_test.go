package export

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"tanda/backend/importer"
	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
	"tanda/backend/words"
)

var (
	someProducts = []string{"Concha", "Café", "Baguette", "Rol"}
	someChannels = []string{"WhatsApp", "Mostrador"}
	someComments = []string{"Llegó tarde", "¡llegó tarde!", "Muy rico", "Está muy caro", "Muy amables", "Mmm", "Rico, pero muy caro y llegó tarde"}
)

func oneOf[T any](random *rand.Rand, values ...T) T { return values[random.IntN(len(values))] }

// randomSheet has orders of several lines, with a comment on none, one or all of them, or a different one on each.
func randomSheet(random *rand.Rand) []byte {
	sheet := []byte("Pedido,Fecha,Canal,Producto,Total,Estado,Comentario\n")
	for number := range 40 {
		month, channel, status := 1+random.IntN(4), oneOf(random, someChannels...), oneOf(random, "pagado", "pagado", "pagado", "cancelado")
		shared := oneOf(random, someComments...)
		comments := oneOf(random, []string{""}, []string{shared}, []string{shared, "", ""}, someComments)
		for range 1 + random.IntN(4) {
			sheet = fmt.Appendf(sheet, "P%d,2026-%02d-15,%s,%s,%d,%s,%s\n", number, month+oneOf(random, 0, 0, 0, 0, 1), channel,
				oneOf(random, someProducts...), 1+random.IntN(500), status, oneOf(random, comments...))
		}
	}
	return sheet
}

func randomShop(t *testing.T, random *rand.Rand) Selection {
	t.Helper()
	db := storetest.Open(t)
	for _, source := range []string{"Centro", "Roma"} {
		options := importer.Options{Source: source, Rows: shop.RowsAreLines}
		_, err := importer.New(db).Import(t.Context(), importer.InMemory("pedidos.csv", randomSheet(random)), options, importer.Run{})
		must(t, err)
	}
	s := Selection{DB: db, Insights: insights.New(db), Language: words.Spanish}
	applyRules(t, s)
	lines, err := store.Column[int64](t.Context(), db.Reader(), "SELECT id FROM lines WHERE counts_comment")
	must(t, err)
	for range 12 {
		label := shop.Label{Topic: shop.TopicDelivery, Tone: oneOf(random, shop.Tones...)}
		_, err := db.Corrections().Correct(t.Context(), shop.Correction{Line: oneOf(random, lines...), Label: label})
		must(t, err)
	}
	return s
}

func randomFilter(random *rand.Rand) insights.Filter {
	sometimes := func(values ...string) string { return oneOf(random, "", "", "", oneOf(random, values...)) }
	return insights.Filter{
		From: sometimes("2026-02-01", "2026-03-01"), To: sometimes("2026-03-31", "2026-04-30"), Source: sometimes("Centro", "Roma"),
		Product: oneOf(random, "", oneOf(random, someProducts...)), Channel: sometimes(someChannels...),
		Topic: sometimes(shop.TopicDelivery, shop.TopicPrice), Tone: shop.Tone(sometimes("positivo", "negativo")),
		LabelledBy: shop.LabelAuthor(sometimes("owner", "rules")), Search: sometimes("tarde", "muy"),
		Problem: sometimes("entrega_tarde", "caro"),
	}
}

// exportedRows reads back the rows of a CSV or a workbook, below their headings.
func exportedRows(t *testing.T, s Selection, format Format) (rows [][]string) {
	t.Helper()
	file := strings.NewReader(written(t, s, format))
	if format == CSV {
		rows, err := csv.NewReader(file).ReadAll()
		must(t, err)
		return rows[1:]
	}
	book, err := excelize.OpenReader(file)
	must(t, err)
	defer book.Close()
	rows, err = book.GetRows("Pedidos", excelize.Options{RawCellValue: true})
	must(t, err)
	return slices.DeleteFunc(rows[1:], func(row []string) bool { return len(row) == 0 })
}

func expectExportToEqualScreen(t *testing.T, s Selection, format Format) {
	t.Helper()
	const order, total, comment, labelledBy, problems = 0, 6, 7, 10, 15
	var (
		cents           int64
		exported, shown []string
	)
	for _, row := range exportedRows(t, s, format) {
		amount, err := strconv.ParseFloat(cmp.Or(row[total], "0"), 64)
		must(t, err)
		cents += int64(math.Round(amount * 100))
		if row[comment] != "" {
			exported = append(exported, fmt.Sprint(row[order], row[comment:labelledBy+1], strings.Join(row[problems:], "")))
		}
	}
	overview, err := s.Insights.Overview(t.Context(), s.Filter, s.Language)
	must(t, err)
	page, err := s.Insights.Comments(t.Context(), s.Filter, 0, math.MaxInt)
	must(t, err)
	names, err := s.names(t.Context())
	must(t, err)
	for _, c := range page.Comments {
		var mentions []Mention
		for _, m := range c.Mentions {
			mentions = append(mentions, Mention{Problem: m.Problem})
		}
		labelled := []string{c.Text, names.topics[c.Topic], names.tones[c.Tone], names.authors[c.LabelledBy]}
		shown = append(shown, fmt.Sprint(c.Order, labelled, names.problemsOf(mentions)))
	}
	slices.Sort(exported)
	slices.Sort(shown)
	if h := overview.Headline; cents != h.SalesCents || len(exported) != h.Comments || !slices.Equal(exported, shown) {
		t.Fatalf("%s of %+v:\nthe file has %d cents and %q\nthe screen has %d cents and %q", format, s.Filter, cents, exported, h.SalesCents, shown)
	}
}

func TestAnExportEqualsTheScreenUnderAnyFilter(t *testing.T) {
	for seed := range uint64(3) {
		random := rand.New(rand.NewPCG(seed, 0))
		s := randomShop(t, random)
		for round := range 100 { // the first has no filter
			expectExportToEqualScreen(t, s, CSV)
			if round%20 == 0 {
				expectExportToEqualScreen(t, s, Workbook)
			}
			s.Filter = randomFilter(random)
		}
	}
}

package insights_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"tanda/backend/claude/claudetest"
	"tanda/backend/importer"
	"tanda/backend/insights"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
)

const (
	late  = "Llegó tarde y frío"
	sheet = `Pedido,Fecha,Producto,Total,Comentario
1,2026-03-01,Concha,20,` + late + `
1,2026-03-01,Bolillo,5,` + late + `
2,2026-03-02,Concha,20,` + late + `
3,2026-03-03,Rosca,90,
`
)

func load(t *testing.T, db *store.DB, csv string) {
	t.Helper()
	file, options := importer.InMemory("pedidos.csv", []byte(csv)), importer.Options{Rows: shop.RowsAreLines}
	if _, err := importer.New(db).Import(t.Context(), file, options, importer.Run{}); err != nil {
		t.Fatal(err)
	}
}

// labelled holds two orders with the same labelled comment, one of them of two lines, and a later one with no label.
func labelled(t *testing.T) *store.DB {
	t.Helper()
	claudetest.Start(t)
	db := storetest.Open(t)
	load(t, db, sheet)
	work := labeler.New(db, &keychain.Keychain{})
	err := work.Consent(t.Context(), labeler.Job{})
	for progress := (labeler.Progress{Working: true}); err == nil && progress.Working; {
		progress, err = work.Step(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	load(t, db, sheet+"4,2026-03-04,Rosca,90,Muy rica\n")
	return db
}

func TestAnOrdersCommentCountsOnce(t *testing.T) {
	label := claudetest.Label(late)
	count := insights.TopicCount{Topic: label.Topic, Total: 2}
	*map[shop.Tone]*int{shop.Positive: &count.Positive, shop.Neutral: &count.Neutral, shop.Negative: &count.Negative}[label.Tone] = 2

	got, err := insights.ByTopic(t.Context(), labelled(t))
	if diff := cmp.Diff(insights.Breakdown{Topics: []insights.TopicCount{count}, Labelled: 2, Unlabelled: 1}, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestCommentsFollowTheFilterNewestFirst(t *testing.T) {
	db, label := labelled(t), claudetest.Label(late)
	for filter, want := range map[insights.Filter]string{
		{}:                                     "421",
		{Topic: label.Topic}:                   "21",
		{Topic: label.Topic, Tone: label.Tone}: "21",
		{Topic: label.Topic, Tone: "none"}:     "",
	} {
		comments, err := insights.Comments(t.Context(), db, filter, 0, 10)
		var orders []byte
		for _, comment := range comments {
			orders = append(orders, comment.Order...)
		}
		if err != nil || string(orders) != want {
			t.Errorf("%+v: got orders %q, want %q (%v)", filter, orders, want, err)
		}
	}
}

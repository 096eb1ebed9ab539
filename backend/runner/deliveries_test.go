package runner

import (
	"context"
	"errors"
	"strconv"
	"testing"
	"time"

	"tanda/backend/importer"
	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/words"
)

func TestDeliveriesBecomeLinesInOneChunkOrMany(t *testing.T) {
	const (
		first = "id=1, date=2026-03-14, product=Concha, total=20"
		two   = first + "; id=1, product=Pastel, total=400"
		ana   = ", phone=aaaaaaaaaaaaaaaa"
		beto  = ", phone=bbbbbbbbbbbbbbbb"
	)
	for name, c := range map[string]struct {
		bodies, lines []string
		orders        int
	}{
		"equal values under two keys": {[]string{"product=Concha, total=20", "product=Concha, total=20"}, []string{"Concha 20", "Concha 20"}, 2},
		"an order under two keys":     {[]string{first, first}, []string{"1 Concha 20"}, 1},
		"a correction":                {[]string{first + ", comment=Rica", "id=1, total=25, comment="}, []string{"1 Concha 25 Rica"}, 1},
		"a line left out":             {[]string{two, "id=1, product=Pastel, total=450"}, []string{"1 Concha 20", "1 Pastel 450"}, 1},
		"a line in each body":         {[]string{first, "id=1, product=Pastel, total=400"}, []string{"1 Concha 20", "1 Pastel 400"}, 1},
		"two units":                   {[]string{first + "; " + first, first}, []string{"1 Concha 20", "1 Concha 20"}, 1},
		"the total of several lines":  {[]string{two, "id=1, total=420"}, []string{"1 Concha 20", "1 Pastel 400"}, 1},
		"the total on a first line":   {[]string{two, "id=1, product=Concha, total=420; id=1, product=Pastel"}, []string{"1 Concha 20", "1 Pastel 400"}, 1},
		"a cancellation first":        {[]string{"id=1, status=cancelled", two}, []string{"1 Concha", "1 Pastel"}, 1},
		"a refund":                    {[]string{first, "id=1, product=Concha, total=-20"}, []string{"1 Concha 20", "1 Concha -20"}, 1},
		"a cancellation":              {[]string{two, "id=1, status=cancelled"}, []string{"1 Concha", "1 Pastel"}, 1},
		"a message":                   {[]string{"comment=Hola", "comment=Hola"}, []string{"Hola", "Hola"}, 0},
		"a comment on an order":       {[]string{first, "id=1, comment=Dura"}, []string{"1 Concha 20 Dura"}, 1},
		"a comment before its order":  {[]string{"id=1, comment=Dura", first}, []string{"1 Concha 20 Dura"}, 1},
		"a corrected date":            {[]string{first, "id=1, date=2026-03-15, product=Concha, total=20"}, []string{"1 Concha 20"}, 1},
		"numbers that restart":        {[]string{first, "id=1, date=2026-03-15, product=Pastel, total=400"}, []string{"1 Concha 20", "1 Pastel 400"}, 2},
		"another customer's number":   {[]string{first + ana, "id=1, product=Concha, total=20" + beto}, []string{"1 Concha 20", "1 Concha 20"}, 2},
		"another branch's number":     {[]string{first + ", branch=Roma", first + ", branch=Centro"}, []string{"1 Concha 20", "1 Concha 20"}, 2},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			together, apart := sceneWithoutServices(t), sceneWithoutServices(t)
			together.drain(c.bodies...)
			for _, body := range c.bodies {
				apart.drain(body)
			}
			for _, s := range []*scene{together, apart} {
				s.wantLines(c.lines...)
				s.want("SELECT sum(counts_order) FROM lines", strconv.Itoa(c.orders))
			}
		})
	}
}

func TestATickImportsAndLabelsAMessageAsNoOrder(t *testing.T) {
	s := newScene(t)
	s.importRows(importer.Options{}, "1,2026-03-14,Concha,20")
	s.deliver("comment=El pastel llegó aplastado")
	s.tick(Worked)
	s.tick(Idle)
	s.want("SELECT tone FROM rule_labels", "negativo")
	totals, err := s.db.Totals(t.Context())
	s.must(err)
	if want := (shop.Totals{Orders: 1, Lines: 2, TotalCents: 2000, Comments: 1}); totals != want {
		t.Errorf("stored %+v, want %+v", totals, want)
	}
	overview, err := insights.New(s.db).Overview(t.Context(), insights.Filter{}, words.Spanish)
	s.must(err)
	if overview.Headline.Orders != 1 || overview.Headline.Comments != 1 {
		t.Errorf("Results show %+v", overview.Headline)
	}
}

func TestHistoryHasOneEntryForADayOfDeliveries(t *testing.T) {
	s := newScene(t)
	s.drain("id=1, total=20")
	s.drain("id=2, total=20", "id=1, total=25")
	s.pass(24 * time.Hour)
	s.drain("id=3, total=20")
	s.want("SELECT concat_ws(' ', file, added, updated, sum_cents) FROM imports", "Webhook 2 1 4500", "Webhook 1 0 2000")
	rows, err := s.db.Imports().Rows(t.Context(), 1, shop.Updated, 0, 10)
	s.must(err)
	if len(rows) != 1 || rows[0].Before.Amount.V != 2000 || rows[0].Values.Amount.V != 2500 {
		t.Errorf("the receipt has %+v", rows)
	}
}

func TestTheWebhookKeepsASourceOfItsOwn(t *testing.T) {
	s := newScene(t)
	s.importRows(importer.Options{Source: "webhook"}, "1,2026-03-14,Concha,20")
	s.drain("total=5")
	s.want("SELECT name FROM sources ORDER BY id", "webhook", "Webhook 2")
	im := importer.New(s.db)
	_, err := im.RenameSource(t.Context(), "Webhook 2", "Web")
	s.must(err)
	s.drain("total=6")
	s.want("SELECT name FROM sources ORDER BY id", "webhook", "Web")
	_, err = im.Import(t.Context(), importer.InMemory("a.csv", []byte(orders(1, 2, 10))), importer.Options{Source: "Web"}, importer.Run{})
	if shop.CodeOf(err) != shop.Refused {
		t.Errorf("a file for the webhook's source gave %v", err)
	}
}

func TestDeliveriesWaitForAnUnfinishedImport(t *testing.T) {
	s := newScene(t)
	s.begin(importer.OnDisk(s.save("pedidos.csv", orders(1, 6, 10), time.Hour)))
	s.deliver("total=5, comment=Muy rico 6")
	s.tickWithin(Bounds{MaxChunks: 1}, Worked)
	s.wantSales(4, 40)
	s.tick(Worked)
	s.wantSales(7, 65)
	s.wantSound()
}

func TestADeliveryIsImportedOnceWhereverACommitFails(t *testing.T) {
	for failing, commits := 1, 1; commits >= failing; {
		failing++
		s := newScene(t)
		s.importRows(importer.Options{}, "1,2026-03-14,Concha,20")
		s.deliver("product=Pastel, total=400, comment=Rico")
		commits = 1
		s.db.BeforeCommit = func() error {
			if commits++; commits == failing {
				return errors.New("the disk is full")
			}
			return nil
		}
		if _, err := ImportDeliveries(t.Context(), s.db, nil); (err != nil) != (commits >= failing) {
			t.Fatalf("commit %d of %d failed, and gave %v", failing, commits, err)
		}
		s.db.BeforeCommit = nil
		s.pass(firstWait)
		_, err := ImportDeliveries(t.Context(), s.db, nil)
		s.must(err)
		s.wantLines("1 Concha 20", "Pastel 400 Rico")
		if waiting, err := s.db.Deliveries().CountWaiting(t.Context()); waiting != 0 || err != nil {
			t.Fatalf("%d still wait (%v)", waiting, err)
		}
	}
}

func TestAnErasureReachesWhatWasWaitingAndWhatComesWithoutAPhone(t *testing.T) {
	s := newScene(t)
	const hers = "aaaaaaaaaaaaaaaa"
	s.drain("id=1, date=2026-03-14, total=20, comment=Dura")
	s.deliver("id=1, phone="+hers, "id=2, date=2026-03-14, total=30, comment=Seca, phone="+hers)
	nothingStored := func(context.Context, store.Querier) ([]store.SheetRow, []int64, error) { return nil, nil, nil }
	s.must(s.db.Erasures().Apply(t.Context(), shop.Erased{Customers: []string{hers}}, nothingStored))
	s.drain()
	s.drain("id=2, comment=Y fría")
	s.wantLines("1 20", "2 30")
	s.want("SELECT body FROM texts")
}

func TestARetryUnderAnotherKeyIsASuspect(t *testing.T) {
	s := newScene(t)
	const sale = "product=Pastel, total=400, phone=aaaaaaaaaaaaaaaa, time="
	s.drain(sale+"10:00:00", "comment=Hola, time=10:00:00", "comment=Hola, time=10:00:05")
	s.wantAlerts()
	s.drain(sale + "10:00:15")
	s.wantAlerts("repeats.alert_suspects open")
	s.want("SELECT line_id || ' ' || like_line FROM suspects", "4 1")
	s.wantSales(4, 800)
}

//tanda:race
func TestHerImportWaitsForAChunkOfDeliveries(t *testing.T) {
	s := newScene(t)
	release, err := s.db.LockForDeliveries()
	s.must(err)
	time.AfterFunc(20*time.Millisecond, release)
	s.importRows(importer.Options{}, "1,2026-03-14,Concha,20")
	s.wantSales(1, 20)
}

//tanda:race
func TestDrainingImportsUntilItIsStopped(t *testing.T) {
	s := newScene(t)
	s.deliver("total=20")
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	s.db.BeforeCommit = func() error { stop(); return nil }
	DrainDeliveries(ctx, s.db, nil, func(err error) { t.Error(err) })
	s.wantSales(1, 20)
}

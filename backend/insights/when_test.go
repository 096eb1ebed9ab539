package insights_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/words"
)

func (s *scene) when(f insights.Filter) insights.When {
	return must(s.engine.When(s.Context(), f, words.Spanish))
}

// visitScene is half a year of commented orders. It returns their tones, which are more often negative when it is bad.
func visitScene(t *testing.T, random *rand.Rand, bad func(time.Time) bool) (*scene, []shop.Tone) {
	t.Helper()
	sheet, tones := []string{"Pedido,Fecha,Total,Comentario"}, make([]shop.Tone, 1200)
	for i := range tones {
		at := time.Date(2018, 1, 1+random.IntN(182), 9+random.IntN(8), random.IntN(60), 0, 0, time.UTC)
		sheet, tones[i] = append(sheet, fmt.Sprintf("%d,%s,10,visita %d", i+1, at.Format(time.DateTime), i)), shop.Positive
		if chance := random.Float64(); chance < 0.15 || bad(at) && chance < 0.65 {
			tones[i] = shop.Negative
		}
	}
	s := newScene(t, strings.Join(sheet, "\n"))
	s.setTones(tones)
	return s, tones
}

func (s *scene) setTones(tones []shop.Tone) {
	s.write("labels", `INSERT OR REPLACE INTO rule_labels (text_id, topic, tone, revision, mentions)
		SELECT id, 'servicio', value, 1, iif(value = 'negativo', 'servicio,negativo,espera,0,0', '')
		FROM (SELECT 'visita ' || key AS said, value FROM json_each(?)) JOIN texts ON body = said`, string(must(json.Marshal(tones))))
}

func isSaturday(at time.Time) bool { return at.Weekday() == time.Saturday }

func TestAPlantedBadTimeIsFoundOnce(t *testing.T) {
	for title, bad := range map[string]func(time.Time) bool{
		"Más quejas en sábado":                  isSaturday,
		"Más quejas de 14:00 a 15:00":           func(at time.Time) bool { return at.Hour() == 14 },
		"Más quejas en sábado de 14:00 a 15:00": func(at time.Time) bool { return isSaturday(at) && at.Hour() == 14 },
		"Más quejas de 11:00 a 14:00":           func(at time.Time) bool { return at.Hour() >= 11 && at.Hour() < 14 },
	} {
		s, _ := visitScene(t, rand.New(rand.NewPCG(1, 1)), bad)
		found := s.when(insights.Filter{}).Findings
		if len(found) != 1 {
			t.Fatalf("%s: got %+v", title, found)
		}
		same(t, "title", found[0].Title, title)
		same(t, "comments opened", s.comments(found[0].Filter).Total, found[0].Share.Count)
		same(t, "names the problem", strings.Contains(found[0].Sentence, "Lo que más se repite"), true)
	}
}

func TestShuffledTonesSeldomShowABadTime(t *testing.T) {
	const shuffles = 60
	random, misled := rand.New(rand.NewPCG(2, 2)), 0
	s, tones := visitScene(t, random, isSaturday)
	for range shuffles {
		random.Shuffle(len(tones), func(i, j int) { tones[i], tones[j] = tones[j], tones[i] })
		s.setTones(tones)
		misled += min(len(s.when(insights.Filter{}).Findings), 1)
	}
	t.Logf("%d of %d shuffles show a bad day or time", misled, shuffles)
	if misled > shuffles/20 {
		t.Error("that is more than a test at 5% allows")
	}
}

func TestEveryCellOpensItsComments(t *testing.T) {
	s, _ := visitScene(t, rand.New(rand.NewPCG(3, 3)), isSaturday)
	filter := insights.Filter{From: "2018-02-10", To: "2018-05-20"}
	w, orders := s.when(filter), 0
	cells := w.Week
	for _, hour := range w.Hours {
		cells, orders = append(append(cells, hour.All), hour.Days...), orders+hour.All.Orders
	}
	same(t, "orders", orders, s.overview(filter).Headline.Orders)
	for _, cell := range cells {
		same(t, "comments", must(s.engine.Comments(t.Context(), cell.Filter, 0, 0)).Total, cell.Comments)
		cell.Filter.Tone = shop.Negative
		same(t, "complaints", must(s.engine.Comments(t.Context(), cell.Filter, 0, 0)).Total, cell.Negative)
	}
}

func TestOnlyRealTimesMakeHours(t *testing.T) {
	for clocks, want := range map[string]string{
		"00:00 00:00 00:00": "",
		"06:00 06:00 06:00": "",
		"00:00 00:00 09:30": "09:00",
		"23:10 00:05 01:20": "00:00 01:00 23:00",
	} {
		sheet := "Pedido,Fecha,Total\n"
		for i, clock := range strings.Fields(clocks) {
			sheet += fmt.Sprintf("%d,2018-01-0%d %s:00,10\n", i+1, i+1, clock)
		}
		s := newScene(t, sheet)
		w := s.when(insights.Filter{})
		var hours []string
		for _, hour := range w.Hours {
			hours = append(hours, hour.Hour)
		}
		same(t, clocks, strings.Join(hours, " "), want)
		same(t, "untimed", w.Untimed, 3-len(hours))
		same(t, "has times", s.overview(insights.Filter{}).Choices.HasTimes, want != "")
		same(t, "Monday's sales", w.Week[0].SalesCents, 1000)
	}
}

func TestAStrayTimeMakesNoHours(t *testing.T) {
	sheet := "Pedido,Fecha,Total\n1,2018-01-01 01:00:00,10\n"
	for i := range 30 {
		sheet += fmt.Sprintf("%d,2018-01-02 00:00:00,10\n", i+2)
	}
	same(t, "hours", len(newScene(t, sheet).when(insights.Filter{}).Hours), 0)
}

func TestABadHourIsRefused(t *testing.T) {
	s := newScene(t, "")
	for _, hour := range []string{"5", "24:00", "17:30", "tarde", "-1:00", "14:00-11:00", "11:00-25:00"} {
		if _, err := s.engine.When(t.Context(), insights.Filter{Hour: hour}, words.Spanish); err == nil {
			t.Errorf("%q passed for an hour", hour)
		}
	}
}

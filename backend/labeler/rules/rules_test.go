package rules

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"tanda/backend/problems"
	"tanda/backend/sample"
	"tanda/backend/shop"
)

type example struct {
	comment string
	want    shop.Label
}

func examples(t testing.TB) (all []example) {
	t.Helper()
	text, err := os.ReadFile("testdata/comments.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if fields := strings.SplitN(strings.TrimSpace(line), " ", 3); len(fields) == 3 && fields[0] != "#" {
			all = append(all, example{fields[2], shop.Label{Topic: fields[0], Tone: shop.Tone(fields[1])}})
		}
	}
	return all
}

var builtInReader = NewReader(problems.BuiltIn())

func labelOf(comment string) shop.Label {
	label, _ := builtInReader.Read(comment)
	return label
}

func TestExamples(t *testing.T) {
	for _, e := range examples(t) {
		if got := labelOf(e.comment); got != e.want {
			t.Errorf("%q is %v, want %v", e.comment, got, e.want)
		}
	}
}

func TestCombiningAccentsAreAccents(t *testing.T) {
	if got := labelOf("cari\u0301simo"); got != (shop.Label{Topic: shop.TopicPrice, Tone: shop.Negative}) {
		t.Errorf("got %v", got)
	}
}

func TestEveryLabelOfTheSampleBakeryIsRecalled(t *testing.T) {
	meant, found := map[string]float64{}, map[string]float64{}
	for order := range (sample.Bakery{Rows: 11_232, Seed: 1}).Orders() {
		if order.Comment == "" {
			continue
		}
		label := labelOf(order.Comment)
		for want, got := range map[string]string{order.Topic: label.Topic, order.Tone: string(label.Tone)} {
			meant[want]++
			if got == want {
				found[want]++
			}
		}
	}
	for _, name := range slices.Concat(topics[:], []string{"positivo", "neutro", "negativo"}) {
		recall := found[name] / max(meant[name], 1)
		if t.Logf("%s: %.2f of %.0f", name, recall, meant[name]); meant[name] > 0 && recall < 0.9 {
			t.Errorf("too little of %s is recalled", name)
		}
	}
}

func TestAFaultInAListNamesItsLine(t *testing.T) {
	for _, line := range []string{"[tono=2]", "[tone=much]", "ric{nothing}", "(muy rico", "((a|b)|c", "rico", "[problem frío]", "[problem frio of=soup]", "[mark soup]"} {
		_, err := compile(maps.All(map[string]string{"list.txt": "# A list\n" + line}))
		if err == nil || !strings.HasPrefix(err.Error(), "list.txt:2: ") {
			t.Errorf("%s gave %v", line, err)
		}
	}
}

func FuzzAnyTextGetsALabel(f *testing.F) {
	for _, seed := range []string{"", "'", "1.", "no no no", "\xff\xfe", "aa", "ééé", strings.Repeat("o", 100)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, comment string) {
		if got := labelOf(comment); !slices.Contains(topics[:], got.Topic) || !slices.Contains(shop.Tones, got.Tone) {
			t.Errorf("%q is %v", comment, got)
		}
	})
}

func BenchmarkLabel(b *testing.B) {
	all := examples(b)
	builtIn()
	for i := 0; b.Loop(); i++ {
		labelOf(all[i%len(all)].comment)
	}
}

func BenchmarkCompile(b *testing.B) {
	for b.Loop() {
		if _, err := compile(listFiles()); err != nil {
			b.Fatal(err)
		}
	}
}

package rules

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"tanda/backend/problems"
	"tanda/backend/shop"
)

// describe gives each mention as "topic tone problem: quote".
func describe(r *Reader, comment string) []string {
	_, mentions := r.Read(comment)
	var all []string
	for _, m := range mentions {
		all = append(all, strings.TrimSpace(fmt.Sprintf("%s %s %s", m.Topic, m.Tone, m.Problem))+": "+m.Quote(comment))
	}
	return all
}

func TestProblemsAreFound(t *testing.T) {
	text, err := os.ReadFile("testdata/problems.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		want, comment, isExample := strings.Cut(strings.TrimSpace(line), "|")
		if !isExample {
			continue
		}
		_, mentions := builtInReader.Read(comment)
		var found []string
		for _, m := range mentions {
			if m.Problem != "" {
				found = append(found, m.Problem)
			}
		}
		slices.Sort(found)
		if got := strings.Join(found, ","); got != want {
			t.Errorf("%q has the problems %q, want %q", comment, got, want)
		}
	}
}

func TestEachMentionQuotesItsClause(t *testing.T) {
	for comment, want := range map[string][]string{
		"Las conchas están riquísimas y la cajera es muy amable, pero la fila fue eterna.": {
			"producto positivo: Las conchas están riquísimas", "atencion positivo: la cajera es muy amable", "atencion negativo espera: la fila fue eterna",
		},
		"Rica comida, pésimo servicio de la tarde": {"producto positivo: Rica comida", "atencion negativo trato: pésimo servicio de la tarde"},
		"El bolillo venía duro y frío": {
			"producto negativo no_fresco: El bolillo venía duro", "producto negativo frio: El bolillo venía duro y frío",
		},
		"Pedí el pan para las 9:00 y llegó a las 11:30": {"entrega negativo entrega_tarde: Pedí el pan para las 9:00 y llegó a las 11:30"},
		"Está muy caro. De verdad, carísimo":            {"precio negativo caro: Está muy caro"},
		"😡 Había una CUCARACHAAA junto al pan":          {"limpieza negativo plagas: 😡 Había una CUCARACHAAA junto al pan"},
		"El precio de los tacos es muy alto":            {"precio negativo caro: El precio de los tacos es muy alto"},
		"La sopa estaba desavrida":                      {"producto negativo sabor: La sopa estaba desavrida"},
		"La decoración es horrible":                     {"local negativo: La decoración es horrible"},
		"Hola. Ojalá tuvieran pan integral":             {"sugerencia neutro: Ojalá tuvieran pan integral"},
		"Dicen que es caro, y el pan me encantó":        {"producto positivo: el pan me encantó"},
		"No lo recomiendo":                              {"otro negativo: No lo recomiendo"},
		"...":                                           nil,
	} {
		if got := describe(builtInReader, comment); !slices.Equal(got, want) {
			t.Errorf("%q has %q, want %q", comment, got, want)
		}
	}
}

func TestARunOnCommentIsQuotedAroundItsComplaint(t *testing.T) {
	padding := strings.Repeat("fuimos ayer temprano ", 30)
	comment := padding + "vimos una cucaracha " + padding
	_, mentions := builtInReader.Read(comment)
	quote := mentions[0].Quote(comment)
	if len(strings.Fields(quote)) != longestQuote || !strings.Contains(quote, "vimos una cucaracha fuimos") {
		t.Errorf("the quote is %q", quote)
	}
}

func TestAProblemDecidesALabelThatWouldBeNeutral(t *testing.T) {
	if got := labelOf("Había hormigas en el mostrador"); got != (shop.Label{Topic: shop.TopicHygiene, Tone: shop.Negative}) {
		t.Errorf("got %v", got)
	}
}

func TestHerPhrasesAreFoundAsPlainWords(t *testing.T) {
	hers := NewReader(append(problems.BuiltIn(), shop.Problem{
		Key: "velas", Topic: shop.TopicDelivery, Phrases: []string{"sin velitas", "vela torcida", "(a|{b", " ", "."},
	}))
	for comment, want := range map[string]bool{
		"Llegó SIN VELÍTAS otra vez": true, "Traía una vela torsida": true, "No había ninguna vela torcida": false, "Con velitas. Gracias": false,
	} {
		got := describe(hers, comment)
		if slices.Contains(got, "entrega negativo velas: "+comment) != want || !want && strings.Contains(got[0], "velas") {
			t.Errorf("%q has %q", comment, got)
		}
	}
	if hers.Version() == builtInReader.Version() {
		t.Error("her phrases should change the version")
	}
}

func FuzzEveryQuoteIsInItsText(f *testing.F) {
	for _, seed := range []string{"", ", y ,", "caro", "y frío,", "\xffcaro\xfe", "pero.\n\nno", "pésima comida y , y", "mala calidad, precio"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, comment string) {
		_, mentions := builtInReader.Read(comment)
		for _, m := range mentions {
			if m.Start >= m.End || m.End > len(comment) || utf8.ValidString(comment) && m.Quote(comment) == "" {
				t.Errorf("%q has %+v", comment, m)
			}
		}
	})
}

// BenchmarkRead100000 reads 100,000 reviews of about fifty words.
func BenchmarkRead100000(b *testing.B) {
	all := examples(b)
	reviews := make([]string, len(all))
	for i := range reviews {
		for j := range 10 {
			reviews[i] += all[(i+7*j)%len(all)].comment + ". "
		}
	}
	builtIn()
	for b.Loop() {
		for i := range 100_000 {
			builtInReader.Read(reviews[i%len(reviews)])
		}
	}
}

package words

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"

	"tanda/backend/shop"
)

// factsByID returns each message of a language with the facts that it uses.
func factsByID(t *testing.T, language Language) map[string][]string {
	t.Helper()
	fact, all := regexp.MustCompile(`\{\{[^}]*?(\.\w[\w.]*)`), map[string][]string{}
	files, _ := fs.Glob(messages, "messages/*."+string(language)+".toml")
	for _, name := range files {
		content, _ := messages.ReadFile(name)
		file, err := i18n.ParseMessageFileBytes(content, name, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			t.Fatal(err)
		}
		for _, message := range file.Messages {
			if _, twice := all[message.ID]; twice {
				t.Errorf("%s is defined twice", message.ID)
			}
			var facts []string
			for _, match := range fact.FindAllStringSubmatch(message.Other, -1) {
				facts = append(facts, match[1])
			}
			all[message.ID] = slices.Compact(slices.Sorted(slices.Values(facts)))
		}
	}
	return all
}

func TestBothLanguagesSayTheSame(t *testing.T) {
	spanish, english := factsByID(t, Spanish), factsByID(t, English)
	for _, id := range slices.Concat(slices.Collect(maps.Keys(spanish)), slices.Collect(maps.Keys(english))) {
		es, inSpanish := spanish[id]
		en, inEnglish := english[id]
		if !inSpanish || !inEnglish || !slices.Equal(es, en) {
			t.Errorf("%s: Spanish has %v (%v), English %v (%v)", id, es, inSpanish, en, inEnglish)
		}
	}
}

func TestEveryMessageInTheCodeExists(t *testing.T) {
	known, project, used := factsByID(t, Spanish), os.DirFS("../.."), 0
	call := regexp.MustCompile(`(?:Fail\([\w.]+, |Say\()"([\w.]+)",`)
	for _, root := range []string{"app", "backend"} {
		err := fs.WalkDir(project, root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			source, err := fs.ReadFile(project, path)
			for _, match := range call.FindAllSubmatch(source, -1) {
				if _, exists := known[string(match[1])]; !exists {
					t.Errorf("%s uses %s, which has no sentence", path, match[1])
				}
				used++
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if used == 0 {
		t.Error("no message was found in the code")
	}
}

func TestFailuresThatReachTheWindowNameNoFlagOrCommand(t *testing.T) {
	terminal := regexp.MustCompile(`--\w|tanda \w|ANTHROPIC_`)
	for _, id := range []string{
		"columns.ambiguous_dates", "columns.ambiguous_amounts", "columns.none_known", "import.ids_reused",
		"claude.no_key", "backup.unsound", "tick.keeps_failing",
	} {
		for _, language := range []Language{Spanish, English} {
			if said := language.Say(id, nil); said == id || terminal.MatchString(said) {
				t.Errorf("%s in %s: %q", id, language, said)
			}
		}
	}
}

func TestErrorsAreExplained(t *testing.T) {
	unfinished := shop.Import{File: "{{.Rows}}.csv", Counts: shop.Counts{Rows: 7200}, FileRows: 11232}.InTheWay()
	for _, c := range []struct {
		locale string
		err    error
		want   string
	}{
		{"es-MX", unfinished, "«{{.Rows}}.csv» quedó a medias (7,200 de 11,232 filas)"},
		{"en-GB", errors.Join(unfinished), "is unfinished (7,200 of 11,232 rows)"},
		{"C", errors.New("boom"), "Algo falló (boom)"},
	} {
		if got := Nearest(c.locale).Explain(c.err); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q in it", c.locale, got, c.want)
		}
	}
}

func TestSmallCostsKeepTheirFractions(t *testing.T) {
	for dollars, want := range map[float64]string{0: "0.00 USD", 0.0000275: "0.0000275 USD", 1234.5: "1,234.50 USD"} {
		if got := USD(dollars); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

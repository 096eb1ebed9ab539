// Package words says things in the owner's language. The sentences are data, in messages/.
package words

import (
	"embed"
	"errors"
	"io/fs"
	"math"
	"strings"
	"sync"
	"text/template"
	"time"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"tanda/backend/shop"
)

// Language is one that Tanda speaks.
type Language string

// Spanish is the default.
const (
	Spanish Language = "es"
	English Language = "en"
)

// Nearest returns the language for a system locale such as "en-GB".
func Nearest(locale string) Language {
	if base, confidence := language.Make(locale).Base(); confidence == language.Exact && base.String() == "en" {
		return English
	}
	return Spanish
}

//go:embed messages/*.toml
var messages embed.FS

// A command speaks one language, and does not wait for the other's messages to load.
var (
	spanishBundle = sync.OnceValue(Spanish.load)
	englishBundle = sync.OnceValue(English.load)
)

func (l Language) bundle() *i18n.Bundle {
	if l == English {
		return englishBundle()
	}
	return spanishBundle()
}

func (l Language) load() *i18n.Bundle {
	bundle := i18n.NewBundle(language.Make(string(l)))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	files, _ := fs.Glob(messages, "messages/*."+string(l)+".toml")
	for _, file := range files {
		if _, err := bundle.LoadMessageFileFS(messages, file); err != nil {
			panic(err) // embedded, so any test finds it first
		}
	}
	return bundle
}

// Mexico writes figures as English does: 11,232.50.
var figures = message.NewPrinter(language.English)

var formats = template.FuncMap{
	"number": func(n any) string { return figures.Sprintf("%d", n) },
	"money":  Money,
	"usd":    USD,
	"stars":  Stars,
}

// Number writes a count: 11,232.
func Number(n int) string { return figures.Sprintf("%d", n) }

// Stars writes a mean rating: 4.3. Halves go up, as on the screens.
func Stars(mean float64) string { return figures.Sprintf("%.1f", math.Round(mean*10)/10) }

// Money writes an amount of the shop's own currency.
func Money(cents int64) string {
	if cents < 0 {
		return "-" + Money(-cents)
	}
	return figures.Sprintf("$%.2f", float64(cents)/100)
}

// USD writes dollars, keeping the fractions of a cent that a few requests cost.
func USD(dollars float64) string {
	if dollars >= 1e-7 && dollars < 0.01 {
		return strings.TrimRight(figures.Sprintf("%.7f", dollars), "0") + " USD"
	}
	return figures.Sprintf("%.2f USD", dollars)
}

// Say returns the message with that id. The fact "Count" chooses between its plural forms.
// It repeats no phone that she typed or named a file after.
func (l Language) Say(id string, facts shop.Facts) string {
	sentence, _ := i18n.NewLocalizer(l.bundle(), string(l)).Localize(&i18n.LocalizeConfig{
		MessageID: id, TemplateData: withoutPhones(facts), PluralCount: facts["Count"], Funcs: formats,
	})
	if sentence == "" {
		return id
	}
	return sentence
}

// Month returns the name of a month, as it is written within a sentence.
func (l Language) Month(month time.Month) string {
	return strings.Fields(l.Say("insights.months", nil))[month-1]
}

// Explain names the cause of err and the next step.
func (l Language) Explain(err error) string {
	if coded, ok := errors.AsType[*shop.Error](err); ok {
		return l.Say(coded.Message, coded.Facts)
	}
	return l.Say("error.unforeseen", shop.Facts{"Detail": err.Error()})
}

// Package problems knows what customers can complain of: the built-in problems, and the owner's changes to them.
package problems

import (
	"cmp"
	"context"
	_ "embed" // the built-in problems
	"slices"
	"sync"

	"github.com/BurntSushi/toml"

	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/words"
)

//go:embed problems.toml
var builtInText string

type definition struct {
	Key, Topic, Meaning string
	Urgent              bool
	Name, Advice        map[string]string // by language
}

var builtIn = sync.OnceValue(func() []definition {
	var file struct{ Problem []definition }
	if _, err := toml.Decode(builtInText, &file); err != nil {
		panic(err) // the file is part of the program
	}
	return file.Problem
})

// definitionOf returns the zero definition for a problem of hers.
func definitionOf(key string) definition {
	if i := slices.IndexFunc(builtIn(), func(d definition) bool { return d.Key == key }); i >= 0 {
		return builtIn()[i]
	}
	return definition{}
}

// Catalog is every problem, retired and merged ones too: the built-in ones, and then hers.
type Catalog []shop.Problem

// BuiltIn returns the catalog of a shop that has changed nothing.
func BuiltIn() Catalog {
	var catalog Catalog
	for _, d := range builtIn() {
		catalog = append(catalog, shop.Problem{Key: d.Key, Topic: d.Topic, Urgent: d.Urgent})
	}
	return catalog
}

// Load returns the catalog with her changes.
func Load(ctx context.Context, q store.Querier) (Catalog, error) {
	hers, err := store.ReadProblems(ctx, q)
	catalog := BuiltIn()
	for _, problem := range hers {
		if i := catalog.Index(problem.Key); i >= 0 {
			problem.Urgent = catalog[i].Urgent
			catalog[i] = problem
		} else {
			catalog = append(catalog, problem)
		}
	}
	return catalog, err
}

// Index returns the place of the problem with that key, or -1.
func (c Catalog) Index(key string) int {
	return slices.IndexFunc(c, func(p shop.Problem) bool { return p.Key == key })
}

// Resolve returns the problem that a mention of key counts for, after her merges. A retired one counts for none.
func (c Catalog) Resolve(key string) (shop.Problem, bool) {
	for range c { // the bound stops a circle of merges
		i := c.Index(key)
		if i < 0 || c[i].Retired {
			break
		}
		if c[i].MergedInto == "" {
			return c[i], true
		}
		key = c[i].MergedInto
	}
	return shop.Problem{}, false
}

// Mend makes a mention agree with itself and with the catalog: praise names no problem, and a
// mention that names one is a complaint under that problem's topic.
func (c Catalog) Mend(m shop.Mention) shop.Mention {
	problem, found := c.Resolve(m.Problem)
	if !found || m.Tone == shop.Positive {
		m.Problem = ""
		return m
	}
	m.Problem, m.Topic, m.Tone = problem.Key, problem.Topic, shop.Negative
	return m
}

// Name is what a problem is called on screen.
func Name(p shop.Problem, language words.Language) string {
	return cmp.Or(p.Name, definitionOf(p.Key).Name[string(language)], p.Key)
}

// Advice is one practical sentence about a built-in problem. Hers have none.
func Advice(p shop.Problem, language words.Language) string {
	return definitionOf(p.Key).Advice[string(language)]
}

// Meaning tells Claude what a built-in problem covers. Hers have none.
func Meaning(p shop.Problem) string { return definitionOf(p.Key).Meaning }
